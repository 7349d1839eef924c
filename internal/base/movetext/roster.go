package movetext

// Roster has the seven tags that start a game in PGN, each with the value for what is not known.
var Roster = [...][2]string{
	{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"},
}
