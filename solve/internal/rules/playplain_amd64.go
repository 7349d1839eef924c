//go:build !purego

package rules

import "github.com/puzzlemill/puzzlemill/internal/base/cpulevel"

func (p *Position) playPlain(room []Move, line []byte) (moves, length int) {
	if cpulevel.Current == cpulevel.Portable {
		return p.playPlainInGo(room, line)
	}
	return playPlainAVX2(p, room, line, &squareBits)
}

//go:noescape
func playPlainAVX2(p *Position, room []Move, line []byte, bits *[64]Bitboard) (moves, length int)

var squareBits = func() (bits [64]Bitboard) {
	for sq := range Square(64) {
		bits[sq] = sq.Bit()
	}
	return bits
}()
