package cli

import (
	"cmp"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/summary"
)

func parsed(t *testing.T, line string) *invocation {
	t.Helper()
	in := &invocation{command: solveCommand()}
	testkit.Must(t, in.parseFlags(strings.Fields(line)))
	return in
}

func TestWhichVerdictsFailARun(t *testing.T) {
	for name, c := range map[string]struct {
		verdicts     summary.Verdicts
		strict, want bool
	}{
		"all ok":               {verdicts: summary.Verdicts{OK: 2}},
		"one wrong":            {verdicts: summary.Verdicts{OK: 2, Wrong: 1}, want: true},
		"some undecided":       {verdicts: summary.Verdicts{OK: 2, Unknown: 1, Doubtful: 1}},
		"those, under strict":  {verdicts: summary.Verdicts{OK: 2, Doubtful: 1}, strict: true, want: true},
		"nothing decided":      {verdicts: summary.Verdicts{Unknown: 2}, want: true},
		"wrong as it was":      {verdicts: summary.Verdicts{Wrong: 1, Baseline: &summary.Changes{}}},
		"wrong, and it was ok": {verdicts: summary.Verdicts{Wrong: 1, Baseline: &summary.Changes{Broke: 1}}, want: true},
	} {
		in := new(invocation)
		in.solving.Strict = c.strict
		if got := in.fails(summary.Totals{Verdicts: &c.verdicts}); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestFlagsAreTakenUpToTheirBounds(t *testing.T) {
	for line, isRefused := range map[string]bool{
		"--mate 100": false, "--mate 101": true, "--sample 1": false, "--sample 0": true, "--limit 0": false, "--limit -1": true,
		"--rating 5-5": false, "--rating 6-5": true, "--rating -": true, "-o a -o a": false, "-o a -o b": true, "--sort ,": true,
	} {
		in := &invocation{command: solveCommand()}
		if err := in.parseFlags(strings.Fields(line)); (err != nil) != isRefused {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestARunIsKnownByTheFlagsThatBearOnItsOutput(t *testing.T) {
	want := parsed(t, "--limit 3 --sort a --sort b").identityFlags()
	for line, isSame := range map[string]bool{
		"--sort a -j 3 -q --resume --limit 3 --progress never --summary s -o o --sort b": true,
		"--limit 3 --sort b --sort a": false,
		"--limit 4 --sort a --sort b": false,
	} {
		if got := parsed(t, line).identityFlags(); slices.Equal(got, want) != isSame {
			t.Errorf("%s: got %q", line, got)
		}
	}
}

func TestAFirstLookEndsAtTheLimitIfEveryRecordGivesARow(t *testing.T) {
	for line, want := range map[string]int{"--limit 3": 3, "--limit 0": 1, "": 0, "--limit 3 --dedupe": 0, "--limit 3 --plies 9": 0} {
		if got := parsed(t, line).mostRecords(); got != cmp.Or(want, math.MaxInt/2) {
			t.Errorf("%q: got %d", line, got)
		}
	}
}

func TestWhatARunWritesAndRefuses(t *testing.T) {
	enterFolder(t)
	for line, want := range map[string]string{
		"show -q -c line -c distance":                 "line,distance\n1,6\n",
		"show --resume -o out.html":                   "--resume cannot work with html output",
		"show --resume":                               "--resume cannot work with output that is no regular file",
		"show --resume -o {distance}.csv":             "--resume cannot work with a file for each value",
		"show -q -c distance -o - --summary -":        "distance\n6\n{",
		"show --per distance":                         "--per needs",
		"show --split-by record":                      "--split-by needs --split",
		"show --shard 1/2 --dedupe":                   "act within this shard",
		"show --exclude right":                        "--exclude has dropped nothing",
		"bad -q -c line --exclude show":               "line\n2\n",
		"bad --on-error stop -o kept.csv":             "the rows so far are in kept.csv.partial",
		"bad --on-error stop -o lost.csv --sort line": "stopped at the first bad record\n",
	} {
		if got, _ := runMain(t, "solve "+line); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestASplitReplacesAllOfAnEarlierOneOrNone(t *testing.T) {
	enterFolder(t)
	testkit.Must(t, os.WriteFile("old.csv", nil, 0o666))
	const split = "solve show --split a=1,b=1 -o {split}.csv"
	if got, status := runMain(t, split); status != 0 || !strings.Contains(got, "did not write: old.csv") {
		t.Errorf("at first: status %d and %q", status, got)
	}
	if got, status := runMain(t, split); status != 2 || !strings.Contains(got, "would replace a.csv, b.csv and leave old.csv") {
		t.Errorf("again: status %d and %q", status, got)
	}
}

func TestTwentyWarningsOfAKindAreGiven(t *testing.T) {
	enterFolder(t)
	const game = "[Event \"a\"]\n[Annotator \"x\"]\n[Annotator \"y\"]\n\n1. e4 *\n\n"
	testkit.Must(t, os.WriteFile("in.pgn", []byte(strings.Repeat(game, 25)), 0o666))
	got, _ := runMain(t, "in.pgn -c line")
	before, after, _ := strings.Cut(got, "further warnings of that kind")
	if strings.Count(before, "Annotator") != 20 || after == "" || strings.Contains(after, "warning") {
		t.Errorf("got %s", got)
	}
}
