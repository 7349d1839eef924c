package crosscheck

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func TestScannerBitboardsAndLibraryAgreeOnRandomPositions(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	seen := map[rules.Status]int{}
	for range 12_000 {
		start := rulestest.Scatter(random, 30)
		g, end := Game{Board: start.AppendBoard(nil), Start: &start}, start
		for range random.IntN(4) {
			if moves := end.AppendMoves(nil); len(moves) > 0 {
				g.Moves = append(g.Moves, moves[random.IntN(len(moves))])
				end.Play(g.Moves[len(g.Moves)-1])
			}
		}
		g.Shown = random.IntN(len(g.Moves) + 1)
		if err := Check(g); err != nil {
			t.Fatalf("%s: %v", start.FEN(), err)
		}
		seen[end.Status()]++
	}
	if len(seen) != 4 {
		t.Errorf("the positions do not cover every status: %v", seen)
	}
}

func TestAMisreadBoardIsCaught(t *testing.T) {
	var p rules.Position
	if _, err := p.SetFEN([]byte("4k3/8/8/8/8/8/8/4K2R w"), false); err != nil {
		t.Fatal(err)
	}
	if err := Check(Game{Board: []byte("4k3/8/8/8/8/8/8/4K2Q"), Start: &p}); err == nil || !strings.Contains(err.Error(), "4K2Q") {
		t.Errorf("got %v, want both boards", err)
	}
}
