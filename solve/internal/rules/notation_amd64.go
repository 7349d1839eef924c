//go:build !purego

package rules

// writePlainSAN is a shortcut for AppendSANLine, through the first moves of line that need no origin and are no castling, promotion
// or en passant. It writes them past the end of dst, with a space after each. It gives next, which may be p, the men and the turn
// that follow. It needs AVX2, and room for longestPlainSAN for each move.
func (p *Position) writePlainSAN(dst []byte, line []Move, next *Position) (moves, length int) {
	return writeSANAVX2(dst, p, line, next, &sanFirsts)
}

//go:noescape
func writeSANAVX2(dst []byte, p *Position, line []Move, next *Position, firsts *[King + 1][8]byte) (moves, length int)

// sanFirsts has the letter that a move may start with, by its role and the file that it leaves.
var sanFirsts = [King + 1][8]byte{
	[8]byte([]byte("abcdefgh")), [8]byte([]byte("NNNNNNNN")), [8]byte([]byte("BBBBBBBB")),
	[8]byte([]byte("RRRRRRRR")), [8]byte([]byte("QQQQQQQQ")), [8]byte([]byte("KKKKKKKK")),
}
