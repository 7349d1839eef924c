package rules

import "bytes"

// CountPlainMoves returns all that a counting kernel finds.
func (p *Position) CountPlainMoves() [3]uint64 {
	moves, checkers, danger := p.countPlainMoves()
	return [3]uint64{uint64(moves), uint64(checkers), uint64(danger)}
}

// ParseByteByByte reads a FEN with no shortcut. A position that is refused is zero.
func ParseByteByByte(fen []byte, chess960 bool) (p Position, faults Faults) {
	length, ok := p.setBoardSlowly(fen)
	p.fullmove, p.chess960 = 1, chess960
	if kings := p.roles[King]; !ok || (kings & p.us).Many() || (kings & p.them).Many() {
		return Position{}, 0
	}
	faults, err := p.setFields(fen[min(length+1, len(fen)):])
	if king := p.roles[King] & p.them; err != nil || king != 0 && p.Attackers(king.First(), p.turn, p.Occupied()) != 0 {
		return Position{}, 0
	}
	return p, faults
}

func (p *Position) setBoardSlowly(fen []byte) (length int, ok bool) {
	board, _, _ := bytes.Cut(fen, []byte{' '})
	ranks := bytes.Split(board, []byte{'/'})
	for i, rank := range ranks {
		file := 0
		for _, c := range rank {
			man := bytes.IndexByte([]byte("PNBRQKpnbrqk"), c)
			switch {
			case '1' <= c && c <= '8':
				file += int(c - '0')
			case man < 0:
				return 0, false
			default:
				bit := SquareAt(file&7, 7-i&7).Bit()
				p.roles[man%6] |= bit
				*[]*Bitboard{&p.us, &p.them}[man/6] |= bit
				file++
			}
		}
		if file != 8 {
			return 0, false
		}
	}
	return len(board), len(ranks) == 8
}

// KernelReadsAll reports whether a kernel needs no help with fen.
func KernelReadsAll(fen []byte) bool {
	_, whole := new(Position).setUsualFEN(fen, false)
	return whole
}
