package rules

import "math/bits"

// Hash mixes all that decides the legal moves, and so not the counters. It is
// the same on every machine. Different seeds give independent hashes.
func (p *Position) Hash(seed uint64) uint64 {
	r := &p.roles
	rights := uint64(p.castling) | uint64(p.enPassant)<<16 | uint64(p.turn)<<24
	a := fold(uint64(r[Pawn]|r[Bishop]|r[Queen])^0x9e3779b97f4a7c15^seed, uint64(r[Knight]|r[Bishop]|r[King])^0xc2b2ae3d27d4eb4f)
	b := fold(uint64(r[Rook]|r[Queen]|r[King])^0x165667b19e3779f9, uint64(p.us)^0xd6e8feb86659fd93^seed)
	return fold(fold(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)^rights, 0x8ebc6af09c88c6e3)
}

func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}
