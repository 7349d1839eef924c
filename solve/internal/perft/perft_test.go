package perft_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func position(t *testing.T, fen string) *rules.Position {
	t.Helper()
	p := new(rules.Position)
	_, err := p.SetFEN([]byte(fen), false)
	testkit.Must(t, err)
	return p
}

// The counts are the well-known ones of the Chess Programming Wiki.
func TestCountsDependOnNeitherCoresNorTable(t *testing.T) {
	for _, c := range []struct{ cores, bytes int }{{1, 0}, {3, 16}, {3, 1 << 20}} {
		counter := perft.NewCounter(c.cores, c.bytes)
		for fen, counts := range map[string][]int64{
			rules.StartFEN: {20, 400, 8902, 197281, 4865609},
			"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -": {48, 2039, 97862, 4085603},
			"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -":                            {14, 191, 2812, 43238, 674624, 11030083},
			"R5k1/5ppp/8/8/8/8/8/K7 b":                                         {0, 0, 0, 0}, // mated
		} {
			for i, want := range counts {
				if got := perft.Total(counter.Divide(t.Context(), nil, position(t, fen), i+1)); got != want {
					t.Errorf("%+v: %s at depth %d: got %d, want %d", c, fen, i+1, got, want)
				}
			}
		}
	}
}

func TestDivideAppendsEachMovesOwnCountInTextOrder(t *testing.T) {
	counter, p := perft.NewCounter(2, 0), position(t, "4k3/1P6/8/8/8/8/8/R3K2R w KQ")
	branches := counter.Divide(t.Context(), []perft.Branch{{Leaves: -1}}, p, perft.DeepFrom)
	var moves []string
	for _, b := range branches[1:] {
		next := *p
		next.Play(b.Move)
		if want := perft.Total(counter.Divide(t.Context(), nil, &next, perft.DeepFrom-1)); b.Leaves != want {
			t.Errorf("%s: got %d, want %d", p.UCI(b.Move), b.Leaves, want)
		}
		moves = append(moves, p.UCI(b.Move))
	}
	// The rooks have 10 and 9 moves, the king 7 and the pawn 4.
	if branches[0].Leaves != -1 || len(moves) != 30 || !slices.IsSorted(moves) {
		t.Errorf("got %v after %v", moves, branches[0])
	}
}

// A countdown is cancelled from its third look on, which is in the middle of a subtree.
type countdown struct {
	context.Context
	looks atomic.Int64
}

func (c *countdown) Err() error {
	if c.looks.Add(1) < 3 {
		return nil
	}
	return context.Canceled
}

func TestACancelledCountStopsAndSpoilsNoLaterOne(t *testing.T) {
	const leaves = 178633661
	counter, p := perft.NewCounter(2, 4<<20), position(t, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -")
	ctx := &countdown{Context: t.Context()}
	if got := perft.Total(counter.Divide(ctx, nil, p, 7)); got >= leaves {
		t.Errorf("it went on to count %d", got)
	}
	if got := perft.Total(counter.Divide(t.Context(), nil, p, 7)); got != leaves {
		t.Errorf("got %d, want %d", got, leaves)
	}
}
