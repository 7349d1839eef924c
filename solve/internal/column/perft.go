package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var perftColumns = []*Column{
	{
		Name: "perft", Type: cell.Int, For: subject.Playable, Requires: option.Perft, Added: true, Cost: Search,
		Doc:   "With --perft N: the number of leaves N plies down.",
		Grade: grade.LeafCount,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { fillPerft(a, c, a.Options.Perft) }, FillAt: fillPerft,
	},
	{
		Name: "divide", Type: cell.List, For: subject.Playable, Requires: option.Perft, Cost: Search,
		Doc:   "The same for each first move, as e2e4:600.",
		Grade: grade.LeafCounts,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { fillDivide(a, c, a.Options.Perft) }, FillAt: fillDivide,
	},
}

func fillPerft(a *analysis.Analysis, c *cell.Cell, depth int) {
	c.Type, c.Int = cell.Int, a.Perft(depth)
}

func fillDivide(a *analysis.Analysis, c *cell.Cell, depth int) {
	a.Perft(depth) // for its Refusal
	items := a.Text
	for _, b := range a.Divide(depth) {
		items = number.Append(append(a.Position.AppendUCI(cell.NextItem(a, items), b.Move), ':'), b.Leaves)
	}
	c.SetPlain(cell.List, a.Keep(items))
}
