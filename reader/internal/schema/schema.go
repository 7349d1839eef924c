// Package schema settles what the fields of an input mean. Evidence has a fixed order: a flag, then the table of
// schemas, then a column's name, then its contents. Each guess has its reason, and rests on the first records alone.
package schema

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// SampledRecords is how many records a guess may look at.
const SampledRecords = 200

// A Guess is the same as reader.Guess.
type Guess struct{ About, Answer, Reason string }

// Notes are guesses, and warnings of those that are in doubt.
type Notes struct {
	Guesses  []Guess
	Warnings []string
}

// Guess adds one.
func (n *Notes) Guess(about, answer, reason string) {
	n.Guesses = append(n.Guesses, Guess{about, answer, reason})
}

// Warn adds a warning.
func (n *Notes) Warn(format string, args ...any) {
	n.Warnings = append(n.Warnings, fmt.Sprintf(format, args...))
}

// Choices are what the user has settled.
type Choices struct {
	Columns [RoleCount]string // a name, a number from 1, "none" or ""
	Answers []string          // columns that are no line of moves
	Letters *movetext.Letters // of the pieces; nil if none are named

	SetupMove Choice // whether lines start with the opponent's move
	AtEnd     Choice // whether the position in question is where a line ends
	// AsksPosition says whether the answers that are to be graded are about a position, or else about a line.
	AsksPosition Choice

	ByFirst    bool // a guess rests on the first record alone, as its writer may be waiting for the answer
	HasReplies bool // so the records have fields, and are no plain text
}

// ChoosesByName reports whether one of Choices.Columns is a column's name.
func ChoosesByName(chosen string) bool {
	return chosen != "" && chosen != "none" && !ChoosesByNumber(chosen)
}

// ChoosesByNumber reports whether it is a column's number.
func ChoosesByNumber(chosen string) bool { return chosen != "" && ascii.IsDigit(chosen[0]) }

// Sampled returns how many records a guess may look at.
func (c *Choices) Sampled() int {
	if c.ByFirst {
		return 1
	}
	return SampledRecords
}

// ColumnFlag returns a flag that is given, and that only columns or keys can follow, or "".
func (c *Choices) ColumnFlag() string {
	for r, chosen := range c.Columns {
		if chosen != "" && !Role(r).IsLabel() {
			return "--" + roles[r].flag + "-column"
		}
	}
	return ""
}

// A Choice is what a flag says.
type Choice uint8

// The choices.
const (
	Open Choice = iota // there is no flag
	Yes
	No
)

func (c Choice) String() string { return [...]string{"", "yes", "no"}[c] }

// NearlyAll lets a tenth be damaged, and always one of four or more.
func NearlyAll(count, total int) bool {
	return count > 0 && total-count <= max(total/10, min(total/4, 1))
}
