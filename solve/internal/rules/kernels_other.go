//go:build !amd64 || purego

package rules

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	return p.countPlainMovesInGo()
}

func (p *Position) setBoard(fen []byte) (length int, ok bool) { return p.setBoardInGo(fen) }
