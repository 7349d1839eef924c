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

// minerWith returns a Miner at the first of the plies of a game, whose engine gives those answers.
func minerWith(t *testing.T, o Options, limits engine.Limits, game string, answers ...string) *Miner {
	t.Helper()
	program := analysis.ProgramOptions{Command: engine.Quote(append([]string{os.Args[0], "fake"}, answers...)...), Timeout: time.Minute}
	run := &analysis.Options{Mate: 1, Nodes: 10_000, Engine: &analysis.EngineOptions{ProgramOptions: program, Limits: limits}}
	open, err := program.Find(run)
	testkit.Must(t, err)
	sources := analysis.Sources{&analysis.Engine{Program: open(t.Context())}}
	t.Cleanup(sources.Close)
	o.Swing, o.Gap = 0.6, 0.7
	m := NewPlan(o).NewMiner(&analysis.Analysis{Options: run, Context: t.Context(), Sources: sources})
	if !m.Begin(recordtest.First(t, game)) {
		t.Fatalf("%q has none of the plies %v", game, o.Plies)
	}
	return m
}

var oneStage, threeStages = engine.Limits{Depth: 6}, engine.Limits{Depth: 20}

// lineOf returns the puzzle of the ply in hand with its setup move, and its themes.
func lineOf(t *testing.T, m *Miner) (line, themes string) {
	t.Helper()
	puzzle, err := m.Puzzle()
	testkit.Must(t, err)
	if puzzle == nil {
		return "", ""
	}
	return string(puzzle.Solution), string(puzzle.Themes())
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
		line, themes := lineOf(t, minerWith(t, Options{Plies: [2]int{2, 2}}, oneStage, c.game, c.answers...))
		if line != c.want || !strings.Contains(themes, c.theme) {
			t.Errorf("%s: got %q with the themes %q", name, line, themes)
		}
	}
}

// An answer that is not legal ends each list, so a search too many is an error.
func TestOnlyACloseCallGetsTheNextSearch(t *testing.T) {
	const evaluated, bare = "1. e4 {[%eval 0.0]} e5 {[%eval 5.0]} *", "1. e4 e5 *"
	const clear, justOver, justUnder = "g1f3 cp 900,d2d4 cp 0", "g1f3 cp 500,d2d4 cp 0", "g1f3 cp 460,d2d4 cp 0"
	const far, defence, twoWays, quiet = "g1f3 cp 200,d2d4 cp 0", "b8c6 cp -500", "f1b5 cp 500,f1c4 cp 500", "e7e6 cp 0"
	for name, c := range map[string]struct {
		game, want string
		answers    []string
	}{
		"far from it":                  {evaluated, "", []string{far}},
		"the first cannot accept":      {evaluated, "", []string{clear, far}},
		"clear at the second":          {evaluated, "e7e5 g1f3", []string{justUnder, clear, defence, twoWays}},
		"the full search accepts":      {evaluated, "e7e5 g1f3", []string{justUnder, justOver, justOver, defence, twoWays}},
		"the full search refuses":      {evaluated, "", []string{justOver, justOver, justUnder}},
		"a quiet game, from its end":   {bare, "", []string{"g1f3 cp 30", quiet}},
		"half a win at a glance":       {bare, "e7e5 g1f3", []string{"g1f3 cp 250", quiet, clear, quiet, clear, quiet, defence, twoWays}},
		"it was won before the glance": {bare, "", []string{"g1f3 cp 900", quiet, clear, "e7e6 cp -900"}},
	} {
		m := minerWith(t, Options{Plies: [2]int{2, 2}}, threeStages, c.game, append(c.answers, "a1a1 cp 0")...)
		if line, _ := lineOf(t, m); line != c.want {
			t.Errorf("%s: got %q", name, line)
		}
	}
}

func TestWhichMistakesAreMined(t *testing.T) {
	const slip, defence, twoWays = "1. e4 {[%eval 0.0]} e5 {[%eval 0.0]} 2. f3 {[%eval -5.0]} *", "b8c6 cp 0", "f1b5 cp 0,f1c4 cp 0"
	const noMate = "1. f3 {[%eval 0.0]} e5 {[%eval 0.0]} 2. g4 {[%eval #-1]} d5 {[%eval -1.0]} *"
	for name, c := range map[string]struct {
		game, want, theme string
		ply               int
		answers           []string
	}{
		"one move holds":        {slip, "e7e5 g1f3", "equality", 2, []string{"g1f3 cp 0,f2f3 cp -500", defence, twoWays}},
		"a third was played":    {slip, "e7e5 g1f3", "equality", 2, []string{"g1f3 cp 0,d2d4 cp -500", "b8c6 cp 600", defence, twoWays}},
		"two moves hold":        {slip, "", "", 2, []string{"g1f3 cp 0,d2d4 cp -50"}},
		"it was the best move":  {slip, "", "", 2, []string{"f2f3 cp 0,d2d4 cp -500"}},
		"it was lost anyway":    {slip, "", "", 2, []string{"g1f3 cp -150,f2f3 mate -3"}},
		"a mate is thrown away": {noMate, "g2g4 d8h4", "mateIn1", 3, []string{"e2e3 cp -100"}},
		"a win is left":         {noMate, "", "", 3, []string{"e2e3 cp -400"}},
	} {
		m := minerWith(t, Options{Find: Mistakes, Plies: [2]int{c.ply, c.ply}}, oneStage, c.game, append(c.answers, "a1a1 cp 0")...)
		if line, themes := lineOf(t, m); line != c.want || !strings.Contains(themes, c.theme) {
			t.Errorf("%s: got %q with the themes %q", name, line, themes)
		}
	}
}

func TestAKeyThatLingersIsNewOnlyWhereItFirstIsAMistake(t *testing.T) {
	const twice = "1. f3 {[%%eval 0]} e5 {[%%eval 0]} 2. g4 {[%%eval #-1]} a6 {[%%eval %d]} 3. a3 {[%%eval #-1]} b6 {[%%eval 0]} *"
	for pawns, want := range map[int]string{-9: "g2g4 d8h4, a2a3 d8h4", 0: "g2g4 d8h4, "} {
		m := minerWith(t, Options{Find: Chances | Mistakes, Plies: [2]int{3, 5}, Players: []string{"Bob"}}, oneStage,
			"[Black \"Bob\"]\n\n"+fmt.Sprintf(twice, pawns), "e2e3 cp 0")
		first, _ := lineOf(t, m)
		m.Next()
		m.Next()
		if second, _ := lineOf(t, m); first+", "+second != want {
			t.Errorf("with %d after the first miss: got %q, and then %q", pawns, first, second)
		}
	}
}

func TestAnEngineWithNoMoveAtAGlanceGetsTheFullLimits(t *testing.T) {
	m := minerWith(t, Options{Plies: [2]int{2, 2}}, threeStages, "1. e4 e5 *", "(none) cp 0", "g1f3 cp 30", "e7e6 cp 0", "a1a1 cp 0")
	if line, _ := lineOf(t, m); line != "" {
		t.Errorf("got %q", line)
	}
}

func TestAnEngineThatFailsIsLeftAloneForTheRestOfTheGame(t *testing.T) {
	m := minerWith(t, Options{Plies: [2]int{1, 3}}, oneStage, "1. e4 e5 2. Nf3 *", "a1a1 cp 0")
	_, first := m.Puzzle()
	m.Next()
	if _, second := m.Puzzle(); !errors.Is(first, code.EngineFailed) || second != nil {
		t.Errorf("got %v, and then %v", first, second)
	}
}

func TestAGameThatWasWonAlreadyHasNoChance(t *testing.T) {
	for before, want := range map[int]bool{300: true, 301: false} {
		if got := chanceLead(engine.Score{Value: 2000}, engine.Score{Value: before}, 0.1) > 0; got != want {
			t.Errorf("from %d: got %t", before, got)
		}
	}
}
