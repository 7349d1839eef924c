package rules

import (
	"image"

	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
)

// ToScanner sets b to the same position as p.
func (p *Position) ToScanner(b *attack.Board) {
	b.Reset(image.Pt(8, 8))
	letters := p.Letters()
	copy(b.Men, letters[:])
	b.BlackToMove = p.Turn() == Black
	for rooks := p.CastlingRooks() & p.Us(); rooks != 0; rooks = rooks.Rest() {
		b.CastlingRooks = append(b.CastlingRooks, b.Point(int(rooks.First())))
	}
	if sq, ok := p.EnPassant(); ok {
		b.EnPassant = append(b.EnPassant, b.Point(int(sq)))
	}
}

// Point returns the square as the scanner and the knight search count it.
func (sq Square) Point() image.Point { return image.Pt(sq.File(), sq.Rank()) }
