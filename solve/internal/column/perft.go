package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var perftColumns = []*Column{
	{
		Name: "perft", Type: Int, For: subject.Playable, Requires: Perft, Added: true, Cost: Search, Same: sameNumber,
		Doc:  "With --perft N: the number of leaves N plies down.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.Type, c.Int = Int, a.Perft(a.Options.Perft) },
	},
	{
		Name: "divide", Type: List, For: subject.Playable, Requires: Perft, Cost: Search, Same: sameItems,
		Doc: "The same for each first move, as e2e4:600.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			a.Perft(a.Options.Perft) // for its Refusal
			items := a.Text
			for _, b := range a.Divide(a.Options.Perft) {
				items = number.Append(append(a.Position.AppendUCI(nextItem(a, items), b.Move), ':'), b.Leaves)
			}
			c.setPlain(List, a.Keep(items))
		},
	},
}
