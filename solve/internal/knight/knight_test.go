package knight

import (
	"cmp"
	"image"
	"slices"
	"testing"
)

// slowPaths grows every path a move at a time until some reach the target, and returns those in order.
func slowPaths(size, leaper image.Point, blocked []image.Point, from, to image.Point) (arrived [][]image.Point) {
	closed := map[image.Point]bool{}
	for _, p := range blocked {
		closed[p] = true
	}
	for paths := [][]image.Point{{from}}; len(paths) > 0 && arrived == nil; {
		var longer [][]image.Point
		for _, path := range paths {
			if closed[path[len(path)-1]] = true; path[len(path)-1] == to {
				arrived = append(arrived, path)
			}
		}
		for _, path := range paths {
			for i := range size.X * size.Y {
				next := image.Pt(i%size.X, i/size.X)
				d := next.Sub(path[len(path)-1])
				dx, dy := max(d.X, -d.X), max(d.Y, -d.Y)
				if (image.Pt(dx, dy) == leaper || image.Pt(dy, dx) == leaper) && !closed[next] {
					longer = append(longer, append(slices.Clone(path), next))
				}
			}
		}
		paths = longer
	}
	slices.SortFunc(arrived, func(a, b []image.Point) int {
		return slices.CompareFunc(a, b, func(p, q image.Point) int { return cmp.Or(p.X-q.X, p.Y-q.Y) })
	})
	return arrived
}

func TestTableOnAllPairs(t *testing.T) {
	table := NewTable()
	for i := range 64 * 64 {
		from, to := point(i/64), point(i%64)
		want := slowPaths(image.Pt(8, 8), Leap, nil, from, to)
		path := table.AppendPath(nil, from, to)
		if table.Distance(from, to) != len(want[0])-1 || table.CountPaths(from, to) != len(want) || !slices.Equal(path, want[0]) {
			t.Fatalf("%v to %v: got %v, one of %d; want %v, one of %d", from, to, path, table.CountPaths(from, to), want[0], len(want))
		}
	}
}
