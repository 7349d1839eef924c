package analysis

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Stakes are the solver's scores in the position of a mined puzzle.
type Stakes struct {
	Solution  engine.Score // unless the solution ends in mate
	played    engine.Score // of the game's own move, once isWeighed
	isWeighed bool
}

// Loss returns the win chance that the game's move gave away against the solution of a mined puzzle.
// It reports false if the game ended there, or if it takes an engine and the run has none.
func (a *Analysis) Loss() (float64, bool) {
	if a.Game == nil || len(a.Game.Line()) == 0 {
		return 0, false
	}
	played, stakes := a.Game.Line()[0], &a.Game.Stakes
	if played == a.Line()[0] {
		return 0, true
	}
	if !stakes.isWeighed {
		stakes.played, stakes.isWeighed = a.scoreOf(played)
	}
	if a.FinalStatus() == rules.Checkmate {
		stakes.Solution = engine.Mating
	}
	return max(stakes.Solution.WinChance()-stakes.played.WinChance(), 0), stakes.isWeighed
}

// scoreOf takes a proof over the engine's word.
func (a *Analysis) scoreOf(m rules.Move) (engine.Score, bool) {
	var next rules.Position
	a.Position.After(m, &next)
	if score, isOver := ScoreOfEnd(&next); isOver {
		return score.Negated(), true
	}
	searcher := a.NewSearch()
	mates := func(p *rules.Position) bool { return searcher.Solve(p, a.Options.Mate).Outcome == mate.Mate }
	escapes := func(reply rules.Move) bool {
		var after rules.Position
		next.After(reply, &after)
		return !mates(&after)
	}
	switch {
	case mates(&next):
		return engine.Mating.Negated(), true
	case !slices.ContainsFunc(next.AppendMoves(nil), escapes):
		return engine.Mating, true
	case a.Engine() == nil:
		return engine.Score{}, false
	}
	lines := a.Inquire().AskScores(&next, a.Options.Engine.Limits, 1)
	if len(lines) == 0 {
		return engine.Score{}, false
	}
	return lines[0].Score.Negated(), true
}

// ScoreOfEnd returns the score of the side to move, if the game is over.
func ScoreOfEnd(p *rules.Position) (score engine.Score, isOver bool) {
	if p.Status() == rules.Checkmate {
		return engine.Mating.Negated(), true
	}
	return engine.Score{}, p.Status() == rules.Stalemate || p.InsufficientMaterial()
}
