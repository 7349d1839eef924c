package rules

// The twins in Go, for the tests that hold the kernels to them.

func (p *Position) CountBothWays() (kernel, twin [3]uint64) {
	pack := func(moves int, checkers, danger Bitboard) [3]uint64 {
		return [3]uint64{uint64(moves), uint64(checkers), uint64(danger)}
	}
	return pack(p.countPlainMoves()), pack(p.countPlainMovesInGo())
}

// SetFENBothWays parses with every shortcut, and with none. A position that is refused is zero.
func SetFENBothWays(fen []byte) (quick, plain Position) {
	if _, err := quick.SetFEN(fen, false); err != nil {
		quick = Position{}
	}
	length, ok := plain.setBoardInGo(fen)
	plain.fullmove = 1
	if kings := plain.roles[King]; !ok || (kings & plain.us).Many() || (kings & plain.them).Many() {
		return quick, Position{}
	}
	if _, err := plain.setFields(fen[min(length+1, len(fen)):]); err != nil || plain.exposed() {
		plain = Position{}
	}
	return quick, plain
}
