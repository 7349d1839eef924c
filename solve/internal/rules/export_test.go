package rules

// CountPlainMoves returns all that a counting kernel finds.
func (p *Position) CountPlainMoves() [3]uint64 {
	moves, checkers, danger := p.countPlainMoves()
	return [3]uint64{uint64(moves), uint64(checkers), uint64(danger)}
}

// ParseByteByByte reads a FEN with no shortcut. A position that is refused is zero.
func ParseByteByByte(fen []byte, chess960 bool) (p Position, faults Faults) {
	length, ok := p.setBoard(fen)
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

// KernelReadsAll reports whether a kernel needs no help with fen.
func KernelReadsAll(fen []byte) bool {
	_, whole := new(Position).setUsualFEN(fen, false)
	return whole
}
