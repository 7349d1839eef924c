// Package attack owns the array-based attack scanner. It walks rays square by
// square, so it answers on a board of any size, and it shares no code with the
// bitboards that it is checked against.
package attack

import (
	"bytes"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// A Board is a position of any size. A side has one king at most.
type Board struct {
	Size image.Point
	// Men holds a FEN letter, or 0, for each square in the order a1, b1 ...
	Men         []byte
	BlackToMove bool

	// Only an 8x8 board from a FEN has these rights.
	CastlingRooks []image.Point
	EnPassant     []image.Point // one square at most
}

// Reset makes b an empty board with White to move, and keeps its memory.
func (b *Board) Reset(size image.Point) {
	men := slices.Grow(b.Men[:0], size.X*size.Y)[:size.X*size.Y]
	clear(men)
	*b = Board{Size: size, Men: men, CastlingRooks: b.CastlingRooks[:0], EnPassant: b.EnPassant[:0]}
}

// Standard reports whether b is 8x8.
func (b *Board) Standard() bool { return b.Size == image.Pt(8, 8) }

// Has reports whether p lies on the board.
func (b *Board) Has(p image.Point) bool { return square.On(p, b.Size) }

// At returns the letter on p, or 0 if p is empty or off the board.
func (b *Board) At(p image.Point) byte {
	if !b.Has(p) {
		return 0
	}
	return b.Men[b.Index(p)]
}

// Put sets the letter on p; 0 empties it.
func (b *Board) Put(p image.Point, letter byte) { b.Men[b.Index(p)] = letter }

// Index returns the place of p in Men.
func (b *Board) Index(p image.Point) int { return p.Y*b.Size.X + p.X }

// Point is the inverse of Index.
func (b *Board) Point(index int) image.Point { return image.Pt(index%b.Size.X, index/b.Size.X) }

// King returns the square of one side's king, if it has one.
func (b *Board) King(black bool) (image.Point, bool) {
	i := bytes.IndexByte(b.Men, Letter('K', black))
	return b.Point(i), i >= 0
}

// IsBlack reports whether a letter is that of a black man.
func IsBlack(letter byte) bool { return letter&0x20 != 0 }

// Role returns a man's letter in upper case.
func Role(letter byte) byte { return letter &^ 0x20 }

// Letter returns the letter of a role for one side.
func Letter(role byte, black bool) byte {
	if black {
		return role | 0x20
	}
	return role
}

// sortSquares puts squares into the order a1, b1 ...
func (b *Board) sortSquares(squares []image.Point) {
	slices.SortFunc(squares, func(p, q image.Point) int { return b.Index(p) - b.Index(q) })
}

var roleNames = map[byte]string{'P': "pawn", 'N': "knight", 'B': "bishop", 'R': "rook", 'Q': "queen", 'K': "king"}

// RoleName names a man's role, as "bishop".
func RoleName(letter byte) string { return roleNames[Role(letter)] }

// NameMan names the man on a square, as "bishop on b6".
func (b *Board) NameMan(at image.Point) string { return RoleName(b.At(at)) + " on " + square.Name(at) }
