package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Chain is columns in order, each with the cell that it fills. A nil Chain is empty.
// It is a linked list because Go saves every variable of a loop around each call, and this loop has the fewest.
type Chain struct {
	fills [len(subject.Kinds{})]func(*analysis.Analysis, *cell.Cell)
	into  *cell.Cell
	next  *Chain
}

// StartingWith returns the chain with one more column before the others.
func (ch *Chain) StartingWith(c *Column, into *cell.Cell) *Chain {
	first := &Chain{into: into, next: ch}
	for kind, applies := range c.For {
		first.fills[kind] = func(*analysis.Analysis, *cell.Cell) {}
		if applies {
			first.fills[kind] = c.Fill
		}
	}
	return first
}

// Compute is Column.Compute for each.
func (ch *Chain) Compute(a *analysis.Analysis) {
	for ; ch != nil; ch = ch.next {
		ch.into.Type = cell.Null
		ch.fills[a.Kind](a, ch.into)
	}
}
