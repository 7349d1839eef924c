package mine

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
)

// mined returns the lines of a game's puzzles, each with its setup move, and the plan's warnings.
func mined(t *testing.T, o Options, game string) (lines, warnings string) {
	plan := NewPlan(o)
	m := plan.NewMiner(&analysis.Analysis{Options: &analysis.Options{Mate: 2, Nodes: 100_000}, Context: t.Context()})
	var found []string
	for goesOn := m.Begin(recordtest.First(t, game)); goesOn; {
		puzzle, err := m.Puzzle()
		testkit.Must(t, err)
		if puzzle != nil {
			found = append(found, string(puzzle.Solution))
		}
		goesOn = m.Game.HasNextPly()
		if goesOn {
			m.Next()
		}
	}
	return strings.Join(found, ", "), strings.Join(plan.Warnings(), "; ")
}

func TestWhichMatesAreMined(t *testing.T) {
	const players = "[White \"Ann\"]\n[Black \"Bob\"]\n\n"
	const legal = players + "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0"
	const fools = players + "1. f3 e5 2. g4 *"
	const backRank = "3r2k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1 "
	all := [2]int{1, math.MaxInt}
	for name, c := range map[string]struct {
		options             Options
		game, want, warning string
	}{
		"the end of a mate is no new puzzle": {Options{Plies: all}, legal, "g4d1 c4f7 e8e7 c3d5", ""},
		"unless its start is left out":       {Options{Plies: [2]int{11, 12}}, legal, "e8e7 c3d5", ""},
		"the last position counts":           {Options{Plies: all}, fools, "g2g4 d8h4", ""},
		"plies end where they are told to":   {Options{Plies: [2]int{1, 2}}, fools, "", ""},
		"a player in any case":               {Options{Plies: all, Players: []string{"BOB"}}, fools, "g2g4 d8h4", ""},
		"not the opponent's chances": {
			Options{Plies: all, Players: []string{"Ann", "Cy"}}, fools, "", `--player: "Cy" plays in none of the games`,
		},
		"a mate that stays is one puzzle": {Options{Plies: all}, "1. f3 e5 2. g4 a6 3. a3 b6 4. b3 Qh4#", "g2g4 d8h4", ""},
		"and its end is no other":         {Options{Plies: all}, backRank + "a6 h3 a5 Re8+ Rxe8 Rxe8#", "a7a6 e2e8 d8e8 e1e8", ""},
		"one that comes back much later is new": {
			Options{Plies: all}, "1. f3 e5 2. g4 g5 3. a3 a6 4. b3 b6 5. c3 c6 6. a4 a5 7. b4 h6 8. h4 gxh4 9. Rxh4", "g2g4 d8h4, h1h4 d8h4", "",
		},
		"two keys are no puzzle": {Options{Plies: all}, "6k1/8/R7/8/8/8/8/KR6 b - - 0 1 Kh8", "", ""},
	} {
		if got, warning := mined(t, c.options, c.game); got != c.want || warning != c.warning {
			t.Errorf("%s: got %q, with the warning %q", name, got, warning)
		}
	}
}

func TestWhatIsAChance(t *testing.T) {
	centipawns := func(n int) engine.Score { return engine.Score{Value: n} }
	mateIn := func(n int) engine.Score { return engine.Score{Value: n, IsMate: true} }
	for _, c := range []struct {
		before, after engine.Score
		want          bool
	}{
		{centipawns(0), centipawns(400), true}, // 376 centipawns are a win chance of 0.6
		{centipawns(0), centipawns(350), false},
		{centipawns(-900), centipawns(200), true},
		{centipawns(-900), centipawns(199), false},
		{centipawns(900), mateIn(14), true},
		{centipawns(900), mateIn(15), false},
		{centipawns(0), mateIn(-2), false},
	} {
		if got := chanceLead(c.after, c.before, 0.6) > 0; got != c.want {
			t.Errorf("from %s to %s: got %t", c.before, c.after, got)
		}
	}
}

func TestWhatIsAMistake(t *testing.T) {
	for _, c := range []struct {
		best, played int
		want         bool
	}{{500, 0, true}, {0, -400, true}, {0, -250, false}, {-100, -900, true}, {-101, -900, false}, {2000, 199, true}, {2000, 200, false}} {
		if got := mistakeLead(engine.Score{Value: c.best}, engine.Score{Value: c.played}, 0.5) > 0; got != c.want {
			t.Errorf("from %d to %d: got %t", c.best, c.played, got)
		}
	}
}

func TestMiningReadsBothPlayersAndTheEvaluations(t *testing.T) {
	reads := NewPlan(Options{}).Reads()
	for _, field := range []string{"White", "Black", "players.black.user.name", "analysis"} {
		if !slices.Contains(reads, field) {
			t.Errorf("it does not read %s", field)
		}
	}
}

func TestAPuzzleNeedsASetupMove(t *testing.T) {
	if _, warning := mined(t, Options{Plies: [2]int{1, 9}}, "startpos"); !strings.HasPrefix(warning, "no record has a move") {
		t.Errorf("a bare position gives the warning %q", warning)
	}
	if got, _ := mined(t, Options{Plies: [2]int{0, 0}}, "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1 Kh8"); got != "" {
		t.Errorf("the start alone gives %q", got)
	}
}
