package rules

import (
	"encoding/binary"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

// A board field's bytes are dropped into a box with a word for each file and a byte for each rank, and
// a ninth word for the slashes. Swapping the words' index with the bits' then makes bitboards of the letters' bits.

const (
	longestBoard = 64 + 7
	slashCount   = 1 << 14
	strangeCount = 1 << 22
)

// boxSteps says how far each byte moves on in the box. Slashes and strangers are counted in higher bits, so that one sum tells all.
var boxSteps = func() (steps [256]uint32) {
	for c := range steps {
		steps[c] = strangeCount
	}
	for role := Pawn; role <= King; role++ {
		steps[role.Letter()], steps[role.Letter()|0x20] = 8, 8
	}
	for n := uint32(1); n <= 8; n++ {
		steps['0'+n] = 8 * n
	}
	steps['/'] = slashCount - 64 - 1
	return steps
}()

// setBoard is the fast twin of board.Decode. It reads the field with White to move, and returns the field's length.
func (p *Position) setBoard(fen []byte) (length int, ok bool) {
	length = len(board.Field(fen))
	if length > longestBoard {
		return length, false
	}
	var box [256]byte
	at, text := uint32(7), fen[:length]
	for ; len(text) > 4; text = text[4:] {
		a, b, c, d := text[0], text[1], text[2], text[3]
		box[byte(at)], at = a, at+boxSteps[a]
		box[byte(at)], at = b, at+boxSteps[b]
		box[byte(at)], at = c, at+boxSteps[c]
		box[byte(at)], at = d, at+boxSteps[d]
	}
	for _, c := range text {
		box[byte(at)], at = c, at+boxSteps[c]
	}
	file := func(i int) uint64 { return binary.LittleEndian.Uint64(box[8*i:]) }
	b0, b4 := swapBits(file(0), file(4), 4, 0x0f)
	b1, b5 := swapBits(file(1), file(5), 4, 0x0f)
	b2, b6 := swapBits(file(2), file(6), 4, 0x0f)
	b3, b7 := swapBits(file(3), file(7), 4, 0x0f)
	b0, b2 = swapBits(b0, b2, 2, 0x33)
	b1, b3 = swapBits(b1, b3, 2, 0x33)
	b4, b6 = swapBits(b4, b6, 2, 0x33)
	b5, b7 = swapBits(b5, b7, 2, 0x33)
	b0, b1 = swapBits(b0, b1, 1, 0x55)
	_, b3 = swapBits(b2, b3, 1, 0x55)
	b4, b5 = swapBits(b4, b5, 1, 0x55)
	b6, _ = swapBits(b6, b7, 1, 0x55)

	// In ASCII, bit 6 marks a letter, bit 5 lower case, bit 4 P Q R, bit 3 K N, bit 1 B K N R, and bit 0 K Q.
	men, pqr, kn, bknr, kq := Bitboard(b6), Bitboard(b4&b6), Bitboard(b3&b6), Bitboard(b1), Bitboard(b0)
	r := &p.roles
	r[Pawn], r[Knight], r[Bishop] = pqr&^(bknr|kq), kn&^kq, men&^(pqr|kn)
	r[Rook], r[Queen], r[King] = pqr&bknr, pqr&kq, kn&kq
	p.us, p.them = men&^Bitboard(b5), men&Bitboard(b5)
	return length, at == 64+7*slashCount && file(8)>>8 == '/'*word.Ones>>8
}

// swapBits exchanges, in every byte, the bits of low that are not in mask with those of high that are.
func swapBits(low, high uint64, distance uint, mask uint64) (uint64, uint64) {
	difference := (low>>distance ^ high) & (mask * word.Ones)
	return low ^ difference<<distance, high ^ difference
}
