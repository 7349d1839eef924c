package replay_test

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/replay"
)

func TestALineIsFollowedUpToItsFirstIllegalMove(t *testing.T) {
	start, isGood := replay.Of([]byte("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"))
	sought, _ := replay.Of([]byte("4k3/8/8/8/8/8/R7/4K3 b - - 9 9"))
	if _, isBadGood := replay.Of([]byte("4k3/9")); !isGood || isBadGood {
		t.Fatalf("a good FEN is taken %t, and a bad one %t", isGood, isBadGood)
	}
	for _, c := range []struct {
		line               string
		plies, metAt       int
		isWhole, endsThere bool
	}{
		{"", 0, 0, false, false},
		{"1. Ra2", 1, 1, true, true},
		{"Ra2 Kd8 Rb2 Ke8 Ra2 Kd8", 6, 5, true, false},
		{"Ra2 Ka1 Rb2", 1, 1, false, false},
		{"Ra3 -- Ra2 --", 4, 3, true, false},
	} {
		got := start.Play([]byte(c.line), &sought)
		if got.Plies != c.plies || got.MetAt != c.metAt || got.IsWhole != c.isWhole || got.EndsThere() != c.endsThere {
			t.Errorf("%q: got %d plies, met at %d, whole %t", c.line, got.Plies, got.MetAt, got.IsWhole)
		}
	}
}
