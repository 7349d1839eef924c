package knight

import "image"

// A Table holds the plain knight's answers on an empty 8x8 board, by target and then by start.
type Table [64][64]struct {
	distance uint8
	next     uint8 // the first step of the first shortest path
	paths    uint8
}

// NewTable fills a Table with one search from each square.
func NewTable() *Table {
	var s Search
	s.SetBoard(image.Pt(8, 8), Leap, nil)
	table := new(Table)
	for target := range table {
		s.Flood(point(target))
		answers := &table[target]
		answers[target].paths = 1
		for _, c := range s.queue[1:] {
			from := image.Pt(int(c.x), int(c.y))
			answer, distance := &answers[index(from)], s.Distance(from)
			answer.distance = uint8(distance)
			for _, leap := range s.leaps {
				if to := from.Add(leap); s.Distance(to) == distance-1 {
					if answer.paths == 0 {
						answer.next = uint8(index(to))
					}
					answer.paths += answers[index(to)].paths
				}
			}
		}
	}
	return table
}

func index(p image.Point) int { return (p.Y<<3 | p.X) & 63 }

func point(index int) image.Point { return image.Pt(index&7, index>>3) }

// Distance returns the fewest moves between two squares.
func (t *Table) Distance(from, to image.Point) int { return int(t[index(to)][index(from)].distance) }

// CountPaths returns the number of shortest paths between two squares.
func (t *Table) CountPaths(from, to image.Point) int { return int(t[index(to)][index(from)].paths) }

// AppendPath appends the path that Search.AppendPath would.
func (t *Table) AppendPath(dst []image.Point, from, to image.Point) []image.Point {
	for ; from != to; from = point(int(t[index(to)][index(from)].next)) {
		dst = append(dst, from)
	}
	return append(dst, to)
}
