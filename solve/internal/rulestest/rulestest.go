// Package rulestest makes positions for property tests.
package rulestest

import (
	"math/rand/v2"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Scatter returns a playable position of up to most men on random squares. It is
// often odd: a king may be missing, pawns stand anywhere, and rights are claimed at random.
func Scatter(random *rand.Rand, most int) rules.Position {
	for {
		board := []byte(strings.Repeat("1", 64))
		for range random.IntN(most) {
			board[random.IntN(64)] = "PPPNBRQpppnbrq"[random.IntN(14)]
		}
		for side, home := range []int{56, 0} {
			switch random.IntN(12) {
			case 0:
			case 1, 2, 3:
				board[home], board[home+4], board[home+7] = "Rr"[side], "Kk"[side], "Rr"[side]
			default:
				board[random.IntN(64)] = "Kk"[side]
			}
		}
		turn, file := random.IntN(2), random.IntN(7)
		if random.IntN(3) == 0 {
			copy(board[24+8*turn+file:], []string{"pP", "Pp"}[turn])
		}
		var ranks []string
		for rank := range 8 {
			ranks = append(ranks, string(board[8*rank:][:8]))
		}
		fen := strings.Join(ranks, "/") + []string{" w", " b"}[turn] + " KQkq " + "abcdefgh"[file:file+1] + "63"[turn:turn+1]
		var p rules.Position
		if _, err := p.SetFEN([]byte(fen), false); err == nil {
			return p
		}
	}
}
