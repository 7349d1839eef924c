package judge

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Run as "BINARY fake REPLY", the test binary is an engine or program that gives REPLY to every question.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "fake" {
		os.Exit(m.Run())
	}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch word, _, _ := strings.Cut(in.Text(), " "); word {
		case "uci":
			fmt.Println("uciok")
		case "isready":
			fmt.Println("readyok")
		case "position", "ucinewgame", "quit":
		default:
			fmt.Println(os.Args[2])
		}
	}
}

const (
	ladder = "7k/8/R7/8/8/8/8/KR6 w - - "     // Ra7 and Rb7 mate in 2
	back   = "6k1/5ppp/8/8/8/8/8/R3K3 w - - " // Ra8 mates
	kings  = "7k/8/8/8/8/8/8/K7 w - - "
)

// outcome returns the verdict and findings on a record. On the way, it holds each check to its Findings.
func outcome(t *testing.T, text string, options Options, depth int) string {
	t.Helper()
	a := &analysis.Analysis{Context: t.Context(), Options: &analysis.Options{Nodes: 100_000, Perft: depth, Counter: perft.NewCounter(1, 0)}}
	options.MaxNodes = 1000
	if options.Program != nil {
		options.Program.Enter(a.Options)
	}
	plan, err := NewPlan(options, a.Options)
	testkit.Must(t, err)
	plan.checks = slices.Clone(plan.checks)
	for i, check := range plan.checks {
		watched := *check
		watched.Test = func(on *trial) error {
			before := len(on.Findings)
			err := check.Test(on)
			for _, finding := range on.Findings[before:] {
				if !slices.Contains(check.Findings, finding) {
					t.Errorf("%q: check %d reports %s, and lists only %v", text, i, finding, check.Findings)
				}
			}
			return err
		}
		plan.checks[i] = &watched
	}
	sources, err := column.PrepareSources(a.Options)
	testkit.Must(t, err)
	a.Sources = sources.Open(t.Context())
	defer a.Sources.Close()
	plan.Attach(a)
	if a.Load(recordtest.First(t, text)) != nil {
		a.KeepIllegalMove()
	}
	r := a.Report()
	testkit.Must(t, a.Sources.Err())
	words := append([]string{r.Verdict.String()}, r.Findings...)
	if r.LegalOnly {
		words = append(words, "(legal)")
	}
	return strings.Join(words, " ")
}

func TestVerifyTestsWhatARecordClaims(t *testing.T) {
	for text, want := range map[string]string{
		back + "0 1":                        "unknown no_claim",
		back + "0 1 Ra8":                    "ok",
		back + "0 1 Ra7":                    "ok (legal)",
		back + "0 1 Rb8":                    "wrong illegal_move",
		back + "0 1 Ra7 Kh8 Ra8":            "wrong shorter_mate",
		ladder + "0 1 Ra7 Kg8 Rb8":          "wrong second_solution",
		rules.StartFEN + " e4 f6 d4 g5 Qh5": "ok (legal)", // a game claims no forced mate
		strings.Replace(rules.StartFEN, "/8/PPPPPPPP", "/P7/1PPPPPPP", 1) + " e4 f6 d4 g5 Qh5": "doubtful not_forced",
		"4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1 Nd2":                                                "wrong ambiguous_move",
		"fen,moves,themes\n" + back + "0 1,a1a7,mate":                                          "wrong not_mate",
		"fen,moves,themes\n" + back + "0 1,a1a8,mateIn2":                                       "wrong wrong_length",
		ladder + "bm Rb7; dm 2;":                                                               "ok",
		ladder + "bm Rb2; dm 2;":                                                               "wrong wrong_answer",
		ladder + "am Rc3;":                                                                     "wrong illegal_move",
		ladder + "dm 1;":                                                                       "wrong not_forced",
		ladder + "dm 3;":                                                                       "wrong shorter_mate",
		ladder + "dm 9999;":                                                                    "unknown out_of_budget",
		"7k/R7/8/8/8/8/8/KR6 b - - bm #-1;":                                                    "ok",
		"7k/R7/8/8/8/8/8/KR6 b - - bm #-2;":                                                    "wrong shorter_mate",
		kings + "bm #-1;":                                                                      "wrong not_forced",
		rules.StartFEN + " ;D1 20 ;D2 400 ;D3 8902":                                            "ok",
		rules.StartFEN + " ;D1 20 ;D2 401":                                                     "wrong wrong_count",
		rules.StartFEN + " ;D9 5":                                                              "unknown out_of_budget",
		"input,distance\na1 h8,6":                                                              "ok",
		"input,distance,status\na1 h8,5,reachable":                                             "wrong wrong_answer",
	} {
		if got := outcome(t, text, Options{Verify: true}, 0); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

// The meanings and the codes of ce are those of the PGN standard, 16.2.5.
func TestEveryOpcodeThatCanBeProvedIsTested(t *testing.T) {
	const doomed = "7k/R7/8/8/8/8/8/KR6 b - - " // Black is mated in 1
	for _, c := range []struct{ text, want string }{
		{back + "sm Ra2;", "ok (legal)"},
		{back + "bm Ra8#; sm Rb8;", "wrong illegal_move"},
		{back + "sm Ra7#;", "wrong not_mate"},
		{back + "dm 1; sm Ra2;", "ok"}, // what was played need not be good
		{back + "pm Rb8;", "wrong illegal_move"},
		{back + "dm 1; pm Ra8;", "ok"},
		{back + "dm 1; pm Ra2;", "wrong wrong_answer"},
		{back + "pm Ra2; pv Ra3 h6;", "wrong contradiction"},
		{back + "am Ra2; pm Ra2;", "wrong contradiction"},
		{back + "bm Qh9; bm Ra8#;", "wrong illegal_move untested"},
		{back + "dm 1; dm 5;", "unknown untested"},
		{back + "dm 1; dm 1; c0 a; c0 b;", "ok"},
		{"[FEN \"" + back + "0 1\"]\n{Mate in 2}\n[Site \"x\"]\n\n1. Ra8# *", "wrong shorter_mate"},
		{back + "ce 32766;", "ok"},
		{ladder + "ce 32766;", "wrong not_forced"},
		{ladder + "ce +32764; pv Ra7;", "ok"},
		{ladder + "ce 32764; pv Ra2;", "wrong not_forced"},
		{ladder + "ce 32758;", "ok"},
		{ladder + "ce 32766; dm 2;", "wrong contradiction"},
		{doomed + "ce -32765;", "ok"},
		{doomed + "ce -32765; pv Kg8 Rb8#;", "ok"},
		{kings + "ce -32757;", "wrong not_forced"},
		{kings + "ce 32000;", "unknown no_claim"},
		{kings + "ce 32765;", "unknown no_claim"}, // nobody mates on the other side's move
		{kings + "ce -32767;", "wrong not_forced"},
		{"R6k/8/7K/8/8/8/8/8 b - - ce -32767;", "ok"},
		{"k7/8/1K6/8/8/8/8/6RR w - - bm Rh7; ce 32764;", "ok"}, // slower than Rh8#, but in time
		{"k7/8/1K6/8/8/8/8/6RR w - - bm Rh7; ce 32766;", "wrong wrong_answer"},
		{"k7/8/1K6/8/8/8/8/6RR w - - bm Ka5; ce 32764;", "wrong wrong_answer"},
		{"fen,pm,ce\n" + kings + "0 1,yes,32766", "unknown no_claim"},
	} {
		if got := outcome(t, c.text, Options{Verify: true}, 0); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

// A table that was written by pandas, or read from Parquet, has nulls in its gaps and a point in its whole numbers.
func TestAGapClaimsNothing(t *testing.T) {
	for fields, want := range map[string]string{
		`"dm": null, "bm": null, "am": null, "D1": null`: "unknown no_claim",
		`"bm": [], "am": []`:                             "unknown no_claim",
		`"stipulation": null, "dm": 1.0`:                 "ok",
		`"dm": -1.0`:                                     "wrong not_forced",
		`"dm": 1.5`:                                      "wrong wrong_answer",
		`"ply": null, "title": "Mate in 2"`:              "wrong shorter_mate",
		`"ply": 0.0, "title": "Mate in 2"`:               "wrong shorter_mate",
		`"ply": 3.0, "title": "Mate in 2"`:               "unknown no_claim",
	} {
		if got := outcome(t, `{"fen": "`+back+`0 1", `+fields+`}`, Options{Verify: true}, 0); got != want {
			t.Errorf("%s: got %q, want %q", fields, got, want)
		}
	}
}

func TestCompareTestsWhatAProgramAnswers(t *testing.T) {
	self, err := os.Executable()
	testkit.Must(t, err)
	for _, c := range []struct{ text, reply, want string }{
		{ladder + "dm 2;", "info score mate 2\nbestmove b1b7", "ok"},
		{ladder + "dm 2;", "info score mate 1\nbestmove b1b7", "wrong false_mate"},
		{ladder + "dm 2;", "info score mate 2\nbestmove b1b2", "wrong false_mate"},
		{ladder + "dm 2;", "info score mate 3\nbestmove b1b7", "wrong slower_mate"},
		{ladder + "dm 2;", "bestmove b1b7", "wrong missed_mate"},
		{back + "0 1 Ra7", "bestmove a1a8", "ok"}, // any mate will do
		{back + "0 1 Ra8", "bestmove a1a7", "wrong wrong_move"},
		{back + "bm Ra8;", "info pv a1a8 g8h8\nbestmove a1a8", "wrong illegal_pv"},
		{back + "bm Ra8;", "bestmove a1b8", "wrong illegal_move"},
		{back + "bm Ra8;", "bestmove", "wrong bad_reply"},
		{back + "am Ra7;", "bestmove a1a7", "wrong wrong_move"},
		{back + "0 1", "", "unknown no_claim"},
		{`{"fen": "` + back + `0 1", "bm": []}`, "bestmove a1a7", "unknown no_claim"},
		{`{"fen": "` + back + `0 1", "bm": "Ra8", "am": null}`, "bestmove a1a8", "ok"},
		{`{"fen": "` + back + `0 1", "dm": 1.0}`, "bestmove a1a7", "wrong missed_mate"},
		{"a1 h8", "", "unknown unsupported"},
		{kings + "0 1", "a1b2 1\na1a2 1\na1b1 1\n3", "ok"},
		{kings + "0 1", "a1a2 1\na1b1 1\na1b2 2\n4", "wrong wrong_count"},
		{kings + "0 1", "a1a2 1\na1a2 1\na1c3 1\n3", "wrong missing_move extra_move repeated_move"},
		{"a1 h8", `{"distance": 6}`, "ok"},
		{"a1 h8", `{"distance": "5"}`, "wrong wrong_answer"},
		{"a1 h8", `{"error": "no knights"}`, "unknown unsupported"},
		{"a1 h8", `{"colour": 1}`, "wrong bad_reply"},
	} {
		command := engine.Quote(self, "fake", c.reply)
		program, depth := &Program{Engine: command}, 0
		if strings.HasPrefix(c.reply, "{") {
			program = &Program{Program: command}
		} else if strings.HasPrefix(c.text, kings) {
			depth = 1
		}
		if got := outcome(t, c.text, Options{Program: program}, depth); got != c.want {
			t.Errorf("%q answered with %q: got %q, want %q", c.text, c.reply, got, c.want)
		}
	}
}

func TestABaselineTellsWhatChanged(t *testing.T) {
	baseline, err := ReadBaseline(strings.NewReader("id,verdict\nfailed,wrong\npassed,ok\n"), "old.csv")
	testkit.Must(t, err)
	for row, want := range map[string]string{
		"failed,6": "ok fixed", "failed,5": "wrong wrong_answer still_wrong", "passed,6": "ok",
		"passed,5": "wrong wrong_answer broke", "new,5": "wrong wrong_answer broke",
	} {
		if got := outcome(t, "input,id,distance\na1 h8,"+row, Options{Verify: true, Baseline: baseline}, 0); got != want {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
	for _, text := range []string{"id,status\na,check\n", "verdict,detail\nok,\n"} {
		if _, err := ReadBaseline(strings.NewReader(text), "old.csv"); err == nil {
			t.Errorf("%q is taken for a baseline", text)
		}
	}
}

func TestTheManualExplainsEveryFinding(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(testkit.Root(), "docs", "*.md"))
	testkit.Must(t, err)
	var manual string
	for _, page := range pages {
		manual += string(testkit.Read(t, page))
	}
	findings := []string{engine.Crash, engine.Timeout, engine.BadReply, "broke", "fixed", "still_wrong"}
	for _, check := range slices.Concat(verifyChecks, compareChecks) {
		findings = append(findings, check.Findings...)
	}
	for _, finding := range findings {
		if !strings.Contains(manual, "`"+finding+"`") {
			t.Errorf("no page of docs explains %s", finding)
		}
	}
}
