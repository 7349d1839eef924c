package column

import (
	"math"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var minedColumns = []*Column{
	{
		Name: "played", Type: cell.Text, For: subject.Puzzles, Requires: option.Mining,
		Doc:  "The move that the game had in the puzzle's position, in UCI; null if it ended there.",
		Fill: fillNextMove,
	},
	{
		Name: "missed", Type: cell.Bool, For: subject.Puzzles, Requires: option.Mining,
		Doc: "Whether that was neither the solution's first move nor a mate; null if the game ended there.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Game != nil && len(a.Game.Line()) > 0 {
				var next rules.Position
				a.Position.After(a.Game.Line()[0], &next)
				c.SetBool(a.Game.Line()[0] != a.Line()[0] && next.Status() != rules.Checkmate)
			}
		},
	},
	{
		Name: "loss", Type: cell.Float, For: subject.Puzzles, Requires: option.Mining, Cost: Asking,
		Doc: "The win chance, from 0 to 2, that this move gave away against the solution. Without --engine it is null unless we can prove it.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if loss, ok := a.Loss(); ok {
				c.SetFloat(a, math.Round(100*loss)/100)
			}
		},
	},
}

// These are what mining gives a puzzle, and any other can have too.
var (
	continuation = &Column{
		Name: analysis.ContinuationField, Type: cell.List, For: subject.Puzzles, Cost: Asking,
		Reads: []string{analysis.ContinuationField}, LooksLikeInput: true, OnlyBeside: solutionUCI,
		Doc: "In UCI, how play goes on after the solution until the gain shows on the board; empty if it already does. " +
			"The moves are the input's own continuation, or those of --engine; null if neither shows a gain.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if moves, ok := a.Continuation(); ok {
				c.SetPlain(cell.List, a.Keep(a.Final.AppendUCIList(a.Text, moves)))
			}
		},
	}
	stableID = &Column{
		Name: "stable_id", Type: cell.Text, For: subject.Puzzles, Cost: Listing,
		Doc: "The id that mine would give the puzzle: ten letters that depend only on its position and its line.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.HasLine() {
				c.SetPlain(cell.Text, subject.StableID(&a.Position, a.Line()))
			}
		},
	}
)
