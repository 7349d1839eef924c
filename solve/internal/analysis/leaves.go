package analysis

import (
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Divide returns the leaves below each move of a playable subject, at a depth of 1 or more.
func (a *Analysis) Divide(depth int) []perft.Branch {
	if int(a.known.dividedTo) != depth {
		a.leaves, a.known.dividedTo = a.AppendDivide(a.leaves[:0], &a.Position, depth), int32(depth)
	}
	return a.leaves
}

// Perft returns the leaves of a playable subject, at a depth of 1 or more. If they are perft.TooMany, Refusal says so.
func (a *Analysis) Perft(depth int) int64 {
	leaves := perft.Total(a.Divide(depth))
	if leaves == perft.TooMany {
		a.Refuse(code.TooLarge.Errorf("the perft count is over the limit of 2^63 - 1"))
	}
	return leaves
}

// AppendDivide is Divide for any position, and remembers nothing.
func (a *Analysis) AppendDivide(dst []perft.Branch, p *rules.Position, depth int) []perft.Branch {
	if depth >= perft.DeepFrom {
		a.Slow()
	}
	return a.Options.Counter.Divide(a.Context, dst, p, depth)
}
