package solve

import (
	"fmt"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// appendQuestion appends the row's question as one line of our own writing, the same for every spelling of it.
func (s *Solver) appendQuestion(dst []byte) []byte {
	switch {
	case s.facts&hasRoute != 0:
		return s.appendRouteQuestion(dst)
	case s.facts&hasBitboards != 0:
		return s.position.AppendFEN(dst)
	}
	for i, man := range s.board.Men {
		if man != 0 {
			dst = append(square.Append(append(dst, man), s.board.Point(i)), ' ')
		}
	}
	return fmt.Appendf(dst, "board=%dx%d", s.board.Size.X, s.board.Size.Y)
}

func (s *Solver) appendRouteQuestion(dst []byte) []byte {
	r := s.rec.Route
	dst = s.appendRouteSquare(append(s.appendRouteSquare(dst, r.From), ' '), r.To)
	if r.Infinite {
		return append(dst, " board=infinite"...)
	}
	blocked := slices.Clone(r.Blocked)
	slices.SortFunc(blocked, func(p, q image.Point) int { return (p.Y-q.Y)*r.Board.X + p.X - q.X })
	dst = square.AppendOptions(dst, r.Board, r.Leaper, slices.Compact(blocked))
	if r.AvoidAttacked {
		dst = append(dst, " avoid=attacked"...)
	}
	if len(s.rec.FEN) > 0 {
		dst = s.position.AppendFEN(append(dst, " on "...))
	}
	return dst
}
