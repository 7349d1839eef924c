package grade

import (
	"fmt"
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/knight"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// These put a subject into words, for a prompt.

func describe(dst []byte, a *analysis.Analysis, hidesTurn bool) []byte {
	switch {
	case a.Kind == subject.Route:
		return describeRoute(dst, a)
	case hidesTurn && a.Kind.Playable():
		return fmt.Appendf(dst, "A chess position has the FEN %s. ", a.Position.FEN())
	case !a.Scanned:
		return fmt.Appendf(dst, "In the chess position with the FEN %s, %s is to move. ", a.Position.FEN(), a.Turn())
	}
	b := a.Squares()
	var men [2][]string
	for i, man := range b.Men {
		if side := 0; man != 0 {
			if attack.IsBlack(man) {
				side = 1
			}
			men[side] = append(men[side], "a "+b.NameMan(b.Point(i)))
		}
	}
	for side := range men {
		if men[side] == nil {
			men[side] = []string{"no men"}
		}
	}
	return fmt.Appendf(dst, "On a chess board of %d files and %d ranks, white has %s, and black has %s. It is %s's move. ",
		b.Size.X, b.Size.Y, list.Series(men[0], "and"), list.Series(men[1], "and"), a.Turn())
}

func describeRoute(dst []byte, a *analysis.Analysis) []byte {
	r := a.Record.Route
	if r.Infinite {
		dst = append(dst, "On a chess board without edges, "...)
	} else {
		corner := square.Name(r.Board.Sub(image.Pt(1, 1)))
		dst = fmt.Appendf(dst, "On a chess board of %d files and %d ranks (a1 to %s), ", r.Board.X, r.Board.Y, corner)
	}
	if r.Leaper == knight.Leap {
		dst = append(dst, "a knight"...)
	} else {
		dst = fmt.Appendf(dst, "a piece that leaps %d squares one way and %d the other", r.Leaper.X, r.Leaper.Y)
	}
	dst = fmt.Appendf(dst, " stands on %s. ", a.AppendRouteSquare(nil, r.From))
	if blocked := a.Barred(); len(blocked) > 0 {
		dst = fmt.Appendf(dst, "It may not land on %s. ", list.Series(square.Names(blocked), "or"))
	}
	return dst
}
