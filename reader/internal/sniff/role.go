// Package sniff owns guesses about a file: whether it is text at all, and which column plays which role.
package sniff

import "github.com/puzzlemill/puzzlemill/internal/base/ascii"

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
	RoleCount
)

// roleNames lists the names of each role, the surest first, in lower case and without punctuation.
var roleNames = [RoleCount][]string{
	FEN:      {"fen", "puzzlefen", "startfen", "initialfen", "fenstring", "epd", "position", "board"},
	Moves:    {"moves", "puzzlemoves", "ucimoves", "solution", "solutionmoves", "movelist", "pv", "bestmoves", "bestmove", "uci", "san", "pgn"},
	Solution: {"solutionuci", "solutionsan"},
	ID:       {"id", "puzzleid", "problemid", "uuid"},
	Rating:   {"rating", "puzzlerating", "elo"},
	Themes:   {"themes", "allthemes", "tags", "motifs", "theme"},
	From:     {"from", "start", "fromsquare", "startsquare", "source", "origin"},
	To:       {"to", "end", "tosquare", "endsquare", "target", "goal", "destination", "dest"},
	Input:    {"input"},
	Variant:  {"variant"},
}

// RoleNamed returns the role that a name suggests, and its rank among that role's names.
func RoleNamed(name []byte) (r Role, rank int) {
	var buffer [24]byte
	bare := ascii.AppendBare(buffer[:0], name)
	for r, names := range &roleNames {
		for rank, known := range names {
			if known == string(bare) {
				return Role(r), rank
			}
		}
	}
	return None, 0
}
