package judge

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

func TestAMateWithAFlawProvesNoWin(t *testing.T) {
	const won = "Event=White to play and win"
	for moves, want := range map[string]int{"1. Rb7 (1. Ra7 Kg8 2. Rb8#) Kg8 2. Ra8# *": 0, "1. Rb7 Kg8 2. Ra8# *": 1} {
		a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Nodes: 100_000}}
		plan, err := NewPlan(Options{Verify: true}, a.Options)
		testkit.Must(t, err)
		plan.Attach(a)
		testkit.Must(t, a.Load(recordtest.First(t, book(won, ladder+"0 1", moves))))
		if details := strings.Join(a.Report().Details, "; "); strings.Count(details, "which is left out") != want {
			t.Errorf("%s: got %q", moves, details)
		}
	}
}

func TestOnlyAThirdRepetitionRefutesAWin(t *testing.T) {
	const won, rook = "Event=White to play and win", "7k/8/8/8/8/8/8/KR6 w - - 10 1"
	wantOutcomes(t, Options{}, [][2]string{
		{"unknown untested", book(won, rook, "1. Rb2 Kg8 2. Rb1 Kh8 *")},
		{"wrong contradiction", book(won, rook, "1. Rb2 Kg8 2. Rb1 Kh8 3. Rb2 Kg8 4. Rb1 Kh8 *")},
	})
}
