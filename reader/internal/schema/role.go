package schema

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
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
	Lead      // the game that leads to a puzzle which has no FEN
	Ending    // the position in which the moves end, which is none to start from
	MoreMoves // one of the cells in which the line goes on
	RoleCount
)

// IsLabel reports whether the role only describes a record, which can be answered without it.
func (r Role) IsLabel() bool { return r == ID || r == Rating || r == Themes }

var roles = [RoleCount]struct {
	about, flag string
	names       []string // the surest first, in lower case and without punctuation
}{
	FEN: {"position", "fen", []string{
		"fen", "puzzlefen", "startfen", "initialfen", "fenbefore", "fenstring", "epd", "position", "board", "initialsetup",
	}},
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
	Variant:  {"variant", "", []string{"variant", "variantkey", "variantname", "rules"}},
	Lead:     {about: "game before"},
	Ending: {"last position", "", []string{
		"fenafter", "afterfen", "finalfen", "lastfen", "endfen", "nextfen", "newfen", "resultfen", "resultingfen", "positionafter",
	}},
}

// About returns what a Guess calls the role.
func (r Role) About() string { return roles[r].about }

// longestName is more than any name that we know has.
const longestName = 24

// RoleNamed returns the role that a name suggests, and its rank among that role's names.
func RoleNamed(name []byte) (r Role, rank int) {
	var buffer [longestName]byte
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

// CopyPrefix starts the name under which we write one of the input's own fields.
const CopyPrefix = "src."

// IsCopy reports whether a name has it.
func IsCopy(name []byte) bool { return bytes.HasPrefix(name, []byte(CopyPrefix)) }

// ReadName is RoleNamed for a name that may have dots.
func ReadName(name []byte) (n Name) {
	n.Role, n.Rank = RoleNamed(name)
	const mostKeys = 2 // as in game.variant.key
	for dot, keys := len(name), 0; n.Role == None && keys < mostKeys && !IsCopy(name); keys++ {
		dot = bytes.LastIndexByte(name[:dot], '.')
		if dot <= 0 {
			break
		}
		role, rank := RoleNamed(name[dot+1:])
		if role != None || keys == 0 {
			n = Name{role, rank, string(name[:dot])}
		}
	}
	return n
}

func (n Name) isSurest(r Role) bool { return n.Role == r && n.Rank == 0 }

func (n Name) isOfSchema() bool { return n.Rank < 0 }

// IsVague reports whether the name is also used for much else, so that only what it holds can give it the role.
func (n Name) IsVague() bool {
	return n.Role == Moves && n.Rank > slices.Index(roles[Moves].names, "movetext")
}

// Suits reports whether one field of that name, with no others to go by, can have the role.
func (n Name) Suits(f *field.Field) bool {
	switch {
	case f.IsObject():
		return false
	case n.Role == Moves && (n.IsVague() || f.JSON && !f.IsArray()):
		return movetext.IsLine(f.Value)
	case n.Role == FEN && n.Rank > 0:
		return notation.LooksLikePosition(f.Value)
	case (n.Role == From || n.Role == To) && n.Rank > 0:
		return notation.IsSquare(f.Value)
	}
	return n.Role != Ending
}

// isAmong reports whether the last key of a name is one of some words, in any case and punctuation.
func isAmong(name []byte, words ...string) bool {
	var buffer [longestName]byte
	return slices.Contains(words, string(ascii.AppendBare(buffer[:0], lastKey(name))))
}

func lastKey(name []byte) []byte { return name[bytes.LastIndexByte(name, '.')+1:] }

// IsGameName reports whether a column of that name holds whole games, if it holds moves.
func IsGameName(name []byte) bool { return isAmong(name, gameNames...) }

// ListsSteps reports whether the records in a list of that name are the positions of one line.
func ListsSteps(name []byte) bool {
	return isAmong(name, "steps", "moves", "plies", "history", "line", "solution")
}

// Names that say more of a column than its role.
var (
	gameNames  = []string{"pgn", "movetext", "game"}
	startNames = []string{"initialfen", "initialsetup", "startfen", "startingfen"}
	scoreNames = []string{"score", "cp", "eval", "evaluation", "centipawns", "centipawn", "ce", "value", "nodes", "year"}
)

var engineName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[^a-z])(pvs?|line)([^a-z]|$)|(best|engine|top|main).?(move|line|pv)|variation|continuation`)
})

// isEngineName reports whether moves under that name are an engine's.
func isEngineName(name []byte) bool { return !isAmong(name, "solution") && engineName().Match(name) }
