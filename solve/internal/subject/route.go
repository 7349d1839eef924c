package subject

import (
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
)

// A route is a knight pair. Its ends and board are in the Record.
type route struct {
	Standard bool          // it is a knight on the empty 8x8 board
	closed   []image.Point // on a position
}

func (s *Subject) loadRoute() error {
	r, fen := s.Record.Route, s.Record.FEN
	if r == nil {
		return code.BadRecord.Errorf("the knight pair has no Route")
	}
	isFreeKnight := r.Leaper == knight.Leap && len(r.Blocked)+len(fen) == 0
	isWithin8x8 := r.Board == image.Pt(8, 8) && !r.Infinite && uint(r.From.X|r.From.Y|r.To.X|r.To.Y) < 8
	s.Standard = isFreeKnight && isWithin8x8
	if r.Infinite && (!isFreeKnight || r.AvoidAttacked) {
		return code.BadRecord.Errorf("an infinite board takes only the knight's leap of 1,2, with no blocked squares and no position")
	}
	if s.Standard || r.Infinite {
		s.Kind = Route
		return nil
	}
	if err := checkBoard(r, len(fen) > 0); err != nil {
		return err
	}
	if len(fen) > 0 {
		if err := s.loadGame(fen); err != nil {
			return err
		}
		s.closeSquares()
	}
	s.Kind = Route
	return nil
}

// checkBoard also refuses what only a Route that was built by hand can have.
func checkBoard(r *reader.Route, onPosition bool) error {
	isOff := func(p image.Point) bool { return !square.On(p, r.Board) }
	isBadBoard := min(r.Board.X, r.Board.Y) < 1 || onPosition && r.Board != image.Pt(8, 8)
	isBadLeap := min(r.Leaper.X, r.Leaper.Y) < 0 || r.Leaper == image.Point{}
	switch {
	case r.Board.X > knight.MaxSide || r.Board.Y > knight.MaxSide:
		return code.TooLarge.Errorf("the board is %dx%d, over the limit of %dx%[3]d for a search", r.Board.X, r.Board.Y, knight.MaxSide)
	case isBadBoard || isBadLeap:
		return code.BadRecord.Errorf("the route has the board %dx%d and the leaper %d,%d", r.Board.X, r.Board.Y, r.Leaper.X, r.Leaper.Y)
	case isOff(r.From) || isOff(r.To) || slices.ContainsFunc(r.Blocked, isOff):
		return code.BadSquare.Errorf("a square of the route is off the %dx%d board", r.Board.X, r.Board.Y)
	case slices.Contains(r.Blocked, r.From):
		return code.BadSquare.Errorf("the start %s is blocked", square.Name(r.From))
	}
	return nil
}

// closeSquares lists where a knight of the side to move may not land in the position.
func (s *Subject) closeSquares() {
	r, b := s.Record.Route, &s.board
	s.Position.ToScanner(b)
	b.Put(r.From, 0)
	s.closed = append(s.closed[:0], r.Blocked...)
	for i, man := range b.Men {
		at := b.Point(i)
		taken := man != 0 && (at != r.To || b.Friendly(at))
		if at != r.From && (taken || r.AvoidAttacked && b.Attacked(at, !b.BlackToMove)) {
			s.closed = append(s.closed, at)
		}
	}
}

// Barred returns all that the knight may not land on.
func (s *Subject) Barred() []image.Point {
	if len(s.Record.FEN) > 0 {
		return s.closed
	}
	return s.Record.Route.Blocked
}

// AppendRouteSquare appends a square of the route's board, which has no names if it is infinite.
func (s *Subject) AppendRouteSquare(dst []byte, p image.Point) []byte {
	if s.Record.Route.Infinite {
		return square.AppendXY(dst, p, s.Record.Route.Origin)
	}
	return square.Append(dst, p)
}
