// Package sniff owns every guess about an input: whether it is text at all, its format, which column
// plays which role, and whether its lines start with a setup move. Each guess has its reason, and
// rests on the same records however fast they arrive.
package sniff

import (
	"errors"
	"fmt"
)

// SampledRecords is how many records a guess may look at.
const SampledRecords = 200

// A Guess is one thing that was made of an input, and why.
type Guess struct {
	About  string `json:"about"`
	Answer string `json:"answer"`
	Reason string `json:"reason"`
}

// Notes are guesses, and warnings of those that are in doubt.
type Notes struct {
	Guesses  []Guess
	Warnings []string
}

func (n *Notes) guess(about, answer, reason string) {
	n.Guesses = append(n.Guesses, Guess{about, answer, reason})
}

func (n *Notes) warn(format string, args ...any) {
	n.Warnings = append(n.Warnings, fmt.Sprintf(format, args...))
}

// Add appends other notes.
func (n *Notes) Add(other Notes) {
	n.Guesses, n.Warnings = append(n.Guesses, other.Guesses...), append(n.Warnings, other.Warnings...)
}

// Choices are what the user has settled.
type Choices struct {
	Format  string
	Columns [RoleCount]string // a name, a number from 1, "none" or ""
	Answers []string          // columns that are no line of moves
}

// Syntax is what a guess asks of the reader's own parsers.
type Syntax interface {
	// IsPosition reports whether a cell is a position and nothing more, good or bad.
	IsPosition(cell []byte) bool
	// HasPosition is IsPosition, but lets operations follow.
	HasPosition(cell []byte) bool
	// LooksLikePosition takes a position that is badly damaged too.
	LooksLikePosition(text []byte) bool
	IsPlainPair(text []byte) bool
	// IsRecord reports whether a line of text is a record, or a rank of a diagram.
	IsRecord(line []byte) bool
	// IsPuzzle reports whether a line of text reads as a position with its moves.
	IsPuzzle(line []byte) bool
	IsSkipped(line []byte) bool
	StartsOperation(text []byte) bool
	// MainLine returns the moves of a cell that may hold a whole PGN game, and whether that has tags and a FEN among them.
	MainLine(cell []byte) (line []byte, hasTags, hasFEN bool)
	Cells(row []byte, delimiter byte) [][]byte
	// RowLength measures the first row of a table, with its line end.
	RowLength(data []byte, delimiter byte) int
	// Sample returns the fields of the first whole records in data, at most count of them.
	Sample(layout *Layout, data []byte, whole bool, count int) Table
}

var (
	// ErrNeedMore says that the head of the input does not yet settle a guess.
	ErrNeedMore = errors.New("more of the input is needed")
	// ErrNoPositions says that a table has no column of records.
	ErrNoPositions = errors.New("no column holds positions or knight pairs: name one with --fen-column, or with --from-column and --to-column")
)

// nearlyAll lets a tenth be damaged, and always one of four or more.
func nearlyAll(count, total int) bool {
	return count > 0 && total-count <= max(total/10, min(total/4, 1))
}
