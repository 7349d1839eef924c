package engine

import (
	"strings"
	"testing"
)

func TestAScoreBelongsToItsMove(t *testing.T) {
	for said, want := range map[string]string{
		"score cp 30 pv e2e4":                                 "30",
		"score cp 30 pv e2e4|score cp 90 pv d2d4":             "30",
		"score cp 30 lowerbound pv e2e4|score mate 2 pv d2d4": "30",
		"score cp 30 pv e2e4|score cp 50 upperbound pv e2e4":  "30",
		"score cp 30 pv e2e4|score cp 50 pv d2d4|score cp 60": "30",
		"score cp 30":                 "30",
		"score cp 30|pv e2e4":         "30",
		"pv e2e4|score cp 30":         "30",
		"score cp 90 pv d2d4":         "none",
		"score cp 90 pv d2d4|pv e2e4": "none",
		"multipv 1 score cp 90 pv d2d4|multipv 2 score cp 30 pv e2e4": "30",
	} {
		opinion, got := Opinion{Best: "e2e4"}, "none"
		for line := range strings.SplitSeq(said, "|") {
			opinion.readInfo(strings.Fields("info " + line))
		}
		if chosen := opinion.Chosen(); chosen.HasScore {
			got = chosen.Score.String()
		}
		if got != want {
			t.Errorf("after %q, e2e4 has the score %s, want %s", said, got, want)
		}
	}
}
