package knight

import (
	"image"
	"math/big"
	"slices"
)

// AppendPath appends the first shortest path of the last Run, with both ends: at
// each step the lowest file, then the lowest rank. The target must be reachable.
func (s *Search) AppendPath(dst []image.Point, from image.Point) []image.Point {
	return s.completePath(append(dst, from))
}

func (s *Search) completePath(path []image.Point) []image.Point {
	for at := path[len(path)-1]; s.Distance(at) > 0; path = append(path, at) {
		at, _ = s.stepCloser(at, s.leaps)
	}
	return path
}

// stepCloser takes the first of the leaps that brings at nearer to the target.
func (s *Search) stepCloser(at image.Point, leaps []image.Point) (image.Point, bool) {
	closer := s.Distance(at) - 1
	for _, leap := range leaps {
		if s.Distance(at.Add(leap)) == closer {
			return at.Add(leap), true
		}
	}
	return at, false
}

// NextPath turns a shortest path into the one after it in order, and reports false after the last.
func (s *Search) NextPath(path []image.Point) bool {
	for i := len(path) - 2; i > 0; i-- {
		taken := slices.Index(s.leaps, path[i].Sub(path[i-1]))
		if other, ok := s.stepCloser(path[i-1], s.leaps[taken+1:]); ok {
			path[i] = other
			s.completePath(path[:i+1])
			return true
		}
	}
	return false
}

// A pathCounter holds two layers of squares, each with the number of paths that reach it.
type pathCounter struct {
	layer, next []countedSquare
	slots       []int32 // for each square, where it may stand in next
}

type countedSquare struct {
	at    image.Point
	paths big.Int
}

// CountPaths returns the number of shortest paths of the last Run, valid until the next call.
func (s *Search) CountPaths(from image.Point) *big.Int {
	c := &s.counter
	if len(c.slots) < len(s.marks) {
		c.slots = make([]int32, len(s.marks))
	}
	c.next = c.next[:0]
	c.reach(from, s.index(from)).SetInt64(1)
	for closer := s.Distance(from) - 1; closer >= 0; closer-- {
		c.layer, c.next = c.next, c.layer[:0]
		for i := range c.layer {
			for _, leap := range s.leaps {
				if to := c.layer[i].at.Add(leap); s.Distance(to) == closer {
					paths := c.reach(to, s.index(to))
					paths.Add(paths, &c.layer[i].paths)
				}
			}
		}
	}
	return &c.next[0].paths
}

// reach returns the count of a square in the next layer, which it joins at 0 if it is new.
func (c *pathCounter) reach(at image.Point, index int) *big.Int {
	slot := int(c.slots[index])
	if slot >= len(c.next) || c.next[slot].at != at {
		slot = len(c.next)
		c.slots[index] = int32(slot)
		c.next = slices.Grow(c.next, 1)[:slot+1] // keeps the digits of an earlier count for reuse
		c.next[slot].at = at
		c.next[slot].paths.SetInt64(0)
	}
	return &c.next[slot].paths
}
