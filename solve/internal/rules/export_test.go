package rules

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
)

// CountPlainMoves returns all that a counting kernel finds.
func (p *Position) CountPlainMoves() [3]uint64 {
	moves, checkers, danger := p.countPlainMoves()
	return [3]uint64{uint64(moves), uint64(checkers), uint64(danger)}
}

// ParseByteByByte reads a FEN with no shortcut. A position that is refused is zero.
func ParseByteByByte(fen []byte, chess960 bool) (p Position, faults Faults) {
	field := board.Field(fen)
	men, err := board.Decode(field)
	p.setMen(men)
	p.fullmove, p.chess960 = 1, chess960
	if kings := p.roles[King]; err != nil || (kings & p.us).Many() || (kings & p.them).Many() {
		return Position{}, 0
	}
	faults, err = p.setFields(fen[min(len(field)+1, len(fen)):])
	if king := p.roles[King] & p.them; err != nil || king != 0 && p.Attackers(king.First(), p.turn, p.Occupied()) != 0 {
		return Position{}, 0
	}
	return p, faults
}

func (p *Position) setMen(men board.Men) {
	for sq := range Square(64) {
		if man := strings.IndexByte("PNBRQKpnbrqk", men[sq]); man >= 0 {
			p.roles[man%6] |= sq.Bit()
			*[]*Bitboard{&p.us, &p.them}[man/6] |= sq.Bit()
		}
	}
}

// KernelReadsAll reports whether a kernel needs no help with fen.
func KernelReadsAll(fen []byte) bool {
	_, whole := new(Position).setUsualFEN(fen, false)
	return whole
}
