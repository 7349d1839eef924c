package solve

import (
	"fmt"
	"math"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/crosscheck"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// crossChecks says which records are answered again: the first few of the run and
// of each input, and unless those are none, every crossCheckStride-th of the run.
type crossChecks struct{ firstOfRun, firstOfInput int64 }

const crossCheckStride = 10_000

func crossChecksNamed(name string) (crossChecks, error) {
	switch name {
	case "", "sample":
		return crossChecks{firstOfRun: 1_000, firstOfInput: 10}, nil
	case "all":
		return crossChecks{firstOfRun: math.MaxInt64}, nil
	case "off":
		return crossChecks{}, nil
	}
	return crossChecks{}, fmt.Errorf("cross-checking is sample, all or off, not %q", name)
}

// covers takes a record's number in the run and in its input.
func (c crossChecks) covers(inRun, inInput int64) bool {
	return inRun <= c.firstOfRun || inInput <= c.firstOfInput || uint64(inRun)%crossCheckStride == 0 && c.firstOfRun > 0
}

func (s *Solver) crossCheckGame(board []byte, start *rules.Position, moves []rules.Move, shown int) error {
	if s.position.Chess960() {
		return nil
	}
	s.slow()
	s.row.CrossChecked = true
	if err := crosscheck.Check(crosscheck.Game{Board: board, Start: start, Moves: moves, Shown: shown}); err != nil {
		return code.CrossCheck.Errorf("%v", err)
	}
	return nil
}
