package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// asGood is the least difference of win chances that tells two moves apart. Lichess calls so much an inaccuracy.
const asGood = 0.1

// engineOpinion asks about the solver's moves where no proof has settled them. What it finds is never wrong.
var engineOpinion = &Check{
	For: wholePlayable, Findings: []string{"engine_rejects", "engine_second"}, Reads: []string{"bm"},
	Applies: func(t *trial) bool {
		isOpen := t.Options.Engine != nil && t.Verdict != analysis.Wrong && t.known.mater == ""
		return isOpen && (!t.IsGame() || t.statesOtherGoal()) && !t.statesOtherPlay()
	},
	Test: func(t *trial) error {
		asked, agrees := false, true
		for _, given := range t.solversMoves() {
			if agrees && !slices.ContainsFunc(given, func(s *step) bool { return s.mates }) {
				lines := t.AskScores(&given[0].before, t.Options.Engine.Limits, len(given)+1+likePromotions(given))
				asked, agrees = asked || len(lines) > 0, t.weighAll(given, lines)
			}
		}
		if asked && agrees {
			t.Note("the engine agrees")
		}
		return nil
	},
}

// solversMoves returns, for each of his turns in the solution, the move and the others that the record gives as right.
// Without a line, they are those of bm.
func (t *trial) solversMoves() (turns [][]*step) {
	if !t.HasLine() {
		var given []*step
		for _, m := range t.bestMoves() {
			given = append(given, t.firstStep(m))
		}
		return slices.DeleteFunc([][]*step{given}, func(given []*step) bool { return len(given) == 0 })
	}
	steps := t.tree().first
	if t.known.movesFirst != "" {
		steps = steps[0].next
	}
	for answer := chosen(steps); answer != nil && !answer.move.IsNull(); answer = chosen(steps) {
		others := slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return s == answer || s.isFailure || s.move.IsNull() })
		turns, steps = append(turns, append([]*step{answer}, others...)), nil
		if len(answer.next) > 0 {
			steps = answer.next[0].next
		}
	}
	return turns
}

// firstStep returns one from the subject's position that is no part of its tree.
func (t *trial) firstStep(m rules.Move) *step {
	s := &step{before: t.Position, move: m, isMain: true, ply: t.Shown + 1}
	t.Position.After(m, &s.after)
	s.mates = s.after.Status() == rules.Checkmate
	return s
}

// includes reports whether m is the step's promotion to a queen, made to a rook or a bishop instead. That is no other idea.
func (s *step) includes(m rules.Move) bool {
	isSamePawn := s.queens() && m.From() == s.move.From() && m.To() == s.move.To()
	return isSamePawn && (m.Placed() == rules.Rook || m.Placed() == rules.Bishop)
}

func (s *step) queens() bool {
	return s.move.Placed() == rules.Queen && s.before.RoleAt(s.move.From()) == rules.Pawn
}

// likePromotions counts the moves that the steps include.
func likePromotions(given []*step) (count int) {
	for _, s := range given {
		if s.queens() {
			count += 2
		}
	}
	return count
}

// weighAll sets each of the given moves against the best that the record does not give, and reports whether all stand.
func (t *trial) weighAll(given []*step, lines []analysis.EngineLine) bool {
	i := slices.IndexFunc(lines, func(line analysis.EngineLine) bool {
		return !slices.ContainsFunc(given, func(s *step) bool { return s.move == line.Moves[0] || s.includes(line.Moves[0]) })
	})
	return i < 0 || !slices.ContainsFunc(given, func(s *step) bool { return !t.weigh(s, t.scoreOf(s, lines), lines[0], lines[i]) })
}

// weigh takes the engine's best line, and the best of those that are not given.
func (t *trial) weigh(s *step, score engine.Score, best, other analysis.EngineLine) bool {
	if score.WinChance() < other.Score.WinChance()+asGood && score.WinChance() <= best.Score.WinChance()-asGood {
		other = best
	}
	switch lead, otherMove := score.WinChance()-other.Score.WinChance(), numberedSeries(&s.before, other.Moves[:1]); {
	case lead <= -asGood:
		t.Find(analysis.Doubtful, "engine_rejects", "%s: the engine gives %s the score %s, and prefers %s with %s",
			s.place(), s, score, otherMove, other.Score)
	case lead < asGood:
		t.Find(analysis.Doubtful, "engine_second", "%s: the engine gives %s the score %s, and finds %s as good with %s",
			s.place(), s, score, otherMove, other.Score)
	default:
		return true
	}
	return false
}

// scoreOf asks about the position after a move that is not among the engine's lines. Stalemate is 0.
func (t *trial) scoreOf(s *step, lines []analysis.EngineLine) (score engine.Score) {
	if i := slices.IndexFunc(lines, func(line analysis.EngineLine) bool { return line.Moves[0] == s.move }); i >= 0 {
		return lines[i].Score
	}
	if replies := t.AskScores(&s.after, t.Options.Engine.Limits, 1); len(replies) > 0 {
		score = replies[0].Score.Negated()
	}
	if score.Mates() {
		score.Value++
	}
	return score
}
