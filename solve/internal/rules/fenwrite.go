package rules

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// AppendFEN appends the position's six fields to dst. Chess960 rights are
// written as file letters, so that the FEN reads back without a flag.
func (p *Position) AppendFEN(dst []byte) []byte {
	dst = append(p.AppendBoard(dst), ' ', "wb"[p.turn&1], ' ')
	dst = append(p.appendCastling(dst), ' ')
	if p.enPassant == 0 {
		dst = append(dst, '-')
	} else {
		dst = p.enPassant.AppendTo(dst)
	}
	dst = number.Append(append(dst, ' '), int64(p.halfmove))
	return number.Append(append(dst, ' '), int64(p.fullmove))
}

// FEN returns the position's six fields.
func (p *Position) FEN() string { return string(p.AppendFEN(nil)) }

// WithoutCounters cuts the last two fields off text that ends in what AppendFEN has written.
func WithoutCounters(text []byte) []byte {
	for range 2 {
		text = text[:bytes.LastIndexByte(text, ' ')]
	}
	return text
}

// Letters returns the FEN letter on each square, and 0 where it is empty.
func (p *Position) Letters() (letters board.Men) {
	black := p.Side(Black)
	for b := p.Occupied(); b != 0; b = b.Rest() {
		sq := b.First() & 63
		letters[sq] = p.RoleAt(sq).Letter() | byte(black>>sq&1)<<5
	}
	return letters
}

// appendBoardInGo is the fast twin of board.Men.AppendTo.
func (p *Position) appendBoardInGo(dst []byte) []byte {
	letters := p.Letters()
	var text [128]byte
	n := 0
	for rank := 7; rank >= 0; rank-- {
		next := 0 // the first file not yet written
		for b := p.Occupied() >> (8 * rank) & Rank1; b != 0; b = b.Rest() {
			file := int(b.First())
			text[n&127] = '0' + byte(file-next)
			n += min(file-next, 1)
			text[n&127] = letters[(8*rank+file)&63]
			n, next = n+1, file+1
		}
		text[n&127] = '0' + byte(8-next)
		n += min(8-next, 1)
		text[n&127] = '/'
		n++
	}
	return append(dst, text[:n-1]...)
}

func (p *Position) appendCastling(dst []byte) []byte {
	if p.castling == 0 {
		return append(dst, '-')
	}
	for c := White; c <= Black; c++ {
		for b := p.castling & c.HomeRank(); b != 0; b &^= b.Last().Bit() {
			letters := "Q??????K"
			if p.chess960 {
				letters = "ABCDEFGH"
			}
			dst = append(dst, letters[b.Last().File()]|byte(c)<<5)
		}
	}
	return dst
}
