// Package export writes a position, with its line and what is said of it, in the formats of chess programs.
// It is the one writer of PGN, for the format and for the column alike. It knows no rules of chess.
package export

import (
	"cmp"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Game is a row's position on the 8x8 board, and its line. It lasts as long as the row, and so does its text.
type Game interface {
	// FEN returns the position's six fields.
	FEN() []byte
	// EPD returns the position's first four fields, and its two counters.
	EPD() (fields []byte, halfmoveClock, moveNumber int)
	// Chess960 reports whether the position has castling rights that only Chess960 explains.
	Chess960() bool

	// Line returns a puzzle's moves in SAN, with spaces between them.
	Line() []byte
	// AppendMovetext appends Line as PGN writes it, with move numbers and the record's comments, glyphs and variations.
	AppendMovetext(dst []byte) []byte
	// Result returns 1-0, 0-1 or 1/2-1/2 if the line ends in mate or stalemate, and else "".
	Result() string

	// HasSetupAndLine reports whether it is a puzzle with both a setup move and a solution.
	HasSetupAndLine() bool
	// HasSolution reports whether some move is known to solve it, from the record or by a search.
	HasSolution() bool
	// IsWhole reports whether the line is a game, and no puzzle's solution.
	IsWhole() bool
	// IsLaterPly reports whether the position is a ply or a mined puzzle that the record's moves have led to.
	IsLaterPly() bool
	// IsStoredPly reports whether the record is a row of an earlier run, about a position that moves had led to.
	IsStoredPly() bool
	// StatementsBeyond returns what the record states. It may return nil if no field but those that are kept can state anything.
	StatementsBeyond(kept []reader.Field) []Statement
	// IsClaim reports whether a field of that name says something of the record's own position, and so not of its later plies.
	IsClaim(field string) bool
}

// A Dialect is what tells one of the formats from the others.
type Dialect struct {
	// Kept returns the fields that a record keeps in it, though no column asks for them. It is nil if there are none.
	Kept func(*reader.Record) []reader.Field

	spell   func(dst []byte, d *Draft) []byte
	renamed map[string]string // its own names for some of our columns
}

// FEN writes the position, and nothing else.
var FEN = &Dialect{spell: func(dst []byte, d *Draft) []byte { return append(append(dst, d.game.FEN()...), '\n') }}

// NameOf returns the tag or opcode for a column or field. _ replaces all but letters and digits, and X goes before
// a first that is no letter.
func (d *Dialect) NameOf(field string) string {
	name := strings.Map(ascii.NameRune, field)
	if name == "" || !ascii.IsLetter(name[0]) {
		return "X" + name
	}
	return cmp.Or(d.renamed[name], name)
}
