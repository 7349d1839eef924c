package engine_test

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
)

// Run as "BINARY fake WORD REPLY", the test binary is an engine that gives REPLY to lines that start with WORD.
// In it, $0 is all that it has heard. It crashes on a line with "crash", and ignores one with "hang".
func TestMain(m *testing.M) {
	if len(os.Args) < 4 || os.Args[1] != "fake" {
		os.Exit(m.Run())
	}
	switch os.Args[2] {
	case "script":
		fmt.Println(strings.ReplaceAll(os.Args[3], "$0", fmt.Sprint(len(os.Args[4:]))))
		return
	case "dead":
		os.Exit(3)
	}
	var heard string
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		heard += strings.ReplaceAll(in.Text(), " ", "_") + ";"
		switch line := in.Text(); {
		case strings.Contains(line, "crash"):
			fmt.Fprintln(os.Stderr, "last words")
			os.Exit(3)
		case strings.Contains(line, "hang"):
		case line == "uci":
			fmt.Println("option name Hash type spin\n" + os.Getenv("FAKE_OPTIONS") + "\nuciok")
		case line == "isready":
			fmt.Println("readyok")
		case strings.HasPrefix(line, os.Args[2]):
			fmt.Println(strings.ReplaceAll(os.Args[3], "$0", heard))
		}
	}
}

func fake(t *testing.T, word, reply string) *engine.Client {
	self, err := os.Executable()
	testkit.Must(t, err)
	c := &engine.Client{Context: t.Context(), Words: []string{self, "fake", word, reply}, Timeout: time.Minute}
	t.Cleanup(c.Close)
	return c
}

func codeOf(err error) string {
	if failure, ok := errors.AsType[*engine.Failure](err); ok {
		return failure.Code
	}
	return fmt.Sprint(err)
}

var depth1 = engine.Limits{Depth: 1}

var position = engine.Position{FEN: "FEN", Moves: []string{"a2a3", "a7a6"}}

func said(lines []engine.Line) string {
	var all []string
	for _, line := range lines {
		all = append(all, fmt.Sprint("{", line.Score, line.HasScore, line.Moves, "}"))
	}
	return fmt.Sprint(all)
}

func TestSearchKeepsTheLastWordOnTheBestLine(t *testing.T) {
	for info, want := range map[string]string{
		"info score mate -2 pv e2e4 e7e5 nodes 9":                                             "[{#-2 true [e2e4 e7e5]}]",
		"info score mate 3\ninfo\tscore  cp 20":                                               "[{20 true []}]",
		"the bestmove is near\n> info score lowerbound cp 7 pv e2e4":                          "[{7 true [e2e4]}]",
		"info score cp 5 wdl 1 2 3 pv e2e4 0000 d2d4\r\ninfo refutation d2d4 e7e5\r":          "[{5 true [e2e4]}]",
		"info score cp 5 pv e2e4 e7e5\ninfo score mate 4 lowerbound pv e2e4":                  "[{#4 true [e2e4]}]",
		"info depth 3\ninfo depth 4 string score cp 1":                                        "[]",
		"info score mate 3\ninfo multipv 2 score mate 5 pv d2d4\ninfo score cp 9 upperbound":  "[{#3 true []} {#5 true [d2d4]}]",
		"info score cp 5 pv e2e4 e7e5\ninfo score cp 90 lowerbound pv e2e4":                   "[{5 true [e2e4 e7e5]}]",
		"info score cp 5 pv d2d4 e7e5\ninfo score cp 90 lowerbound pv e2e4\ninfo multipv 999": "[{90 true [e2e4]}]",
	} {
		got, err := fake(t, "go", info+"\nbestmove\te2e4 ponder e7e5").Search(position, depth1, 1)
		if err != nil || got.Best != "e2e4" || said(got.Lines) != want {
			t.Errorf("%q: got %v and %v, want %s", info, got, err, want)
		}
	}
}

// The values are those of Lichess's formula, 2 / (1 + exp(-0.00368208 cp)) - 1.
func TestWinChance(t *testing.T) {
	for score, want := range map[engine.Score]string{
		{Value: 0}: "0.0000", {Value: 100}: "0.1821", {Value: -376}: "-0.5994",
		{Value: 9, IsMate: true}: "1.0000", {IsMate: true}: "-1.0000",
	} {
		if got := fmt.Sprintf("%.4f", score.WinChance()); got != want {
			t.Errorf("%s: got %s, want %s", score, got, want)
		}
	}
}

func TestTheLatestScoreRisesWithALowerBound(t *testing.T) {
	for later, want := range map[string]int{
		"90 lowerbound": 90, "2 lowerbound": 5, "90 upperbound": 5, "90 lowerbound pv e2e4\ninfo score cp 40": 40,
	} {
		got, err := fake(t, "go", "info score cp 5 pv e2e4\ninfo score cp "+later+" pv e2e4\nbestmove e2e4").Search(position, depth1, 1)
		if err != nil || got.Chosen().Latest().Value != want {
			t.Errorf("%q: got %v and %v, want %d", later, got.Chosen().Latest(), err, want)
		}
	}
}

func TestSearchOnStartsNoNewGame(t *testing.T) {
	c := fake(t, "go", "bestmove $0")
	_, err := c.Search(position, depth1, 1)
	testkit.Must(t, err)
	got, err := c.SearchOn(position, depth1, 1)
	if err != nil || strings.Count(got.Best, "ucinewgame") != 1 || strings.Count(got.Best, "go_depth_1") != 2 {
		t.Errorf("the engine heard %s, with the error %v", got.Best, err)
	}
}

func TestLimitsRiseToTheWhole(t *testing.T) {
	for limits, want := range map[engine.Limits]string{
		{Nodes: 1_000_000}:                    "[nodes 20000 nodes 125000 nodes 1000000]",
		{Nodes: 30_000}:                       "[nodes 4000 nodes 30000]",
		{Nodes: 100}:                          "[nodes 100]",
		{Depth: 20}:                           "[depth 10 depth 15 depth 20]",
		{Depth: 4, MoveTime: time.Second / 5}: "[depth 4 movetime 10 depth 4 movetime 25 depth 4 movetime 200]",
	} {
		if got := fmt.Sprint(limits.Rising()); got != want {
			t.Errorf("%s: got %s, want %s", limits, got, want)
		}
	}
}

func TestAGlanceHasALeastAndKeepsWithinTheLimits(t *testing.T) {
	for limits, want := range map[engine.Limits]string{
		{Nodes: 3_200_000}: "nodes 10000", {Nodes: 30_000}: "nodes 600", {Nodes: 100}: "nodes 100",
		{Depth: 20}: "depth 5", {Depth: 2, MoveTime: time.Second / 5}: "depth 2 movetime 2",
	} {
		if got := limits.Glance().String(); got != want {
			t.Errorf("%s: got %s, want %s", limits, got, want)
		}
	}
}

func TestAnEngineIsSetUpOnceAndEachSearchIsANewGame(t *testing.T) {
	c := fake(t, "go", "bestmove $0")
	c.Options = []string{"hash=8"}
	want := "uci;setoption_name_Hash_value_8;isready;"
	for range 2 {
		want += "ucinewgame;isready;position_fen_FEN_moves_a2a3_a7a6;go_depth_1;"
		if got, err := c.Search(position, depth1, 1); got.Best != want {
			t.Errorf("it heard %s (%v), want %s", got.Best, err, want)
		}
	}
	if _, err := c.Search(engine.Position{Chess960: true}, depth1, 0); !errors.Is(err, engine.ErrNoChess960) {
		t.Errorf("Chess960 gives %v", err)
	}
}

func TestOptionsAreSetAsTheyAreDeclared(t *testing.T) {
	t.Setenv("FAKE_OPTIONS", "option name Clear  Hash type button\noption\tname OwnBook type check default true\n"+
		"option name UCI_Chess960 type check default true")
	c := fake(t, "go", "bestmove $0")
	c.Options = []string{"clear hash", "Hash = 2"}
	const want = "uci;setoption_name_OwnBook_value_false;setoption_name_Clear_Hash;setoption_name_Hash_value_2;isready;" +
		"setoption_name_UCI_Chess960_value_false;"
	if got, err := c.Search(position, depth1, 0); !strings.HasPrefix(got.Best, want) {
		t.Errorf("it heard %s (%v)", got.Best, err)
	}
	c = fake(t, "go", "")
	c.Options = []string{"Hash"}
	if _, err := c.Search(position, depth1, 0); !errors.Is(err, engine.ErrNoOption) {
		t.Errorf("an option without its value gives %v", err)
	}
}

func TestAValueThatAnOptionDoesNotTakeIsRemarkedOn(t *testing.T) {
	t.Setenv("FAKE_OPTIONS", "option name MultiPV type spin default 1 min 1 max 10\noption name Use Net type check default true")
	for given, want := range map[string]string{
		"MultiPV=10": "", "MultiPV=11": "takes 1 to 10", "MultiPV=0": "takes 1 to 10", "MultiPV=some": "takes 1 to 10",
		"use net=false": "", "use net=no": "Use Net takes true or false", "Hash=-1": "",
	} {
		c := fake(t, "go", "bestmove e2e4")
		c.Options, c.Remarks = []string{given}, new(engine.Remarks)
		_, err := c.Search(position, depth1, 0)
		testkit.Must(t, err)
		if got := strings.Join(c.Remarks.All(), ";"); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q", given, got)
		}
	}
}

func TestAnEngineThatIgnoresItsNodesIsFoundOut(t *testing.T) {
	for reply, want := range map[string]string{
		"nodes 900000 depth 9": "does not keep", "nodes 12 depth 1": "answers at depth 1", "nodes 10001 depth 5": "",
	} {
		c := fake(t, "go", "info "+reply+"\nbestmove e2e4")
		c.Remarks = new(engine.Remarks)
		for range 3 {
			_, err := c.Search(position, engine.Limits{Nodes: 10_000}, 0)
			testkit.Must(t, err)
		}
		if got := strings.Join(c.Remarks.All(), ";"); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q", reply, got)
		}
	}
}

func TestAnEngineThatSearchesInsteadOfCountingHasNoPerft(t *testing.T) {
	if _, err := fake(t, "go", "info depth 1 pv e2e4").Perft(position, 5); !errors.Is(err, engine.ErrNoPerft) {
		t.Errorf("got %v", err)
	}
}

func TestCountsAreReadInEachDialectAndMustAddUp(t *testing.T) {
	want := []engine.Branch{{Move: "a2a3", Leaves: 4}, {Move: "b7b8q", Leaves: 3}}
	for _, reply := range []string{"hello\na2a3: 4\nb7b8Q: 3\n\nNodes searched: 7", "a2a3 - 4\r\nb7b8q=3\r\nTotal 7 in 1 ms"} {
		if got, err := fake(t, "go perft", reply).Perft(position, 2); !slices.Equal(got, want) {
			t.Errorf("%q: got %v and %v", reply, got, err)
		}
	}
	// A script's three arguments are the depth, the FEN and the moves.
	if got, err := fake(t, "script", "a2a3 4\nb7b8q $0\n\n7").Perftree(position, 2); !slices.Equal(got, want) {
		t.Errorf("a script gives %v and %v", got, err)
	}
	for _, reply := range []string{"a2a3 4\n\n5", "usage: perft", strings.Repeat("a2a3 0\n", 2001) + "0"} {
		if _, err := fake(t, "script", reply).Perftree(position, 2); codeOf(err) != engine.BadReply {
			t.Errorf("%.20q: got %v", reply, err)
		}
	}
}

func TestAFailureCostsOneRecordAndTheProgramIsRestarted(t *testing.T) {
	c := fake(t, "", "$0")
	fresh := func(reply string) error {
		if reply != "hello;" {
			return errors.New("it has heard more")
		}
		return nil
	}
	testkit.Must(t, c.Filter("hello", fresh))
	for line, want := range map[string]string{"crash": engine.Crash, "hang": engine.Timeout, "other": engine.BadReply} {
		if want == engine.Timeout {
			c.Timeout = 20 * time.Millisecond
		}
		if err := c.Filter(line, fresh); codeOf(err) != want || want == engine.Crash && !strings.Contains(err.Error(), "last words") {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
		c.Timeout = time.Minute
		testkit.Must(t, c.Filter("hello", fresh))
	}
}

func TestAHopelessProgramIsNoFaultOfTheRecord(t *testing.T) {
	missing, misconfigured := fake(t, "", ""), fake(t, "go", "bestmove e2e4")
	missing.Words, misconfigured.Options = []string{filepath.Join(t.TempDir(), "missing")}, []string{"Hush=1"}
	errorOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"a missing file":    errorOf(missing.Search(position, depth1, 0)),
		"an unknown option": errorOf(misconfigured.Search(position, depth1, 0)),
		"a dead engine":     errorOf(fake(t, "dead", "").Perft(position, 1)),
		"a dead script":     errorOf(fake(t, "dead", "").Perftree(position, 1)),
	} {
		if !errors.Is(err, engine.ErrNeverStarts) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestSplitCutsAsAShellDoesAndExpandsNothing(t *testing.T) {
	for command, want := range map[string][]string{` a  "b c"'d' '' $HOME *`: {"a", "b cd", "", "$HOME", "*"}, `a "b`: nil, " ": nil} {
		if got, err := engine.Split(command); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q and %v", command, got, err)
		}
	}
}

func TestSplitUndoesQuote(t *testing.T) {
	letters := "a- \t\"\\$'"
	if os.PathSeparator == '\\' { // there a backslash escapes nothing, and Quote needs one for this
		letters = strings.TrimSuffix(letters, "'")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		words := make([]string, 1+random.IntN(3))
		for range random.IntN(10) {
			words[random.IntN(len(words))] += string(letters[random.IntN(len(letters))])
		}
		if got, err := engine.Split(engine.Quote(words...)); !slices.Equal(got, words) {
			t.Fatalf("%q comes back as %q and %v", words, got, err)
		}
	}
}
