package analysis

import (
	"image"
	"math/big"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

// MaxInfinitePath is the greatest distance at which paths are searched for on an infinite board.
const MaxInfinitePath = 1_000

var knightTable = sync.OnceValue(knight.NewTable)

type paths struct {
	table  *knight.Table
	search knight.Search
	corner image.Point // the square of an infinite board that is a1 to the search
	path   []image.Point
}

func (p *paths) standard() *knight.Table {
	if p.table == nil {
		p.table = knightTable()
	}
	return p.table
}

// search runs once for a Route. It returns the start as the search knows it.
func (a *Analysis) search() (from image.Point) {
	r, p := a.Record.Route, &a.paths
	if !a.known.searched {
		area := image.Rectangle{Max: r.Board}
		if r.Infinite {
			area = knight.Window(r.From, r.To)
		}
		a.SlowIfLarge(area.Size())
		a.known.searched, p.corner = true, area.Min
		p.search.SetBoard(area.Size(), r.Leaper, a.Barred())
		p.search.Run(r.From.Sub(p.corner), r.To.Sub(p.corner))
	}
	return r.From.Sub(p.corner)
}

// Distance returns the fewest moves of a Route, or knight.Unreachable.
func (a *Analysis) Distance() int {
	switch r := a.Record.Route; {
	case a.Standard:
		return a.paths.standard().Distance(r.From, r.To)
	case r.Infinite:
		return knight.InfiniteDistance(r.From, r.To)
	}
	return a.paths.search.Distance(a.search())
}

// HasPaths reports whether the Route's shortest paths can be given.
func (a *Analysis) HasPaths() bool {
	distance := a.Distance()
	return distance != knight.Unreachable && (!a.Record.Route.Infinite || distance <= MaxInfinitePath)
}

// FirstPath returns the first of Paths, or nil if there are none.
func (a *Analysis) FirstPath() []image.Point {
	p := &a.paths
	switch {
	case a.Standard:
		p.path = p.standard().AppendPath(p.path[:0], a.Record.Route.From, a.Record.Route.To)
	case !a.HasPaths():
		return nil
	default:
		p.path = p.search.AppendPath(p.path[:0], a.search())
		shift(p.path, p.corner)
	}
	return p.path
}

// Paths yields the shortest paths of a Route that HasPaths, in order, in a slice that it reuses.
func (a *Analysis) Paths(yield func([]image.Point) bool) {
	p := &a.paths
	p.path = p.search.AppendPath(p.path[:0], a.search())
	for more := true; more; more = p.search.NextPath(p.path) {
		shift(p.path, p.corner)
		if !yield(p.path) {
			return
		}
		shift(p.path, p.corner.Mul(-1))
	}
}

func shift(path []image.Point, by image.Point) {
	for i := range path {
		path[i] = path[i].Add(by)
	}
}

// PathCount returns the number of shortest paths of a Route that HasPaths.
func (a *Analysis) PathCount() *big.Int { return a.paths.search.CountPaths(a.search()) }

// IsShortestPath reports whether path, with both its ends, is one of those of a Route that HasPaths.
func (a *Analysis) IsShortestPath(path []image.Point) bool {
	r, distance := a.Record.Route, a.Distance()
	if len(path) != distance+1 || path[0] != r.From {
		return false
	}
	a.search()
	leaps := knight.AppendLeaps(nil, r.Leaper)
	for i, at := range path[1:] {
		if !slices.Contains(leaps, at.Sub(path[i])) || a.paths.search.Distance(at.Sub(a.paths.corner)) != distance-i-1 {
			return false
		}
	}
	return true
}

// DistancesFromStart returns the fewest moves to any square of the Route's board. It lasts until the Route is asked about again.
func (a *Analysis) DistancesFromStart() func(image.Point) int {
	r := a.Record.Route
	if r.Infinite {
		return func(at image.Point) int { return knight.InfiniteDistance(r.From, at) }
	}
	a.paths.search.Flood(a.search())
	a.known.searched = false // the flood has taken its place
	return a.paths.search.Distance
}
