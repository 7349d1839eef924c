//go:build !amd64 || purego

package rules

const hasKernels = false

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	return p.countPlainMovesInGo()
}
