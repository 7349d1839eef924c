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
		if details := strings.Join(a.Report().Details, "; "); strings.Count(details, "which is not tested") != want {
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

func TestWhatIsSaidAroundASolution(t *testing.T) {
	const morphy, fork = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"
	const two, study, winsRook = "Event=Mate in 2", "StudyName=Mate in 2 and other tactics", "1. Nc7+ Kd7 2. Nxa8 *"
	wantOutcomes(t, Options{}, [][2]string{
		{"ok (legal)", book("Event=White to play and win a rook", fork, winsRook)},
		{"doubtful not_forced", book(study, fork, winsRook)},
		{"doubtful not_forced", book(study+"|Event=Mate in 2 and other tactics: A fork", fork, winsRook)},
		{"wrong not_forced", book(study+"|Event=Mate in 2 and other tactics: Mate in 3", fork, winsRook)},
		{"ok", book(two+"|Black=#2 (2 solutions)", ladder+"0 1", "1. Ra7 *")},
		{"wrong contradiction", book(two+"|Black=#2 (2 solutions)", morphy, "1. Ra6 *")},
		{"wrong second_solution", book(two, ladder+"0 1", "1. Ra7! (1. Rb7?! Kg8!) *")},
		{"ok", book(two, ladder+"0 1", "1. Ra7! (1. Rb7!) *")},
		{"doubtful not_forced", book(two, morphy, "1. Ra6! (1. Ra5!) *")},
		{"ok", book(two, morphy, "1. Ra6! (1. Ra5?!) *")},
		{"doubtful contradiction", book(two, morphy, "1. Ra6 0-1")},
		{"ok", book(two, morphy, "1. Ra6 1-0")},
	})
}
