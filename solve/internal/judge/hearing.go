package judge

import (
	"fmt"
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Differences of win chances.
const (
	asGood  = 0.1 // the least that tells two moves apart; Lichess calls so much an inaccuracy
	mistake = 0.2 // the least that spoils a sample of play
	// The leads with which a claim stands after a brief search. Such a search errs more about a result than about which move is best.
	clearMove, clearResult = 0.15, 0.3
)

// winning is the least score that counts as a win. A draw lies between it and its negation.
var winning = engine.Score{Value: 150}

// A hearing weighs what one record claims by an engine's scores.
type hearing struct {
	*analysis.Inquiry
	solver rules.Color
	result *analysis.Statement // the stated win or draw, if any
}

// A view is what the engine makes of a claim.
type view struct {
	lead    float64 // by how much win chance it stands; with 0 or less it is in doubt
	finding string
	doubt   func() string
}

// unopposed is the view of a claim that nothing speaks against.
var unopposed = view{lead: math.Inf(1)}

// weaker returns the view that is in doubt, and the first if both are; or else the one that comes closer to it.
func weaker(a, b view) view {
	if a.lead <= 0 || a.lead <= b.lead {
		return a
	}
	return b
}

// settle asks within rising limits until the claim clearly stands. So a doubt always rests on the full limits.
func (h *hearing) settle(q question, full engine.Limits) (v view, isAnswered bool) {
	clearLead := clearMove
	if h.result != nil {
		clearLead = clearResult
	}
	for _, limits := range full.Rising() {
		lines := h.AskLatest(q.position, limits, q.lines())
		if len(lines) == 0 {
			return v, false
		}
		v = h.weigh(q, lines, limits)
		if v.lead >= clearLead {
			break
		}
	}
	return v, true
}

func (h *hearing) weigh(q question, lines []analysis.EngineLine, limits engine.Limits) view {
	if len(q.given) == 0 {
		return h.weighPosition(q, lines[0].Score)
	}
	v := unopposed
	for _, s := range q.given {
		if v.lead > 0 {
			v = weaker(v, h.weighMove(q, s, h.scoreOf(s, lines, limits), lines))
		}
	}
	return v
}

func (h *hearing) weighPosition(q question, score engine.Score) view {
	if q.position.Turn() != h.solver {
		score = score.Negated()
	}
	return view{h.resultLead(q, score), "engine_rejects", func() string {
		return fmt.Sprintf("%s, but the engine gives %s the score %s", h.result, h.solver, score)
	}}
}

// resultLead says by how much a score for the solver shows the stated result.
func (h *hearing) resultLead(q question, score engine.Score) float64 {
	switch chance := score.WinChance(); {
	case h.result.Goal.Wins:
		return chance - winning.WinChance()
	case q.isStart:
		return winning.WinChance() - math.Abs(chance)
	default:
		return winning.WinChance() + chance
	}
}

// weighMove tests that a move is good enough, and then that it is the only one, where that is claimed.
func (h *hearing) weighMove(q question, s *step, score engine.Score, lines []analysis.EngineLine) view {
	best := lines[0]
	against := func(other analysis.EngineLine, margin float64, finding, words string) view {
		return view{score.WinChance() - other.Score.WinChance() + margin, finding, func() string {
			return fmt.Sprintf("%s: the engine gives %s the score %s, and "+words+" with %s",
				s.place(), s, score, numberedSeries(&s.before, other.Moves[:1]), other.Score)
		}}
	}
	alone := unopposed
	if i := slices.IndexFunc(lines, func(line analysis.EngineLine) bool { return !q.gives(line.Moves[0]) }); i >= 0 && q.isOnly {
		alone = against(lines[i], -asGood, "engine_second", "finds %s as good")
	}
	switch {
	case h.result != nil:
		return weaker(h.weighResult(q, s, score, best), alone)
	case best.Moves[0] == s.move:
		return alone
	case !q.isOnly:
		return against(best, mistake, "engine_rejects", "prefers %s")
	case alone.lead > 0 && q.names(best.Moves[0]): // only the record's own moves are better
		return alone
	}
	return weaker(against(best, asGood, "engine_rejects", "prefers %s"), alone)
}

// weighResult holds a move to the stated result, however much better another may be.
func (h *hearing) weighResult(q question, s *step, score engine.Score, best analysis.EngineLine) view {
	return view{h.resultLead(q, score), "engine_rejects", func() string {
		doubt := fmt.Sprintf("%s: %s, but the engine gives %s the score %s", s.place(), h.result, s, score)
		if best.Moves[0] != s.move && best.Score.WinChance() >= score.WinChance()+asGood {
			doubt += fmt.Sprintf(", and prefers %s with %s", numberedSeries(&s.before, best.Moves[:1]), best.Score)
		}
		return doubt
	}}
}

// scoreOf asks about the position after a move that is not among the engine's lines. Stalemate is 0.
func (h *hearing) scoreOf(s *step, lines []analysis.EngineLine, limits engine.Limits) (score engine.Score) {
	if i := slices.IndexFunc(lines, func(line analysis.EngineLine) bool { return line.Moves[0] == s.move }); i >= 0 {
		return lines[i].Score
	}
	if replies := h.AskLatest(&s.after, limits, 1); len(replies) > 0 {
		score = replies[0].Score.Negated()
	}
	if score.Mates() {
		score.Value++
	}
	return score
}
