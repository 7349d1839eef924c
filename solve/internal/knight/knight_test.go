package knight

import (
	"cmp"
	"image"
	"math/big"
	"math/rand/v2"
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
			closed[path[len(path)-1]] = true
			if path[len(path)-1] == to {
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
	var s Search
	s.SetBoard(image.Pt(8, 8), Leap, nil)
	for i := range 64 * 64 {
		from, to := image.Pt(i%8, i/8%8), image.Pt(i/64%8, i/512)
		want := slowPaths(image.Pt(8, 8), Leap, nil, from, to)
		s.Run(from, to)
		count := int(s.CountPaths(from).Int64())
		path := table.AppendPath(nil, from, to)
		if table.Distance(from, to) != len(want[0])-1 || count != len(want) || !slices.Equal(path, want[0]) {
			t.Fatalf("%v to %v: got %v, one of %d; want %v, one of %d", from, to, path, count, want[0], len(want))
		}
	}
}

func TestSearchOnRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var s Search // one for all, as leftovers from the last board are the likeliest fault
	for range 3000 {
		size, leaper := image.Pt(1+random.IntN(9), 1+random.IntN(7)), Leap
		if random.IntN(2) == 0 {
			leaper = image.Pt(random.IntN(3), 1+random.IntN(3))
		}
		anywhere := func() image.Point { return image.Pt(random.IntN(size.X), random.IntN(size.Y)) }
		from, to := anywhere(), anywhere()
		var blocked []image.Point
		for range random.IntN(1 + size.X*size.Y/4) {
			if p := anywhere(); p != from {
				blocked = append(blocked, p)
			}
		}
		want := slowPaths(size, leaper, blocked, from, to)
		s.SetBoard(size, leaper, blocked)
		var got [][]image.Point
		if s.Run(from, to) != Unreachable {
			for path, more := s.AppendPath(nil, from), true; more; more = s.NextPath(path) {
				got = append(got, slices.Clone(path))
			}
			if count := s.CountPaths(from); count.Int64() != int64(len(want)) {
				t.Errorf("counted %v paths, want %d", count, len(want))
			}
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v to %v by %v on %v less %v: got %v, want %v", from, to, leaper, size, blocked, got, want)
		}
	}
}

// Along an axis every move is (2,1) or (2,-1), as many of each: a binomial coefficient.
func TestPathCountIsExactPast64Bits(t *testing.T) {
	var s Search
	s.SetBoard(image.Pt(401, 401), Leap, nil)
	from := image.Pt(0, 200)
	s.Run(from, image.Pt(400, 200))
	if got, want := s.CountPaths(from), new(big.Int).Binomial(200, 100); got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInfiniteBoardAgreesWithSearch(t *testing.T) {
	var wide, narrow Search
	centre := image.Pt(100, 100)
	wide.SetBoard(image.Pt(201, 201), Leap, nil)
	wide.Flood(centre)
	for i := range 81 * 81 {
		from := centre.Add(image.Pt(i%81-40, i/81-40))
		if got, want := InfiniteDistance(from, centre), wide.Distance(from); got != want {
			t.Fatalf("%v: got %d, want %d", from, got, want)
		}
		window := Window(from, centre)
		narrow.SetBoard(window.Size(), Leap, nil)
		narrow.Run(from.Sub(window.Min), centre.Sub(window.Min))
		if got, want := narrow.CountPaths(from.Sub(window.Min)), wide.CountPaths(from); got.Cmp(want) != 0 {
			t.Fatalf("%v: the window holds %v paths of %v", from, got, want)
		}
	}
}

func TestPairsOnOneBoardAllocateNothing(t *testing.T) {
	var s Search
	blocked := []image.Point{{1, 2}}
	if n := testing.AllocsPerRun(10, func() {
		s.SetBoard(image.Pt(300, 300), Leap, blocked)
		s.Run(image.Pt(0, 0), image.Pt(299, 299))
	}); n != 0 {
		t.Errorf("%v allocations, want 0", n)
	}
}
