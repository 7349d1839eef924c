package rules

import "math/bits"

// A Hash stands for all that decides a position's legal moves, and so not for its
// counters. A table takes its index from one half and keeps the other, so that a
// false match has a chance of 2^-64 whatever its size.
type Hash struct{ Index, Check uint64 }

// Hash returns the position's hash.
func (p *Position) Hash() Hash {
	r := &p.roles
	rights := uint64(p.castling) | uint64(p.enPassant)<<16 | uint64(p.turn)<<24
	a := fold(uint64(r[Pawn]|r[Bishop]|r[Queen])^0x9e3779b97f4a7c15, uint64(r[Knight]|r[Bishop]|r[King])^0xc2b2ae3d27d4eb4f)
	b := fold(uint64(r[Rook]|r[Queen]|r[King])^0x165667b19e3779f9, uint64(p.us)^0xd6e8feb86659fd93) + rights*0x8ebc6af09c88c6e3
	return Hash{fold(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db), a + bits.RotateLeft64(b, 29)}
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}
