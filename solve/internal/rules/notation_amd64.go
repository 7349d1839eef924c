//go:build !purego

package rules

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// appendPlainSAN is a shortcut for AppendSANLine, through the first moves of line that need no origin and are no castling, promotion or
// en passant. It appends a space after each. It gives next, which may be p, the men and the turn that follow, and returns the other moves.
func (p *Position) appendPlainSAN(dst []byte, line []Move, next *Position) ([]byte, []Move) {
	if cpulevel.Current == cpulevel.Portable {
		*next = *p
		return dst, line
	}
	dst = slices.Grow(dst, len("Qxe4+ ")*len(line))
	moves, length := writeSANAVX2(dst[len(dst):cap(dst)], p, line, next, &sanFirsts)
	return dst[:len(dst)+length], line[moves:]
}

//go:noescape
func writeSANAVX2(room []byte, p *Position, line []Move, next *Position, firsts *[King + 1][8]byte) (moves, length int)

// sanFirsts has the letter that a move may start with, by its role and the file that it leaves.
var sanFirsts = [King + 1][8]byte{
	[8]byte([]byte("abcdefgh")), [8]byte([]byte("NNNNNNNN")), [8]byte([]byte("BBBBBBBB")),
	[8]byte([]byte("RRRRRRRR")), [8]byte([]byte("QQQQQQQQ")), [8]byte([]byte("KKKKKKKK")),
}
