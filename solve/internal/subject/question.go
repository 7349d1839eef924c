package subject

import (
	"fmt"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// AppendQuestion appends the subject as one line of our own writing, the same for every spelling of it.
func (s *Subject) AppendQuestion(dst []byte) []byte {
	switch {
	case s.Kind == Route:
		return s.appendRouteQuestion(dst)
	case s.Kind.Playable():
		return s.Position.AppendFEN(dst)
	}
	for i, man := range s.board.Men {
		if man != 0 {
			dst = append(square.Append(append(dst, man), s.board.Point(i)), ' ')
		}
	}
	return fmt.Appendf(dst, "board=%dx%d", s.board.Size.X, s.board.Size.Y)
}

func (s *Subject) appendRouteQuestion(dst []byte) []byte {
	r := s.Record.Route
	dst = s.AppendRouteSquare(append(s.AppendRouteSquare(dst, r.From), ' '), r.To)
	if r.Infinite {
		return append(dst, " board=infinite"...)
	}
	blocked := slices.Clone(r.Blocked)
	slices.SortFunc(blocked, func(p, q image.Point) int { return (p.Y-q.Y)*r.Board.X + p.X - q.X })
	dst = square.AppendOptions(dst, r.Board, r.Leaper, slices.Compact(blocked))
	if r.AvoidAttacked {
		dst = append(dst, " avoid=attacked"...)
	}
	if len(s.Record.FEN) > 0 {
		dst = s.Position.AppendFEN(append(dst, " on "...))
	}
	return dst
}
