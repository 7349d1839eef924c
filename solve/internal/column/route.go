package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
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
	distance,
	{
		Name: "path", Type: cell.List, For: subject.Routes, IsOurs: isNoFileName, LooksLikeInput: true,
		Doc: "A shortest path with both ends: at each step the lowest file, then the lowest rank.",
		ask: &question{
			text: "Find a shortest path to {target}.", lacking: "path",
			form: squareItems("its squares in order, the first and the last included, with spaces between them", ""),
		},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			items := a.Text
			for _, at := range a.FirstPath() {
				items = a.AppendRouteSquare(cell.NextItem(a, items), at)
			}
			if len(items) > len(a.Text) {
				setSquares(c, a, cell.List, items)
			}
		},
		Same: func(a *analysis.Analysis, _ *cell.Cell, theirs []byte) bool {
			path := square.Scan(nil, theirs, a.Record.Route.Origin, len(theirs))
			return path.Rest == nil && a.IsShortestPath(path.Squares)
		},
	},
	{
		Name: "path_count", Type: cell.Text, For: subject.Routes, Cost: Listing, Same: sameText, Nothing: "0",
		Doc: "The exact number of shortest paths, as a string of digits.",
		ask: &question{text: "How many different shortest paths to {target} are there?", form: aNumber, lacking: "path", nothing: "0"},
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.HasPaths() {
				c.SetPlain(cell.Text, a.Keep(a.PathCount().Append(a.Text, 10)))
			}
		},
	},
	{
		Name: "all_paths", Type: cell.List, For: subject.Routes, Cost: Listing, Items: pathItems,
		Doc: "The shortest paths in order, each as g2-e3-f1-h2; the first 1,000 at most.",
		ask: &question{
			text: "List all the shortest paths to {target}; of over 1,000, the first 1,000 by the file and then the rank of each step.", lacking: "path",
			form: squareItems("those paths, each as g2-e3-f1, with spaces between them", "-"),
		},
		Fill: fillAllPaths,
	},
}

var distance = &Column{
	Name: "distance", Type: cell.Int, For: subject.Routes, Same: sameNumber, Chart: Chart{Title: "Distances", Place: 5, Bucket: 1},
	Doc: "The fewest moves.",
	ask: &question{text: "What is the fewest moves in which it can reach {target}?", form: aNumber, lacking: "path", nothing: "unreachable"},
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if moves := a.Distance(); moves != knight.Unreachable {
			c.SetInt(moves)
		}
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
