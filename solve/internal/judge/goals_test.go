package judge

import (
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// otherMate is the direct mate, but goes the way of any goal that has a search.
var otherMate = &stipulation.Goal{Name: "mate", Search: stipulation.Mate.Search, Check: stipulation.Mate.Check}

func TestAGoalWithASearchIsProvedAndHoldsTheLine(t *testing.T) {
	inTwo := stipulation.Stipulation{Goal: otherMate, Least: 2}
	for name, c := range map[string]struct {
		text   string
		stated []stipulation.Stipulation
		want   string
	}{
		"no line":             {ladder + "0 1", []stipulation.Stipulation{inTwo}, "ok"},
		"the key alone":       {ladder + "0 1 Rb7", []stipulation.Stipulation{inTwo}, "ok"},
		"the whole line":      {ladder + "0 1 Rb7 Kg8 Ra8", []stipulation.Stipulation{inTwo}, "ok"},
		"no key":              {ladder + "0 1 Rb2", []stipulation.Stipulation{inTwo}, "wrong wrong_answer"},
		"a line that misses":  {ladder + "0 1 Rb7 Kg8 Ra5", []stipulation.Stipulation{inTwo}, "wrong contradiction"},
		"no solution":         {kings + "0 1", []stipulation.Stipulation{inTwo}, "wrong not_forced"},
		"no length":           {ladder + "0 1", []stipulation.Stipulation{{Goal: otherMate}}, "unknown untested"},
		"the other side's":    {ladder + "0 1", []stipulation.Stipulation{{Goal: otherMate, Least: 2, Solver: "black"}}, "unknown untested"},
		"beside another rule": {kings + "0 1", []stipulation.Stipulation{inTwo, {Goal: stipulation.Other}}, "unknown untested"},
	} {
		a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Nodes: 100_000}}
		testkit.Must(t, a.Load(recordtest.First(t, c.text)))
		on := &trial{Analysis: a, Report: new(analysis.Report), known: known{stipulated: true}}
		for _, s := range c.stated {
			on.known.statements = append(on.known.statements, statement{Stipulation: s, source: "the test"})
		}
		testkit.Must(t, statedGoals.Test(on))
		testkit.Must(t, untestedGoals.Test(on))
		if got := strings.Join(append([]string{on.Verdict.String()}, on.Findings...), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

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
