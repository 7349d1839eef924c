//go:build !purego

package rules

import "github.com/puzzlemill/puzzlemill/internal/avx512"

// lanes holds one value for each of eight directions. Opposite ones are neighbours: N S E W NE SW NW SE.
type lanes [8]Bitboard

// laneTables are the constants of countKernel for one side to move.
type laneTables struct {
	step, step2, step4 lanes // the rotation of one, two and four steps
	onBoard            lanes // where a step may land without having wrapped round
	jump, jumpOnBoard  lanes // the same for a knight
	straight           lanes // all ones in the lanes of a rook
	push, thirdRank    lanes // all ones, and the third rank, in the lane of our pawns' step
	ourTake, theirTake lanes // all ones in the lanes in which pawns capture
	lastRanks, one     lanes
}

var lanesBySide = func() (tables [2]laneTables) {
	landing := func(dx, dy int) (rotation, onBoard Bitboard) {
		onBoard = Rank1 >> max(-dx, 0) << max(dx, 0) & Rank1 * FileA
		return Bitboard(8*dy+dx) & 63, onBoard >> (8 * max(-dy, 0)) << (8 * max(dy, 0))
	}
	all := map[bool]Bitboard{true: Everywhere}
	jumps := [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
	for c := range tables {
		t, forward := &tables[c], 1-2*c
		for i, d := range [8][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}} {
			t.step[i], t.onBoard[i] = landing(d[0], d[1])
			t.step2[i], t.step4[i] = 2*t.step[i], 4*t.step[i]
			t.jump[i], t.jumpOnBoard[i] = landing(jumps[i][0], jumps[i][1])
			t.straight[i], t.push[i] = all[d[0]*d[1] == 0], all[d == [2]int{0, forward}]
			t.ourTake[i], t.theirTake[i] = all[d[0] != 0 && d[1] == forward], all[d[0] != 0 && d[1] == -forward]
			t.thirdRank[i], t.lastRanks[i], t.one[i] = t.push[i]&thirdRanks[c], Rank1|Rank8, 1
		}
	}
	return tables
}()

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	if avx512.Available {
		return countKernel(p, &lanesBySide[p.turn&1])
	}
	return p.countPlainMovesInGo()
}

//go:noescape
func countKernel(p *Position, t *laneTables) (moves int, checkers, danger Bitboard)

// boardTables are the constants of boardKernel, each with a byte for every lane.
type boardTables struct {
	run          [128]byte // by letter: one bit for each of its squares
	code         [128]byte // by letter: a bit for the role, and bit 6 or 7 for the colour
	space, slash [64]byte
	bits         [8][64]byte
}

var boardLanes = func() (t boardTables) {
	for n := range 8 {
		t.run['1'+n] = 2<<n - 1
	}
	for role := Pawn; role <= King; role++ {
		for c := White; c <= Black; c++ {
			letter := role.Letter() | byte(c)<<5
			t.run[letter], t.code[letter] = 1, 1<<role|1<<(6+c)
		}
	}
	for i := range 64 {
		t.space[i], t.slash[i] = ' ', '/'
		for bit := range t.bits {
			t.bits[bit][i] = 1 << bit
		}
	}
	return t
}()

func (p *Position) setBoard(fen []byte) (length int, ok bool) {
	if avx512.Available {
		if length = boardKernel(p, fen, &boardLanes); length > 0 {
			return length, true
		}
	}
	return p.setBoardInGo(fen)
}

//go:noescape
func boardKernel(p *Position, fen []byte, t *boardTables) (length int)
