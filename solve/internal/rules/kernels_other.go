//go:build !amd64 || purego

package rules

func fillKernelTables() {}

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	return p.countPlainMovesInGo()
}

// CountReplies returns the number of legal answers to all legal moves: the leaves two plies down.
func (p *Position) CountReplies() int { return p.countRepliesInGo() }

func (p *Position) setUsualFEN([]byte, bool) (length int, whole bool) { return 0, false }

// PlayPlain plays moves from the start of line for as long as they are plain and legal, and fit in room. It returns how many
// they are, and their length with a space after each. If afterFirst is not nil, it gets the position after the first of them.
func (p *Position) PlayPlain(room []Move, line []byte, afterFirst *Position) (moves, length int) {
	return p.playPlainInGo(room, line, afterFirst)
}

func (p *Position) appendPlainSAN(dst []byte, line []Move, next *Position) ([]byte, []Move) {
	*next = *p
	return dst, line
}

// AppendBoard appends the FEN's first field to dst.
func (p *Position) AppendBoard(dst []byte) []byte { return p.appendBoardInGo(dst) }
