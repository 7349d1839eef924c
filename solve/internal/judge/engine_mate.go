package judge

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// engineMate holds an engine's move and score to our proof. As in its scores, a length below 0 is of a mate that it suffers.
var engineMate = &Check{
	For: subject.Playable, Final: true, Reads: []string{"bm", "dm"},
	Findings: append([]string{"false_mate", "missed_mate", "slower_mate", "out_of_budget"}, searchFindings...),
	Applies:  func(t *trial) bool { return t.Options.Mate > 0 || t.statedMate() != 0 },
	Test:     (*trial).compareMate,
}

func (t *trial) statedMate() int {
	claim, _ := t.bm()
	if len(claim) == 0 {
		claim = t.field("dm")
	}
	stated, _ := number.Signed(claim)
	return min(max(stated, -mate.MaxMoves), mate.MaxMoves)
}

// A mateTruth is what is proved of a mate within most moves, for the side to move or, with a sign of -1, against it.
type mateTruth struct {
	mate.Result
	most, sign int
}

func (t *trial) compareMate() error {
	stated := t.statedMate()
	truth := mateTruth{most: cmp.Or(t.Options.Mate, stated), sign: 1}
	if stated < 0 {
		truth.most, truth.sign = cmp.Or(t.Options.Mate, -stated), -1
		truth.Result = t.NewSearch().Resist(&t.Position, truth.most)
		truth.Keys = slices.Clone(truth.Keys)
	} else {
		truth.Result = t.Mate(truth.most)
	}
	known := stated
	if truth.Outcome == mate.Mate {
		known = cmp.Or(stated, truth.Moves)
	}
	opinion, err := t.searchForMate(truth)
	t.scoreMate(known, opinion)
	if t.review(&t.Position, opinion, err) != 0 {
		t.judgeMate(truth, opinion)
	}
	return err
}

// searchForMate lets an engine without limits stop at the mate that there is. Some take that for a low depth, and get their time after all.
func (t *trial) searchForMate(truth mateTruth) (engine.Opinion, error) {
	if !t.program.hasLimits() && truth.Outcome == mate.Mate && truth.sign > 0 {
		started := time.Now()
		opinion, err := t.search(t.EnginePosition(), engine.Limits{Mate: truth.Moves, MoveTime: usualLimits.MoveTime})
		if err != nil || claimedMate(opinion) == truth.Moves || time.Since(started) > usualLimits.MoveTime/2 {
			return opinion, err
		}
	}
	return t.search(t.EnginePosition(), t.program.limits())
}

// claimedMate returns 0 if it claims none.
func claimedMate(opinion engine.Opinion) int {
	if line := opinion.Chosen(); line.HasScore && line.Score.IsMate && !line.IsBound {
		return line.Score.Value
	}
	return 0
}

// scoreMate goes by the suite's word, as matetrack does, and so also where we cannot prove it.
func (t *trial) scoreMate(known int, opinion engine.Opinion) {
	switch claimed := claimedMate(opinion); {
	case known == 0:
		return
	case claimed == known:
		t.MateSeen = analysis.MateBest
	case claimed != 0 && claimed > 0 == (known > 0):
		t.MateSeen = analysis.MateFound
	default:
		t.MateSeen = analysis.MateAsked
	}
	for _, line := range opinion.Mates {
		if line.Score.Value*known > 0 && !playLine(t.Position, line).showsMate {
			t.BadLines++
		}
	}
}

func (t *trial) judgeMate(truth mateTruth, opinion engine.Opinion) {
	p, claimed := &t.Position, truth.sign*claimedMate(opinion)
	best, _ := p.ParseMove([]byte(opinion.Best))
	said := fmt.Sprintf("it claims mate in %d by %s", truth.sign*claimed, p.SAN(best))
	claimsTooShort := claimed < truth.Moves || truth.Outcome == mate.None && claimed <= truth.most
	claimsToBeMated := truth.sign > 0 && claimed < 0 && claimed >= -truth.most
	is := fmt.Sprintf("there is no mate in %d", truth.sign*truth.most)
	switch {
	case truth.Outcome == mate.Mate && truth.sign > 0:
		is = fmt.Sprintf("%s mates in %d", sanSeries(p, truth.Keys), truth.Moves)
	case truth.Outcome == mate.Mate:
		is = fmt.Sprintf("it is mated in %d", truth.Moves)
	}
	switch {
	case truth.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "a mate in %d is not settled within --nodes", truth.sign*truth.most)
	case claimed > 0 && claimsTooShort:
		t.Find(analysis.Wrong, "false_mate", "%s, but %s", said, is)
	case truth.Outcome == mate.None && claimsToBeMated && t.NewSearch().Resist(p, -claimed).Outcome == mate.None:
		t.Find(analysis.Wrong, "false_mate", "it claims to be mated in %d, but a defence holds", -claimed)
	case truth.Outcome == mate.None:
		t.Pass()
	case claimed == truth.Moves && truth.sign > 0 && !slices.Contains(truth.Keys, best):
		t.Find(analysis.Wrong, "false_mate", "%s, but only %s", said, is)
	case claimed < 0 && truth.sign < 0:
		t.Find(analysis.Wrong, "false_mate", "%s, but %s", said, is)
	case claimed == truth.Moves || claimed >= 0 && t.isExcused(truth, claimed):
		t.Pass()
	case claimed <= 0:
		t.Find(analysis.Wrong, "missed_mate", "it plays %s and sees no mate, but %s", p.SAN(best), is)
	default:
		t.Find(analysis.Wrong, "slower_mate", "%s, but %s", said, is)
	}
}

// isExcused reports whether every mate that is faster than the engine's claim may be spoilt by a draw, which our proofs know nothing of.
func (t *trial) isExcused(truth mateTruth, claimed int) bool {
	within := truth.most
	if claimed > 0 {
		within = min(within, claimed-1)
	}
	draws := t.drawRules()
	if !draws.mayMatter(&t.Position, 2*truth.Moves) {
		return false
	}
	draws.searcher = t.NewSearch()
	switch draws.mates(&t.Position, within, truth.sign > 0) {
	case mate.Mate:
		return false
	case mate.None:
		if claimed > 0 && draws.mates(&t.Position, min(claimed, mate.MaxMoves), truth.sign > 0) == mate.None {
			t.Find(analysis.Wrong, "false_mate", "it claims mate in %d, but a draw comes first", truth.sign*claimed)
		}
		t.Note("the fifty-move rule or a repetition spoils the mate in %d", truth.sign*truth.Moves)
	default:
		t.Find(analysis.Unknown, "out_of_budget", "whether the fifty-move rule or a repetition spoils the mate is not settled within --nodes")
	}
	return true
}
