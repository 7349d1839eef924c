// Package knight owns the fewest moves of a knight, or another leaper, between
// two squares: a breadth-first search over arrays, on a board of any size.
package knight

import (
	"cmp"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// Unreachable is the distance between squares that no route joins.
const Unreachable = -1

// MaxSide is the widest and highest board that can be searched.
const MaxSide = 4096

// Leap is the plain knight's move.
var Leap = image.Pt(1, 2)

// A cell is a square in four bytes, which keeps the queue small.
type cell struct{ x, y int16 }

const (
	unseen  = 0
	blocked = -1
)

// A Search finds shortest routes. It keeps its arrays from one question to the
// next, and wipes only the squares that the last one touched.
type Search struct {
	size    image.Point
	leaps   []image.Point // by file, then rank: the order in which paths are chosen
	leaper  image.Point
	blocked []image.Point
	marks   []int32 // unseen, blocked, or 1 + the distance to the target
	queue   []cell  // every square marked with a distance, nearest first
	counter pathCounter
}

// SetBoard prepares for routes on a board of at most MaxSide squares a side.
// All the blocked squares must lie on it.
func (s *Search) SetBoard(size, leaper image.Point, blockedSquares []image.Point) {
	if leaper != s.leaper {
		s.leaper, s.leaps = leaper, AppendLeaps(s.leaps[:0], leaper)
	}
	if size == s.size && slices.Equal(blockedSquares, s.blocked) {
		return
	}
	s.wipe()
	for _, p := range s.blocked {
		s.marks[s.index(p)] = unseen
	}
	if area := size.X * size.Y; area > len(s.marks) {
		s.marks, s.queue = make([]int32, area), make([]cell, 0, area)
	}
	s.size, s.blocked = size, append(s.blocked[:0], blockedSquares...)
	for _, p := range s.blocked {
		s.marks[s.index(p)] = blocked
	}
}

// AppendLeaps appends a leaper's distinct moves to dst, by file and then by rank.
func AppendLeaps(dst []image.Point, leaper image.Point) []image.Point {
	for _, sign := range [...]image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		dst = append(dst, image.Pt(leaper.X*sign.X, leaper.Y*sign.Y), image.Pt(leaper.Y*sign.X, leaper.X*sign.Y))
	}
	slices.SortFunc(dst, func(p, q image.Point) int { return cmp.Or(p.X-q.X, p.Y-q.Y) })
	return slices.Compact(dst)
}

func (s *Search) index(p image.Point) int { return p.Y*s.size.X + p.X }

func (s *Search) wipe() {
	for _, c := range s.queue {
		s.marks[int(c.y)*s.size.X+int(c.x)] = unseen
	}
	s.queue = s.queue[:0]
}

// Blocked reports whether nothing may land on p.
func (s *Search) Blocked(p image.Point) bool { return s.marks[s.index(p)] == blocked }

// Run returns the fewest moves between two squares, or Unreachable. It spreads
// from the target and stops at the start, so that paths can then be read forwards.
func (s *Search) Run(from, to image.Point) int {
	s.spread(to, &s.marks[s.index(from)])
	return s.Distance(from)
}

// Flood finds the distance between p and every square.
func (s *Search) Flood(p image.Point) { s.spread(p, new(int32)) }

func (s *Search) spread(origin image.Point, goal *int32) {
	s.wipe()
	if s.Blocked(origin) {
		return
	}
	marks, width, height := s.marks, s.size.X, s.size.Y
	queue := append(s.queue, cell{int16(origin.X), int16(origin.Y)})
	marks[s.index(origin)] = 1
	for head := 0; head < len(queue) && *goal == unseen; head++ {
		x, y := int(queue[head].x), int(queue[head].y)
		next := marks[y*width+x] + 1
		for _, leap := range s.leaps {
			x, y := x+leap.X, y+leap.Y
			if uint(x) < uint(width) && uint(y) < uint(height) && marks[y*width+x] == unseen {
				marks[y*width+x] = next
				queue = append(queue, cell{int16(x), int16(y)})
			}
		}
	}
	s.queue = queue
}

// Distance returns how far the last Run or Flood found p to be, or Unreachable.
func (s *Search) Distance(p image.Point) int {
	if !square.On(p, s.size) {
		return Unreachable
	}
	return max(int(s.marks[s.index(p)])-1, Unreachable)
}
