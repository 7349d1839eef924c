package solve

import (
	"image"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/crosscheck"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

const (
	slowArea = 64 * 64 // a record on a larger board counts as slow

	// On an infinite board, paths are searched for only up to this distance.
	maxInfinitePath = 1_000
	// all_paths ends after this many paths, or once it is this long.
	maxListedPaths = 1_000
	maxListedBytes = 16 << 20
)

var knightTable = sync.OnceValue(knight.NewTable)

// A router holds a knight pair.
type router struct {
	table    *knight.Table
	tabled   bool // the table answers this pair
	search   knight.Search
	searched bool
	corner   image.Point // the square of an infinite board that is a1 to the search
	closed   []image.Point
	path     []image.Point
}

func (s *Solver) loadRoute() error {
	r := s.rec.Route
	s.searched, s.closed = false, s.closed[:0]
	s.tabled = r.Board == image.Pt(8, 8) && r.Leaper == knight.Leap && !r.Infinite && len(r.Blocked)+len(s.rec.FEN) == 0
	switch {
	case s.tabled:
		if s.table == nil {
			s.table = knightTable()
		}
	case r.Infinite:
	case r.Board.X > knight.MaxSide || r.Board.Y > knight.MaxSide:
		return code.TooLarge.Errorf("the board is %dx%d, over the limit of %dx%[3]d for a search", r.Board.X, r.Board.Y, knight.MaxSide)
	case slices.Contains(r.Blocked, r.From):
		return code.BadSquare.Errorf("the start %s is blocked", square.Name(r.From))
	case len(s.rec.FEN) > 0:
		if err := s.loadGame(s.rec.FEN); err != nil {
			return err
		}
		s.closeSquares()
	}
	s.facts = hasRecord | hasRoute
	return nil
}

// closeSquares lists where a knight of the side to move may not land in the position.
func (s *Solver) closeSquares() {
	r, b := s.rec.Route, &s.board
	crosscheck.ToScanner(b, &s.position)
	b.Put(r.From, 0)
	s.closed = append(s.closed, r.Blocked...)
	for i, man := range b.Men {
		at := b.Point(i)
		taken := man != 0 && (at != r.To || b.Friendly(at))
		if at != r.From && (taken || r.AvoidAttacked && b.Attacked(at, !b.BlackToMove)) {
			s.closed = append(s.closed, at)
		}
	}
}

// barredSquares returns all that the knight may not land on.
func (s *Solver) barredSquares() []image.Point {
	if len(s.rec.FEN) > 0 {
		return s.closed
	}
	return s.rec.Route.Blocked
}

// runSearch searches once for the row, and returns the start as the search knows it.
func (s *Solver) runSearch() (from image.Point) {
	r := s.rec.Route
	if !s.searched {
		area := image.Rectangle{Max: r.Board}
		if r.Infinite {
			area = knight.Window(r.From, r.To)
		}
		if area.Dx()*area.Dy() > slowArea {
			s.slow()
		}
		s.searched, s.corner = true, area.Min
		s.search.SetBoard(area.Size(), r.Leaper, s.barredSquares())
		s.search.Run(r.From.Sub(s.corner), r.To.Sub(s.corner))
	}
	return r.From.Sub(s.corner)
}

func (s *Solver) distance() int {
	switch r := s.rec.Route; {
	case s.tabled:
		return s.table.Distance(r.From, r.To)
	case r.Infinite:
		return knight.InfiniteDistance(r.From, r.To)
	}
	return s.search.Distance(s.runSearch())
}

func (s *Solver) hasPaths() bool {
	distance := s.distance()
	return distance != knight.Unreachable && (!s.rec.Route.Infinite || distance <= maxInfinitePath)
}

// firstPath returns the path of the path column, or nil if it has none.
func (s *Solver) firstPath() []image.Point {
	switch {
	case s.tabled:
		s.path = s.table.AppendPath(s.path[:0], s.rec.Route.From, s.rec.Route.To)
	case !s.hasPaths():
		return nil
	default:
		s.path = s.search.AppendPath(s.path[:0], s.runSearch())
		for i := range s.path {
			s.path[i] = s.path[i].Add(s.corner)
		}
	}
	return s.path
}

func (s *Solver) routeStatus() string {
	if s.distance() == knight.Unreachable {
		return "unreachable"
	}
	return "reachable"
}

func (s *Solver) appendRouteSquare(dst []byte, p image.Point) []byte {
	if s.rec.Route.Infinite {
		return square.AppendXY(dst, p, s.rec.Route.Origin)
	}
	return square.Append(dst, p)
}

// setRouteText is setPlain, but for the commas in the squares of an infinite board.
func (s *Solver) setRouteText(c *Cell, t Type, extended []byte) {
	s.setPlain(c, t, extended)
	c.Plain = !s.rec.Route.Infinite
}

func (s *Solver) fillFrom(c *Cell) {
	s.setRouteText(c, Text, s.appendRouteSquare(s.text, s.rec.Route.From))
}

func (s *Solver) fillTo(c *Cell) {
	s.setRouteText(c, Text, s.appendRouteSquare(s.text, s.rec.Route.To))
}

func (s *Solver) fillDistance(c *Cell) {
	if distance := s.distance(); distance != knight.Unreachable {
		c.setInt(distance)
	}
}

func (s *Solver) fillPath(c *Cell) {
	list := s.text
	for _, at := range s.firstPath() {
		list = s.appendRouteSquare(s.nextItem(list), at)
	}
	if len(list) > len(s.text) {
		s.setRouteText(c, List, list)
	}
}

func (s *Solver) fillPathCount(c *Cell) {
	if s.hasPaths() {
		s.setPlain(c, Text, s.appendPathCount(s.text))
	}
}

func (s *Solver) appendPathCount(dst []byte) []byte {
	return s.search.CountPaths(s.runSearch()).Append(dst, 10)
}

func (s *Solver) fillAllPaths(c *Cell) {
	if !s.hasPaths() {
		return
	}
	s.path = s.search.AppendPath(s.path[:0], s.runSearch())
	list := s.text
	for range maxListedPaths {
		list = s.nextItem(list)
		for _, at := range s.path {
			list = append(s.appendRouteSquare(list, at.Add(s.corner)), '-')
		}
		list = list[:len(list)-1]
		if len(list) > len(s.text)+maxListedBytes || !s.search.NextPath(s.path) {
			break
		}
	}
	s.setRouteText(c, List, list)
}
