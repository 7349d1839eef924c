package analysis

import "github.com/puzzlemill/puzzlemill/solve/internal/difficulty"

// EstimatedRating reports false for a Puzzle that is a game, or that has no line to solve.
func (a *Analysis) EstimatedRating() (int, bool) {
	if !difficulty.CanRate(&a.Position, a.Line()) || a.IsGame() {
		return 0, false
	}
	if a.describer == nil {
		a.describer = new(difficulty.Describer)
	}
	return a.describer.Estimate(&a.Position, a.Line()), true
}
