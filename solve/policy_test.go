package solve

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

func TestARecordBuiltByHandIsCrossCheckedAsAsked(t *testing.T) {
	for crossCheck, want := range map[string]bool{"off": false, "all": true} {
		plan, err := NewPlan([]string{"status"}, Options{CrossCheck: crossCheck})
		testkit.Must(t, err)
		row := plan.NewSolver(t.Context()).Solve(&reader.Record{Kind: reader.Position, FEN: []byte("4k3/8/8/8/8/8/8/4K3 w - - 0 1")})
		if row.Err != nil || row.CrossChecked != want {
			t.Errorf("%s: cross-checked %t, with the error %v", crossCheck, row.CrossChecked, row.Err)
		}
	}
}

func TestAPlanReadsTheFieldsThatItNeedsAndNoOthers(t *testing.T) {
	for name, c := range map[string]struct {
		column       string
		options      Options
		read, unread string
	}{
		"a column": {"src.a.b", Options{}, "a A src.a", "b analysis White bm"},
		"a filter": {"id", Options{Filter: Filter{Where: "src.votes != nil"}}, "votes", "analysis"},
		"mining":   {"id", Options{Mining: &Mining{}}, "analysis White black_name players", "clocks bm"},
		"verify":   {"verdict", Options{Verify: true}, "bm dm D3 title legal_moves reply", "analysis NbPlays"},
	} {
		plan, err := NewPlan([]string{c.column}, c.options)
		testkit.Must(t, err)
		for want, fields := range map[bool]string{true: c.read, false: c.unread} {
			for field := range strings.FieldsSeq(fields) {
				if plan.Reads(field) != want {
					t.Errorf("%s reads %s: %t", name, field, !want)
				}
			}
		}
	}
}

func TestWhatIsSlowAndWhatAsksAboutRows(t *testing.T) {
	stockfish := &Engine{Command: "stockfish"}
	for name, c := range map[string]struct {
		options      Options
		isSlow, asks bool
	}{
		"plain":                 {Options{EachPly: true}, false, false},
		"mate":                  {Options{Mate: 1}, true, false},
		"perft":                 {Options{Perft: 1}, true, false},
		"verify":                {Options{Verify: true}, true, false},
		"mining":                {Options{Mining: &Mining{}}, true, false},
		"an engine":             {Options{Engine: stockfish}, true, true},
		"mining with an engine": {Options{Mining: &Mining{}, Engine: stockfish}, true, false},
		"a compared engine":     {Options{Compared: &Program{Engine: "stockfish"}}, true, true},
		"a compared script":     {Options{Compared: &Program{Perftree: "script"}}, true, true},
	} {
		if isSlow, asks := c.options.MayBeSlow(), c.options.MayAskAboutRows(); isSlow != c.isSlow || asks != c.asks {
			t.Errorf("%s: is slow %t, and asks %t", name, isSlow, asks)
		}
	}
}

func TestADroppedRightIsWarnedOfUnlessAColumnShowsIt(t *testing.T) {
	for columns, want := range map[string]bool{"fen": true, "fen faults": false, "odd=faults": false} {
		row := newSolver(t, columns, Options{}).Solve(&reader.Record{Kind: reader.Position, FEN: []byte("4k3/8/8/8/8/8/8/4K3 w K - 0 1")})
		if (row.Warning != "") != want {
			t.Errorf("%s: got the warning %q", columns, row.Warning)
		}
	}
}

func TestWhatAnExclusionHas(t *testing.T) {
	const rooks, later = "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1", "r3k3/8/8/8/8/8/8/1R2K3 b - - 1 1"
	for name, c := range map[string]struct {
		added, asked  string
		eachPly, want bool
	}{
		"a puzzle's position":            {rooks + " Rb1", rooks, false, true},
		"not its later ones":             {rooks + " Rb1", later, false, false},
		"unless each ply is taken":       {rooks + " Rb1", later, true, true},
		"a position of a game":           {"1. e4 e5", "startpos moves e4", false, true},
		"not another game":               {"1. e4 e5", "1. e4 c5", false, false},
		"no game for the start alone":    {"startpos", "1. e4", false, false},
		"a game for its set-up position": {rooks, rooks + strings.Repeat(" Rb1 Rb8 Ra1 Ra8", 10), false, true},
	} {
		excluded := Exclusion{EachPly: c.eachPly}
		testkit.Must(t, excluded.Add(recordtest.First(t, c.added)))
		if got := excluded.Has(newSolver(t, "id", Options{}).Solve(recordtest.First(t, c.asked))); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestWhichRecordsTheSampleCrossChecks(t *testing.T) {
	sample, err := crossChecksNamed("sample")
	testkit.Must(t, err)
	for numbers, want := range map[[2]int64]bool{
		{64, 64}: true, {65, 65}: false, {5000, 3}: true, {5000, 4}: false, {30_000, 11}: false, {40_000, 11}: true,
	} {
		if got := sample.covers(numbers[0], numbers[1]); got != want {
			t.Errorf("record %d of the run, and %d of its input: got %t", numbers[0], numbers[1], got)
		}
	}
}

func TestSwingAndGapAreBelowTwo(t *testing.T) {
	for _, mining := range []Mining{{Swing: 2}, {Gap: 2}, {Swing: -0.1}} {
		if _, err := NewPlan([]string{"id"}, Options{Mining: &mining}); err == nil {
			t.Errorf("%+v is taken", mining)
		}
	}
}

func TestAThemeWithASpaceNeedsASurvey(t *testing.T) {
	for theme, want := range map[string]bool{"back rank": true, "pin": false} {
		if got := (Options{Filter: Filter{WithoutThemes: []string{theme}}}).MayNeedSurvey(nil); got != want {
			t.Errorf("%s: got %t", theme, got)
		}
	}
}

func TestMiningCountsTheTablesOfItsDefaultMate(t *testing.T) {
	_, mined := Options{Mining: new(Mining)}.TableBytes(2)
	_, asked := Options{Mate: DefaultMinedMate}.TableBytes(2)
	if _, none := (Options{}).TableBytes(2); mined != asked || mined == 0 || none != 0 {
		t.Errorf("mining may take %d bytes, its mate %d, and a plain run %d", mined, asked, none)
	}
}
