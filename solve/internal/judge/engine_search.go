package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Where there is no mate to find, an engine's best moves are judged by the record's line, else by its bm, am and graded moves.

var engineLine = &Check{
	For: subject.Puzzles, Final: true, Findings: append([]string{"wrong_move"}, searchFindings...), Reads: []string{"bm"},
	Applies: func(t *trial) bool {
		_, best := t.bm()
		return len(t.Line()) > 0 && len(best) == 0
	},
	Test: (*trial).compareLine,
}

var engineBestMove = &Check{
	For: subject.Playable, Final: true, Findings: append([]string{"wrong_move", "no_claim"}, searchFindings...),
	Reads: []string{"bm", "am", "c0", "c7", "c8", "c9"},
	Applies: func(t *trial) bool {
		_, best := t.bm()
		return len(best) > 0 || len(t.moveList("am")) > 0 || len(t.gradedMoves()) > 0
	},
	Test: (*trial).compareBestMove,
}

// compareLine asks for each of the solver's moves in turn. Any mate is as good as the line's own.
func (t *trial) compareLine() error {
	p, at := t.Position, t.EnginePosition()
	for i, m := range t.Line() {
		if m.IsNull() {
			p.Play(m)
			at.FEN, at.Moves = p.FEN(), nil
			continue
		}
		if i%2 == 0 {
			best, err := t.askEngine(&p, at)
			if best == 0 {
				return err
			}
			next := p
			next.Play(best)
			if next.Status() == rules.Checkmate {
				break
			}
			if best != m {
				t.Find(analysis.Wrong, "wrong_move", "ply %d: it plays %s, and the line has %s", t.Shown+i+1, p.SAN(best), p.SAN(m))
				return nil
			}
		}
		at.Moves = append(at.Moves, p.UCI(m))
		p.Play(m)
	}
	t.Pass()
	return nil
}

func (t *trial) compareBestMove() error {
	_, bm := t.bm()
	wanted, illegal := t.Position.ParseMoves(bm)
	avoided, alsoIllegal := t.Position.ParseMoves(t.moves("am"))
	if illegal != nil || alsoIllegal != nil {
		t.refuseIfForeign(&t.Position, slices.Concat(illegal, alsoIllegal))
		t.Find(analysis.Unknown, "no_claim", "the record's %s is not one legal move", code.Quote(slices.Concat(illegal, alsoIllegal)))
		return nil
	}
	p, points := &t.Position, t.gradedMoves()
	best, err := t.askEngine(p, t.EnginePosition())
	for _, graded := range points {
		t.MaxPoints = max(t.MaxPoints, graded.points)
		if graded.move == best {
			t.Points = max(t.Points, graded.points)
		}
	}
	for _, graded := range points {
		if graded.points == t.MaxPoints && len(bm) == 0 {
			wanted = append(wanted, graded.move)
		}
	}
	switch {
	case best == 0:
	case slices.Contains(avoided, best):
		t.Find(analysis.Wrong, "wrong_move", "it plays %s, which is to be avoided", p.SAN(best))
	case len(wanted) > 0 && !slices.Contains(wanted, best):
		t.Find(analysis.Wrong, "wrong_move", "it plays %s, not %s", p.SAN(best), sanSeries(p, wanted))
	default:
		t.Pass()
	}
	return err
}
