package column

import (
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
}
