package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// all_paths ends after this many paths, or once it is this long.
const (
	maxListedPaths = 1_000
	maxListedBytes = 16 << 20
)

var routeColumns = []*Column{
	{
		Name: "from", Type: cell.Text, For: subject.Routes,
		Doc: "The square that the knight starts on.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			setSquares(c, a, cell.Text, a.AppendRouteSquare(a.Text, a.Record.Route.From))
		},
	},
	{
		Name: "to", Type: cell.Text, For: subject.Routes,
		Doc: "The square that it must reach.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			setSquares(c, a, cell.Text, a.AppendRouteSquare(a.Text, a.Record.Route.To))
		},
	},
	{
		Name: "distance", Type: cell.Int, For: subject.Routes, Chart: Chart{Title: "Distances", Place: 5, Bucket: 1},
		Doc:   "The fewest moves.",
		Grade: grade.Distance,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if moves := a.Distance(); moves != knight.Unreachable {
				c.SetInt(moves)
			}
		},
	},
	{
		Name: "path", Type: cell.List, For: subject.Routes, LooksLikeInput: true,
		Doc:   "A shortest path with both ends: at each step the lowest file, then the lowest rank.",
		Grade: grade.AnyPath,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			items := a.Text
			for _, at := range a.FirstPath() {
				items = a.AppendRouteSquare(cell.NextItem(a, items), at)
			}
			if len(items) > len(a.Text) {
				setSquares(c, a, cell.List, items)
			}
		},
	},
	{
		Name: "path_count", Type: cell.Text, For: subject.Routes, Cost: Listing,
		Doc:   "The exact number of shortest paths, as a string of digits.",
		Grade: grade.PathCount,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.HasPaths() {
				c.SetPlain(cell.Text, a.Keep(a.PathCount().Append(a.Text, 10)))
			}
		},
	},
	{
		Name: "all_paths", Type: cell.List, For: subject.Routes, Cost: Listing,
		Doc:   "The shortest paths in order, each as g2-e3-f1-h2; the first 1,000 at most.",
		Grade: grade.AllPaths,
		Fill:  fillAllPaths,
	},
}

func fillAllPaths(a *analysis.Analysis, c *cell.Cell) {
	if !a.HasPaths() {
		return
	}
	items, listed := a.Text, 0
	for path := range a.Paths {
		items = cell.NextItem(a, items)
		for _, at := range path {
			items = append(a.AppendRouteSquare(items, at), '-')
		}
		items, listed = items[:len(items)-1], listed+1
		if listed == maxListedPaths || len(items) > len(a.Text)+maxListedBytes {
			break
		}
	}
	setSquares(c, a, cell.List, items)
}

// setSquares takes squares that were appended to a.Text. Those of an infinite board have commas.
func setSquares(c *cell.Cell, a *analysis.Analysis, t cell.Type, extended []byte) {
	c.Type, c.Plain, c.Text = t, !a.Record.Route.Infinite, a.Keep(extended)
}

func routeStatus(a *analysis.Analysis) string {
	if a.Distance() == knight.Unreachable {
		return "unreachable"
	}
	return "reachable"
}
