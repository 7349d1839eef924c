package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// An engine's best moves are judged by our proof, else by the record's line, else by its bm and am.

var engineMate = &Check{
	For: subject.Playable, Final: true,
	Findings: []string{"illegal_pv", "illegal_move", "false_mate", "missed_mate", "slower_mate", "out_of_budget"},
	Applies:  func(t *trial) bool { return t.mateToFind() > 0 },
	Test:     (*trial).compareMate,
}

var engineLine = &Check{
	For: subject.Puzzles, Final: true, Findings: []string{"illegal_pv", "illegal_move", "wrong_move"},
	Applies: func(t *trial) bool {
		_, best := t.bm()
		return len(t.Line()) > 0 && len(best) == 0
	},
	Test: (*trial).compareLine,
}

var engineBestMove = &Check{
	For: subject.Playable, Final: true, Findings: []string{"illegal_pv", "illegal_move", "wrong_move", "no_claim"},
	Applies: func(t *trial) bool {
		_, best := t.bm()
		return len(best) > 0 || len(t.field("am")) > 0
	},
	Test: (*trial).compareBestMove,
}

// mateToFind returns the longest mate that the engine is asked for, by --mate or else by the record.
func (t *trial) mateToFind() int {
	claim, _ := t.bm()
	stated, _ := strconv.Atoi(cmp.Or(string(claim), string(t.field("dm"))))
	return min(cmp.Or(t.Options.Mate, stated), mate.MaxMoves)
}

func (t *trial) compareMate() error {
	most := t.mateToFind()
	p, proof := &t.Position, t.Mate(most)
	opinion, best, err := t.askEngine(p, t.enginePosition(), t.program.limits(proof.Moves))
	truth := fmt.Sprintf("there is no mate in %d", most)
	if proof.Outcome == mate.Mate {
		truth = fmt.Sprintf("%s mates in %d", sanSeries(p, proof.Keys, "or"), proof.Moves)
	}
	claimed := 0
	if score := opinion.Main().Score; score.IsMate {
		claimed = score.Value
	}
	switch {
	case best == 0:
	case proof.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "a mate in %d is not settled within --nodes", most)
	case claimed > 0 && (claimed < proof.Moves || proof.Outcome == mate.None && claimed <= most):
		t.Find(analysis.Wrong, "false_mate", "it claims mate in %d by %s, but %s", claimed, p.SAN(best), truth)
	case proof.Outcome == mate.None && claimed < 0 && claimed >= -most && t.NewSearch().Resist(p, -claimed).Outcome == mate.None:
		t.Find(analysis.Wrong, "false_mate", "it claims to be mated in %d, but a defence holds", -claimed)
	case proof.Outcome == mate.None:
		t.Pass()
	case claimed <= 0:
		t.Find(analysis.Wrong, "missed_mate", "it plays %s and sees no mate, but %s", p.SAN(best), truth)
	case claimed > proof.Moves:
		t.Find(analysis.Wrong, "slower_mate", "it claims mate in %d by %s, but %s", claimed, p.SAN(best), truth)
	case !slices.Contains(proof.Keys, best):
		t.Find(analysis.Wrong, "false_mate", "it claims mate in %d by %s, but only %s", claimed, p.SAN(best), truth)
	default:
		t.Pass()
	}
	return err
}

// compareLine asks for each of the solver's moves in turn. Any mate is as good as the line's own.
func (t *trial) compareLine() error {
	p, at := t.Position, t.enginePosition()
	for i, m := range t.Line() {
		if m.IsNull() {
			p.Play(m)
			at.FEN, at.Moves = p.FEN(), nil
			continue
		}
		if i%2 == 0 {
			_, best, err := t.askEngine(&p, at, t.program.limits(0))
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
	avoided, alsoIllegal := t.Position.ParseMoves(t.field("am"))
	if illegal != nil || alsoIllegal != nil {
		t.Find(analysis.Unknown, "no_claim", "the record's %s is not one legal move", code.Quote(slices.Concat(illegal, alsoIllegal)))
		return nil
	}
	p := &t.Position
	_, best, err := t.askEngine(p, t.enginePosition(), t.program.limits(0))
	switch {
	case best == 0:
	case slices.Contains(avoided, best):
		t.Find(analysis.Wrong, "wrong_move", "it plays %s, which is to be avoided", p.SAN(best))
	case len(wanted) > 0 && !slices.Contains(wanted, best):
		t.Find(analysis.Wrong, "wrong_move", "it plays %s, not %s", p.SAN(best), sanSeries(p, wanted, "or"))
	default:
		t.Pass()
	}
	return err
}
