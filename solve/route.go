package solve

import (
	"image"
	"strconv"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

// slowArea is the size of board from which a record counts as slow.
const slowArea = 64 * 64

var knightTable = sync.OnceValue(knight.NewTable)

// A router holds a knight pair.
type router struct {
	table *knight.Table
	path  []image.Point
}

func (s *Solver) loadRoute() error {
	s.facts |= hasRoute
	s.table = knightTable()
	return nil
}

func (s *Solver) routeStatus() string { return "reachable" }

func (s *Solver) fillFrom(c *Cell) { s.setPlain(c, Text, square.Append(s.text, s.rec.Route.From)) }

func (s *Solver) fillTo(c *Cell) { s.setPlain(c, Text, square.Append(s.text, s.rec.Route.To)) }

func (s *Solver) fillDistance(c *Cell) { c.setInt(s.table.Distance(s.rec.Route.From, s.rec.Route.To)) }

func (s *Solver) fillPath(c *Cell) {
	s.path = s.table.AppendPath(s.path[:0], s.rec.Route.From, s.rec.Route.To)
	list := s.text
	for _, at := range s.path {
		list = square.Append(s.nextItem(list), at)
	}
	s.setPlain(c, List, list)
}

func (s *Solver) fillPathCount(c *Cell) {
	s.setPlain(c, Text, strconv.AppendInt(s.text, int64(s.table.CountPaths(s.rec.Route.From, s.rec.Route.To)), 10))
}
