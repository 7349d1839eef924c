package mine

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

// Run as "BINARY fake ANSWER...", the test binary is an engine that gives those answers in turn, and then the last for ever.
// An answer is its lines, as "g1f3 cp 500,d2d4 cp 0".
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "fake" {
		os.Exit(m.Run())
	}
	answers := os.Args[2:]
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch word, _, _ := strings.Cut(in.Text(), " "); word {
		case "uci":
			fmt.Println("option name MultiPV type spin default 1 min 1 max 9\nuciok")
		case "isready":
			fmt.Println("readyok")
		case "go":
			for i, line := range strings.Split(answers[0], ",") {
				move, score, _ := strings.Cut(line, " ")
				fmt.Printf("info multipv %d score %s pv %s\n", i+1, score, move)
			}
			fmt.Println("bestmove", strings.Fields(answers[0])[0])
			answers = answers[min(1, len(answers)-1):]
		case "quit":
			return
		}
	}
}

// minerWith returns a Miner at the first of some plies of a game, whose engine gives those answers.
func minerWith(t *testing.T, game string, plies [2]int, answers ...string) *Miner {
	t.Helper()
	program := analysis.ProgramOptions{Command: engine.Quote(append([]string{os.Args[0], "fake"}, answers...)...), Timeout: time.Minute}
	run := &analysis.Options{Mate: 1, Nodes: 10_000, Engine: &analysis.EngineOptions{ProgramOptions: program, Limits: engine.Limits{Depth: 9}}}
	open, err := program.Find(run)
	testkit.Must(t, err)
	sources := analysis.Sources{&analysis.Engine{Program: open(t.Context())}}
	t.Cleanup(sources.Close)
	plan := NewPlan(Options{Swing: 0.6, Gap: 0.7, Plies: plies})
	m := plan.NewMiner(&analysis.Analysis{Options: run, Context: t.Context(), Sources: sources})
	if !m.Begin(recordtest.First(t, game)) {
		t.Fatalf("%q has none of the plies %v", game, plies)
	}
	return m
}

func TestWhichTacticsAreMined(t *testing.T) {
	const blunder, defence, twoWays = "1. e4 {[%eval 0.0]} e5 {[%eval 5.0]} *", "b8c6 cp -500", "f1b5 cp 500,f1c4 cp 500"
	for name, c := range map[string]struct {
		game, want, theme string
		answers           []string
	}{
		"one good move":         {blunder, "e7e5 g1f3", "advantage", []string{"g1f3 cp 600,d2d4 cp 0", defence, twoWays}},
		"a crushing one":        {blunder, "e7e5 g1f3", "crushing", []string{"g1f3 cp 601,d2d4 cp 0", defence, twoWays}},
		"a second that is near": {blunder, "", "", []string{"g1f3 cp 500,d2d4 cp 100"}},
		"a win that fades":      {blunder, "", "", []string{"g1f3 cp 500,d2d4 cp 0", "b8c6 cp -199", twoWays}},
		"a mate without proof":  {blunder, "", "", []string{"g1f3 mate 9,d2d4 cp 0", defence, twoWays}},
		"two only moves": {
			blunder, "e7e5 g1f3 b8c6 f1b5", "advantage",
			[]string{"g1f3 cp 500,d2d4 cp 0", defence, "f1b5 cp 500,f1c4 cp 0", "a7a6 cp -500", "b5a4 cp 500,b5c6 cp 500"},
		},
		"a blunder of the side that is not to move": {"1. e4 {[%eval 0.0]} e5 {[%eval -5.0]} *", "", "", []string{"a1a1 cp 0"}},
	} {
		puzzle, err := minerWith(t, c.game, [2]int{2, 2}, c.answers...).Puzzle()
		testkit.Must(t, err)
		var line, themes string
		if puzzle != nil {
			line, themes = string(puzzle.Solution), string(puzzle.Themes())
		}
		if line != c.want || !strings.Contains(themes, c.theme) {
			t.Errorf("%s: got %q with the themes %q", name, line, themes)
		}
	}
}

func TestAnEngineThatFailsIsLeftAloneForTheRestOfTheGame(t *testing.T) {
	m := minerWith(t, "1. e4 e5 2. Nf3 *", [2]int{1, 3}, "a1a1 cp 0")
	_, first := m.Puzzle()
	m.Next()
	if _, second := m.Puzzle(); !errors.Is(first, code.EngineFailed) || second != nil {
		t.Errorf("got %v, and then %v", first, second)
	}
}

func TestAGameThatWasWonAlreadyHasNoChance(t *testing.T) {
	for before, want := range map[int]bool{300: true, 301: false} {
		if got := isChance(engine.Score{Value: before}, engine.Score{Value: 2000}, 0.1, winning); got != want {
			t.Errorf("from %d: got %t", before, got)
		}
	}
}
