package sniff

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A Role is what a column of a table, or a key of JSON, means to us.
type Role uint8

// The roles.
const (
	None Role = iota
	FEN
	Moves
	Solution // a line that never has a setup move
	ID
	Rating
	Themes
	From
	To
	Input // any record as text
	Variant
	Lead   // the game that leads to a puzzle which has no FEN
	Ending // the position in which the moves end, which is none to start from
	RoleCount
)

var roles = [RoleCount]struct {
	about, flag string
	names       []string // the surest first, in lower case and without punctuation
}{
	FEN: {"position", "fen", []string{"fen", "puzzlefen", "startfen", "initialfen", "fenstring", "epd", "position", "board", "initialsetup"}},
	Moves: {"line", "moves", []string{
		"moves", "puzzlemoves", "ucimoves", "solution", "solutionmoves", "movelist", "pv", "bestmoves", "bestmove", "uci", "san", "pgn",
		"movetext", "value", "game",
	}},
	Solution: {"solution", "", []string{"solutionuci", "solutionsan"}},
	ID:       {"id", "id", []string{"id", "puzzleid", "problemid", "uuid"}},
	Rating:   {"rating", "rating", []string{"rating", "puzzlerating", "elo"}},
	Themes:   {"themes", "themes", []string{"themes", "allthemes", "tags", "motifs", "theme"}},
	From:     {"from", "from", []string{"from", "start", "fromsquare", "startsquare", "source", "origin"}},
	To:       {"to", "to", []string{"to", "end", "tosquare", "endsquare", "target", "goal", "destination", "dest"}},
	Input:    {"record", "", []string{"input"}},
	Variant:  {"variant", "", []string{"variant", "rules"}},
	Lead:     {about: "game before"},
	Ending:   {about: "last position"},
}

// RoleNamed returns the role that a name suggests, and its rank among that role's names.
func RoleNamed(name []byte) (r Role, rank int) {
	var buffer [24]byte
	bare := ascii.AppendBare(buffer[:0], name)
	for r := range roles {
		for rank, known := range roles[r].names {
			if known == string(bare) {
				return Role(r), rank
			}
		}
	}
	return None, 0
}

// A Name is what the name of a column says of it.
type Name struct {
	Role   Role
	Rank   int
	Parent string // the object that it lies in, if only the last key of a name with dots has the role
}

const ourPrefix = "src."

// ReadName is RoleNamed for a name that may have dots.
func ReadName(name []byte) (n Name) {
	n.Role, n.Rank = RoleNamed(name)
	if dot := bytes.LastIndexByte(name, '.'); n.Role == None && dot > 0 && !bytes.HasPrefix(name, []byte(ourPrefix)) {
		n.Role, n.Rank = RoleNamed(name[dot+1:])
		n.Parent = string(name[:dot])
	}
	return n
}

// IsVague reports whether the name is also used for much else, so that only what it holds can give it the role.
func (n Name) IsVague() bool {
	return n.Role == Moves && n.Rank > slices.Index(roles[Moves].names, "movetext")
}

// isAmong reports whether the last key of a name is one of some words, in any case and punctuation.
func isAmong(name []byte, words ...string) bool {
	var buffer [24]byte
	return slices.Contains(words, string(ascii.AppendBare(buffer[:0], name[bytes.LastIndexByte(name, '.')+1:])))
}

// Names that say more of a column than its role.
var (
	endingNames = []string{"lastfen", "finalfen", "endfen", "fenafter", "currentposition"}
	gameNames   = []string{"pgn", "movetext", "game"}
	startNames  = []string{"initialfen", "initialsetup", "startfen", "startingfen"}
	playedNames = []string{"clock", "timecontrol", "speed", "winner", "players", "variant", "rules"}
	scoreNames  = []string{"score", "cp", "eval", "evaluation", "centipawns", "centipawn", "ce", "value", "nodes", "year"}
)

var engineName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[^a-z])(pvs?|line)([^a-z]|$)|(best|engine|top|main).?(move|line|pv)|variation|continuation`)
})

func isEngineName(name []byte) bool { return !isAmong(name, "solution") && engineName().Match(name) }
