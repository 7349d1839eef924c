//go:build !amd64 || purego

package rules

func fillKernelTables() {}

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	return p.countPlainMovesInGo()
}

func (p *Position) countAfterEach(moves []Move) int { return p.countAfterEachInGo(moves) }

func (p *Position) setUsualFEN([]byte, bool) (length int, whole bool) { return 0, false }

func (p *Position) playPlain(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	return p.playPlainInGo(room, line, afterFirst)
}

func (p *Position) writePlainSAN([]byte, []Move, *Position) (moves, length int) { return 0, 0 }

// AppendBoard appends the FEN's first field to dst.
func (p *Position) AppendBoard(dst []byte) []byte { return p.appendBoardInGo(dst) }
