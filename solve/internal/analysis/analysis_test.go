package analysis_test

import (
	"image"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func load(t *testing.T, text string) *analysis.Analysis {
	t.Helper()
	a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Nodes: 100_000, Counter: perft.NewCounter(1, 0)}}
	testkit.Must(t, a.Load(recordtest.First(t, text)))
	return a
}

func TestTheJudgeIsAskedOnceUntilForget(t *testing.T) {
	asked := 0
	a := &analysis.Analysis{Judge: func(r *analysis.Report) {
		asked++
		r.Find(analysis.Wrong, "one", "first")
		r.Find(analysis.Unknown, "one", "second")
		r.Pass()
	}}
	for want := 1; want <= 2; want++ {
		a.Report()
		a.SkipJudging()
		if r := a.Report(); asked != want || r.Verdict != analysis.Wrong || len(r.Findings) != 1 || len(r.Details) != 2 {
			t.Errorf("asked %d times, for %+v", asked, r)
		}
		a.Forget()
	}
	a.SkipJudging()
	if r := a.Report(); asked != 2 || r.Verdict != analysis.NoVerdict || len(r.Findings) > 0 {
		t.Errorf("a waived report is %+v", r)
	}
}

func TestAnotherDepthIsWorkedOutAgain(t *testing.T) {
	a := load(t, rules.StartFEN)
	if got := []int64{a.Perft(2), a.Perft(3), a.Perft(1)}; !slices.Equal(got, []int64{400, 8902, 20}) {
		t.Errorf("got %v", got)
	}
	a = load(t, "7k/8/R7/8/8/8/8/KR6 w") // either rook takes the seventh rank, and the other mates
	if a.Mate(1).Outcome != mate.None || a.Mate(2).Moves != 2 {
		t.Fatalf("got %+v and %+v", a.Mate(1), a.Mate(2))
	}
	if got := string(a.Position.AppendUCIList(nil, a.MateLine())); got != "a6a7 h8g8 b1b8" {
		t.Errorf("the line is %s", got)
	}
}

// A knight gets from a1 to d4 by b3 or c2.
func TestPathsSurviveAFloodOfTheBoard(t *testing.T) {
	a := load(t, "a1 d4 board=5x5")
	if got := a.DistancesFromStart()(image.Pt(1, 2)); got != 1 {
		t.Errorf("b3 is %d moves away", got)
	}
	var middles []image.Point
	for path := range a.Paths {
		middles = append(middles, path[1])
	}
	if a.Distance() != 2 || a.PathCount().Int64() != 2 || !slices.Equal(middles, []image.Point{{1, 2}, {2, 1}}) {
		t.Errorf("got distance %d, and %v paths by %v", a.Distance(), a.PathCount(), middles)
	}
	for middle, want := range map[image.Point]bool{{2, 1}: true, {1, 4}: false} {
		if a.IsShortestPath([]image.Point{{}, middle, {3, 3}}) != want {
			t.Errorf("by %v: want %t", middle, want)
		}
	}
}

func TestForgetDropsWhatWasSpelledAndCounted(t *testing.T) {
	a := load(t, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 a1a8")
	if string(a.LineSAN()) != "Ra8#" || a.Result() != "1-0" || a.Perft(1) != 15 {
		t.Errorf("got %s, %s and %d moves", a.LineSAN(), a.Result(), a.Perft(1))
	}
	a.Forget()
	testkit.Must(t, a.Load(recordtest.First(t, rules.StartFEN+" e2e4")))
	if len(a.Text) > 0 || string(a.LineSAN()) != "e4" || a.Result() != "" || a.Perft(1) != 20 {
		t.Errorf("got %s, %s and %d moves", a.LineSAN(), a.Result(), a.Perft(1))
	}
}

func TestNoDoubtOutweighsAProof(t *testing.T) {
	for want, verdicts := range map[analysis.Verdict][]analysis.Verdict{
		analysis.Wrong:    {analysis.Doubtful, analysis.Wrong, analysis.Doubtful},
		analysis.Doubtful: {analysis.Unknown, analysis.Doubtful, analysis.Unknown},
	} {
		var r analysis.Report
		for _, verdict := range verdicts {
			r.Add(verdict, "code")
		}
		if r.Verdict != want {
			t.Errorf("%v give %s", verdicts, r.Verdict)
		}
	}
}
