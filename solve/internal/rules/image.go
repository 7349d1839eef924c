package rules

import "math/bits"

// An Image is a way to turn a position into one that plays alike. A square's image is its number with these bits flipped.
type Image uint8

// The images. The zero Image is the position itself, and the two may be joined.
const (
	Mirrored Image = 7  // the files are in reverse
	Swapped  Image = 56 // the ranks are in reverse, and the colours exchanged
)

// Square returns the image of a square.
func (i Image) Square(sq Square) Square { return sq ^ Square(i) }

// Squares returns the image of a set.
func (i Image) Squares(b Bitboard) Bitboard {
	if i&Mirrored != 0 {
		b = Bitboard(bits.ReverseBytes64(bits.Reverse64(uint64(b))))
	}
	if i&Swapped != 0 {
		b = Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

// Color returns the image of a side.
func (i Image) Color(c Color) Color { return c ^ Color(i>>5) }

// Move returns the image of a move. Castling has no mirror image.
func (i Image) Move(m Move) Move { return m ^ Move(i) ^ Move(i)<<6 }

// Position returns the image of a position. One with castling rights has no mirror image.
func (i Image) Position(p *Position) Position {
	if i == 0 {
		return *p
	}
	image := *p
	for role, men := range &p.roles {
		image.roles[role] = i.Squares(men)
	}
	image.us, image.them, image.castling, image.turn = i.Squares(p.us), i.Squares(p.them), i.Squares(p.castling), i.Color(p.turn)
	if p.enPassant != 0 {
		image.enPassant = i.Square(p.enPassant)
	}
	return image
}

// Each returns the images that a symmetry takes for the same, the position itself first. A symmetry is the join of those that it allows.
func (i Image) Each() (images []Image) {
	for _, image := range []Image{0, Swapped, Mirrored, Swapped | Mirrored} {
		if image&^i == 0 {
			images = append(images, image)
		}
	}
	return images
}

// Standard returns the one image, within a symmetry, that all its images of a position and a line are turned into.
// That has White to move. Splits rest on the choice, so it must never change.
func (i Image) Standard(p *Position, line []Move) (image Image) {
	if p.turn == Black {
		image = i & Swapped
	}
	if i&Mirrored == 0 || p.castling != 0 {
		return image
	}
	other := image | Mirrored
	lower := func(b Bitboard) (Image, bool) {
		ours, theirs := image.Squares(b), other.Squares(b)
		if theirs < ours {
			return other, true
		}
		return image, ours < theirs
	}
	for _, men := range [...]Bitboard{p.us, p.them, p.roles[Pawn], p.roles[Knight], p.roles[Bishop], p.roles[Rook], p.roles[Queen]} {
		if choice, differs := lower(men); differs {
			return choice
		}
	}
	// The board is its own mirror image, which no single square is.
	if p.enPassant != 0 {
		image, _ = lower(p.enPassant.Bit())
		return image
	}
	for _, m := range line {
		if !m.IsNull() {
			image, _ = lower(m.From().Bit())
			break
		}
	}
	return image
}
