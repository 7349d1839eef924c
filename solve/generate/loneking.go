package generate

import (
	"context"
	"image"
	"math/rand/v2"

	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// loneKingRecipe scatters white men around a black king until the status is the slot's.
func loneKingRecipe(o Options) recipe {
	return recipe{chunk: 32, tries: 100_000, newMaker: func(context.Context) maker {
		var b attack.Board
		return func(slot int, random *rand.Rand) string {
			const mostMen, reach = 8, 7
			b.Reset(o.Board)
			b.BlackToMove = true
			king := image.Pt(random.IntN(o.Board.X), random.IntN(o.Board.Y))
			near := image.Rectangle{Min: king, Max: king.Add(image.Pt(1, 1))}.Inset(-reach).Intersect(image.Rectangle{Max: o.Board})
			for range 1 + random.IntN(mostMen) {
				at, man := near.Min.Add(image.Pt(random.IntN(near.Dx()), random.IntN(near.Dy()))), "PNBRQ"[random.IntN(5)]
				if man != 'P' || at.Y > 0 && at.Y < o.Board.Y-1 {
					b.Put(at, man)
				}
			}
			b.Put(king, 'k')
			checkers, want := b.AppendAttackers(nil, king, false), rules.Status(slot%4)
			wantsCheck, wantsNoEscape := want == rules.Check || want == rules.Checkmate, want >= rules.Stalemate
			if len(checkers) > 1 || (len(checkers) > 0) != wantsCheck || (len(b.AppendEscapes(nil)) == 0) != wantsNoEscape {
				return ""
			}
			b.Put(king, 'K') // a K with no black men is the black king
			return spellDiagram(&b)
		}
	}}
}

// spellDiagram ends with a line break, which makes the empty line between diagrams.
func spellDiagram(b *attack.Board) string {
	var text []byte
	for y := b.Size.Y - 1; y >= 0; y-- {
		for x := range b.Size.X {
			text = append(text, max(b.At(image.Pt(x, y)), '.'))
		}
		text = append(text, '\n')
	}
	return string(text)
}
