package knight

import "image"

// A Table holds the plain knight's distances on an empty 8x8 board, by target and then by start.
type Table struct {
	distances [64][64]uint8
	leaps     []image.Point
}

// NewTable fills a Table with one search from each square of a quarter of the board, which it mirrors.
func NewTable() *Table {
	var s Search
	s.SetBoard(image.Pt(8, 8), Leap, nil)
	t := &Table{leaps: s.leaps}
	for i := range 16 {
		target := image.Pt(i%4, i/4)
		s.Flood(target)
		for _, mirror := range [...]int{0, 7, 56, 63} {
			for from, mark := range s.marks {
				t.distances[index(target)^mirror][from^mirror] = uint8(mark - 1)
			}
		}
	}
	return t
}

func index(p image.Point) int { return (p.Y<<3 | p.X) & 63 }

// Distance returns the fewest moves between two squares.
func (t *Table) Distance(from, to image.Point) int { return int(t.distances[index(to)][index(from)]) }

// AppendPath appends the path that Search.AppendPath would.
func (t *Table) AppendPath(dst []image.Point, from, to image.Point) []image.Point {
	for closer := t.Distance(from, to) - 1; closer >= 0; closer-- {
		dst = append(dst, from)
		for _, leap := range t.leaps {
			if next := from.Add(leap); uint(next.X|next.Y) < 8 && t.Distance(next, to) == closer {
				from = next
				break
			}
		}
	}
	return append(dst, to)
}
