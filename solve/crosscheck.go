package solve

import (
	"fmt"
	"math"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/crosscheck"
)

// crossChecks says which records are answered again: the first few of the run and
// of each input, and unless those are none, every crossCheckStride-th of the run.
type crossChecks struct {
	firstOfRun, firstOfInput int64
	everyPly                 bool
}

// A record costs as much as some 250 others, so the start takes about 10 ms, and the stride under 2% of a run.
const crossCheckStride = 20_000

func crossChecksNamed(name string) (crossChecks, error) {
	switch name {
	case "", "sample":
		return crossChecks{firstOfRun: 64, firstOfInput: 3}, nil
	case "all":
		return crossChecks{firstOfRun: math.MaxInt64, everyPly: true}, nil
	case "off":
		return crossChecks{}, nil
	}
	return crossChecks{}, fmt.Errorf("cross-checking is sample, all or off, not %q", name)
}

// covers takes a record's number in the run and in its input, which are 0 if it was built by hand.
func (c crossChecks) covers(inRun, inInput int64) bool {
	isDue := inRun <= c.firstOfRun || inInput <= c.firstOfInput || uint64(inRun)%crossCheckStride == 0
	return isDue && c.firstOfRun > 0
}

func (s *Solver) crossCheckRecord() {
	a := &s.analysis
	s.crossCheck(crosscheck.Game{Board: board.Field(a.GivenFEN()), Start: a.Start(), Moves: a.Played, Shown: a.Shown})
}

func (s *Solver) crossCheckPly() {
	p := &s.analysis.Position
	s.crossCheck(crosscheck.Game{Board: p.AppendBoard(nil), Start: p})
}

func (s *Solver) crossCheck(game crosscheck.Game) {
	if game.Start.Chess960() {
		return
	}
	s.analysis.Slow()
	s.row.CrossChecked = true
	if err := crosscheck.Check(game); err != nil {
		s.analysis.Fail(code.CrossCheck.Errorf("%v", err))
	}
}
