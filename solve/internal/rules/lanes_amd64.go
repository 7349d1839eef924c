//go:build !purego

package rules

// fourLanes holds one value for each of four directions: N E NE NW going up the board, or S W SW SE going down.
type fourLanes [4]Bitboard

// squareLanes are what the AVX2 kernels know of a square. They rely on its size: see squareLanesShift.
type squareLanes struct {
	up, down fourLanes // the rays on an empty board
	// leaps has, for a king of each colour, where a pawn, a knight and a king attack it from.
	leaps [2]fourLanes
}

// lanesBySquare ends with an empty entry, which is where TZCNT finds a man that is missing.
var lanesBySquare [65]squareLanes

// squareBits has each square as a set, for a kernel to load into every lane.
var squareBits [64]Bitboard

// lanesByRole has all ones in the lane of a Position's two registers that holds the role.
var lanesByRole [NoRole][2]fourLanes

func fillKernelTables() {
	fillPlainCastlings()
	for role := range NoRole {
		lanesByRole[role][role/4][role%4] = Everywhere
	}
	for sq := range Square(64) {
		squareBits[sq] = sq.Bit()
		g, lanes := &geometry[sq], &lanesBySquare[sq]
		for i, line := range [4]Bitboard{g.file, g.rank, g.diagonal, g.antidiagonal} {
			lanes.up[i], lanes.down[i] = line&-sq.Bit(), line&(sq.Bit()-1)
		}
		for c, pawn := range g.pawn {
			lanes.leaps[c] = fourLanes{pawn, g.knight, g.king}
		}
	}
}

// byteLanes is a constant with a byte in each lane.
type byteLanes [32]byte

// repeated fills the lanes with a pattern. One of 16 bytes is a table for VPSHUFB.
func repeated(pattern string) (lanes byteLanes) {
	for i := range lanes {
		lanes[i] = pattern[i%len(pattern)]
	}
	return lanes
}
