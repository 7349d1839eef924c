//go:build !purego

package rules

import "github.com/puzzlemill/puzzlemill/internal/base/cpulevel"

func (p *Position) countPlainMoves() (moves int, checkers, danger Bitboard) {
	switch cpulevel.Current {
	case cpulevel.AVX512:
		return countAVX512(p, &eightLanesBySide[p.turn&1])
	case cpulevel.AVX2:
		return countAVX2(p, &fourLanesBySide[p.turn&1])
	}
	return p.countPlainMovesInGo()
}

//go:noescape
func countAVX512(p *Position, t *eightLaneTables) (moves int, checkers, danger Bitboard)

//go:noescape
func countAVX2(p *Position, t *fourLaneTables) (moves int, checkers, danger Bitboard)

// eightLanes holds one value for each of eight directions. Opposite ones are neighbours: N S E W NE SW NW SE.
type eightLanes [8]Bitboard

// eightLaneTables are the constants of countAVX512 for one side to move.
type eightLaneTables struct {
	step, step2, step4 eightLanes // the rotation of one, two and four steps
	onBoard            eightLanes // where a step may land without having wrapped round
	jump, jumpOnBoard  eightLanes // the same for a knight
	straight           eightLanes // all ones in the lanes of a rook
	push, thirdRank    eightLanes // all ones, and the third rank, in the lane of our pawns' step
	ourTake, theirTake eightLanes // all ones in the lanes in which pawns capture
	lastRanks, one     eightLanes
}

var eightLanesBySide = func() (tables [2]eightLaneTables) {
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

// fourLaneTables are the constants of countAVX2 for one side to move.
type fourLaneTables struct {
	step, step2, step4     fourLanes // the shift of one, two and four steps
	onBoardUp, onBoardDown fourLanes // where a step may land without having wrapped round
	pawnUp, pawnDown       fourLanes // the shift of our pawns' moves, or one that leaves nothing
	push, thirdRank, take  fourLanes // where our pawns may land, in the lanes of those moves
	theirTakeUp            fourLanes // all ones in the lanes in which their pawns capture
	theirTakeDown          fourLanes
	lastRanks              fourLanes
}

var fourLanesBySide = func() [2]fourLaneTables {
	white := fourLaneTables{
		step: fourLanes{8, 1, 9, 7}, step2: fourLanes{16, 2, 18, 14}, step4: fourLanes{32, 4, 36, 28},
		onBoardUp: fourLanes{Everywhere, ^FileA, ^FileA, ^FileH}, onBoardDown: fourLanes{Everywhere, ^FileH, ^FileH, ^FileA},
		pawnUp: fourLanes{8, 64, 9, 7}, pawnDown: fourLanes{64, 64, 64, 64},
		push: fourLanes{Everywhere}, thirdRank: fourLanes{thirdRanks[White]}, take: fourLanes{2: ^FileA, ^FileH},
		theirTakeDown: fourLanes{2: Everywhere, Everywhere},
		lastRanks:     fourLanes{Rank1 | Rank8, 0, Rank1 | Rank8, Rank1 | Rank8},
	}
	black := white
	black.pawnUp, black.pawnDown = white.pawnDown, white.pawnUp
	black.theirTakeUp, black.theirTakeDown = white.theirTakeDown, white.theirTakeUp
	black.thirdRank, black.take = fourLanes{thirdRanks[Black]}, fourLanes{2: ^FileH, ^FileA}
	return [2]fourLaneTables{white, black}
}()
