//go:build !purego

package rules

import "golang.org/x/sys/cpu"

// hasKernels says whether the assembly can run here. Each kernel has a twin in Go, which tests hold it to.
var hasKernels = cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL &&
	cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasBMI2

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
	if hasKernels {
		return countKernel(p, &lanesBySide[p.turn&1])
	}
	return p.countPlainMovesInGo()
}

//go:noescape
func countKernel(p *Position, t *laneTables) (moves int, checkers, danger Bitboard)
