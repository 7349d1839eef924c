package rules

// The twins in Go, for the tests that hold the kernels to them.

func HasKernels() bool { return hasKernels }

func (p *Position) CountBothWays() (kernel, twin [3]uint64) {
	pack := func(moves int, checkers, danger Bitboard) [3]uint64 {
		return [3]uint64{uint64(moves), uint64(checkers), uint64(danger)}
	}
	return pack(p.countPlainMoves()), pack(p.countPlainMovesInGo())
}
