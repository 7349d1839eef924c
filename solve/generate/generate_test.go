package generate_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
	"github.com/puzzlemill/puzzlemill/solve/generate"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func generated(ctx context.Context, o generate.Options) (string, error) {
	records, err := generate.New(ctx, o)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(records)
	return string(text), errors.Join(err, records.Close())
}

func TestRecordsAreSeededDistinctAndWhatWasAskedFor(t *testing.T) {
	statuses := []string{"normal", "check", "stalemate", "checkmate"}
	for _, c := range []struct {
		options generate.Options
		column  string
		cycle   []string // its values, which come in turn
	}{
		{generate.Options{Task: "knight", Count: 600, Distances: &[2]int{2, 3}}, "distance", []string{"2", "3"}},
		{generate.Options{Task: "knight", Count: 150, Blocked: 0.2, Distances: &[2]int{3, 5}}, "distance", []string{"3", "4", "5"}},
		{generate.Options{Task: "status", Count: 8}, "status", statuses},
		{generate.Options{Task: "status", Count: 80, LoneKing: true, Board: image.Pt(3, 4)}, "status", statuses},
		{generate.Options{Task: "mate", Count: 3, Mate: 2}, "mate_in", []string{"2"}},
		{generate.Options{Task: "mate", Count: 3, Mate: 2}, "verdict", []string{"ok"}},
		{generate.Options{Task: "perft", Count: 20, Perft: 2}, "verdict", []string{"ok"}},
	} {
		var texts []string
		for _, run := range [][2]int{{1, 1}, {1, 3}, {2, 1}} {
			c.options.Seed, c.options.Workers = uint64(run[0]), run[1]
			text, err := generated(t.Context(), c.options)
			testkit.Must(t, err)
			texts = append(texts, text)
		}
		if texts[0] != texts[1] || texts[0] == texts[2] {
			t.Errorf("%+v: the records must depend on the seed, and not on the workers", c.options)
		}
		in, err := reader.New(strings.NewReader(texts[0]), "generated", reader.Options{})
		testkit.Must(t, err)
		plan, err := solve.NewPlan([]string{c.column}, solve.Options{Mate: 2, Verify: true, HashMiB: 1, CrossCheck: "off"})
		testkit.Must(t, err)
		solver := plan.NewSolver(t.Context())
		var keys [][3]uint32
		for rec, err := range in.Records() {
			testkit.Must(t, err)
			row := solver.Solve(rec)
			testkit.Must(t, row.Err)
			if got, want := row.Cells()[0].String(), c.cycle[len(keys)%len(c.cycle)]; got != want || slices.Contains(keys, row.Key()) {
				t.Fatalf("%q is a repeat, or its %s is %s and not %s", rec.Text, c.column, got, want)
			}
			keys = append(keys, row.Key())
		}
		in.Close()
		if len(keys) != c.options.Count {
			t.Errorf("%+v: got %d records", c.options, len(keys))
		}
	}
}

func lines(t *testing.T, o generate.Options) []string {
	t.Helper()
	text, err := generated(t.Context(), o)
	testkit.Must(t, err)
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

func position(t *testing.T, record string) (p rules.Position) {
	t.Helper()
	_, err := p.SetFEN([]byte(strings.Join(strings.Fields(record)[:6], " ")), false)
	testkit.Must(t, err)
	return p
}

// People publish a seed in place of its records.
func TestASeedKeepsItsRecords(t *testing.T) {
	for want, options := range map[string]generate.Options{
		"f8b830c87fdaf67b": {Task: "status", Count: 4},
		"e8ae12ca5ff4fd66": {Task: "perft", Count: 10, Perft: 1},
		"f5a57179772ba0f3": {Task: "knight", Count: 50},
		"ebb1eb23d3b5f97e": {Task: "knight", Count: 40, Board: image.Pt(3, 4), Blocked: 0.1}, // of which some are repeats at first
	} {
		options.Seed = 1
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(lines(t, options), "\n")))); got != want {
			t.Errorf("%+v: the records' hash starts with %s, want %s", options, got, want)
		}
	}
}

func TestPerftRecordsHaveEveryDepthAndEachTrapInTurn(t *testing.T) {
	for i, record := range lines(t, generate.Options{Task: "perft", Count: 10, Perft: 2, Seed: 1}) {
		p := position(t, record)
		moves := p.AppendMoves(nil)
		has := func(kind func(rules.Move) bool) bool { return slices.ContainsFunc(moves, kind) }
		checksTwice := func(m rules.Move) bool {
			next := p
			next.Play(m)
			return next.Checkers().Many()
		}
		traps := []bool{
			has(rules.Move.EnPassant), has(rules.Move.Castles), has(rules.Move.Promotes), p.Restraints().Pinned != 0, has(checksTwice),
		}
		if !traps[i%len(traps)] || !strings.HasSuffix(record, fmt.Sprintf(" 0 1 ;D1 %d ;D2 %d", len(moves), p.CountReplies())) {
			t.Errorf("record %d is %s, with the traps %v", i, record, traps)
		}
	}
}

func TestEachMoveBeforeAMateIsTheOnlyOne(t *testing.T) {
	searcher := mate.NewSearcher(1 << 20)
	for _, record := range lines(t, generate.Options{Task: "mate", Count: 12, Mate: 3, Seed: 1}) {
		p, line := position(t, record), strings.Fields(record)[6:]
		for left := 3; left > 1; left, line = left-1, line[2:] {
			searcher.Begin(1 << 20)
			if keys := string(p.AppendUCIList(nil, searcher.Solve(&p, left).Keys)); keys != line[0] {
				t.Errorf("%s: with %d moves left, the keys are %q", record, left, keys)
			}
			p.PlayLine(line[:2])
		}
	}
}

func TestTheShareOfBlockedSquaresIsRounded(t *testing.T) {
	for share, want := range map[float64]int{0.1: 6, 0.2: 13} {
		pair := lines(t, generate.Options{Task: "knight", Count: 1, Blocked: share})[0]
		if got := strings.Count(pair, ",") + 1; got != want {
			t.Errorf("%v of 64 squares are %d in %s, want %d", share, got, pair, want)
		}
	}
}

func TestTheWidestBoardIsAccepted(t *testing.T) {
	if pair := lines(t, generate.Options{Task: "knight", Count: 1, Board: image.Pt(256, 3)})[0]; !strings.HasSuffix(pair, " board=256x3") {
		t.Errorf("got %s", pair)
	}
}

func TestALoneKingHasOneCheckerAtMostAndNoPawnOnAnEndRank(t *testing.T) {
	text, err := generated(t.Context(), generate.Options{Task: "status", Count: 200, LoneKing: true, Board: image.Pt(4, 4)})
	testkit.Must(t, err)
	for diagram := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		ranks := strings.Fields(strings.NewReplacer("K", "k", ".", "\x00").Replace(diagram))
		slices.Reverse(ranks)
		b := attack.Board{Size: image.Pt(4, 4), Men: []byte(strings.Join(ranks, ""))}
		if len(b.AppendCheckers(nil, true)) > 1 || strings.Contains(ranks[0]+ranks[3], "P") {
			t.Fatalf("got\n%s", diagram)
		}
	}
}

func TestAnImpossibleRequestSaysWhy(t *testing.T) {
	for want, options := range map[string]generate.Options{
		"unknown task":  {Task: "night"},
		"1 to 256":      {Task: "knight", Board: image.Pt(257, 8)},
		"below 1":       {Task: "knight", Blocked: 1},
		"only 336":      {Task: "knight", Count: 337, Distances: &[2]int{1, 1}}, // the knight's graph has 168 edges
		"cannot be met": {Task: "knight", Count: 1, Board: image.Pt(2, 2), Blocked: 0.25},
		"--mate N":      {Task: "mate"},
		"from 1 to 6":   {Task: "mate", Mate: 7},
		"at least 0":    {Task: "knight", Blocked: -0.1},
		"depth from 1":  {Task: "perft", Perft: perft.MaxDepth + 1},
		"needs a depth": {Task: "perft"},
	} {
		if _, err := generated(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", options, err, want)
		}
	}
}

func TestCancellingEndsTheRecordsWithAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generated(ctx, generate.Options{Task: "status", Count: 1000}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestACountThatIsCutShortIsNotWritten(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	records, err := generate.New(ctx, generate.Options{Task: "perft", Count: 1, Perft: 12})
	testkit.Must(t, err)
	defer func() { testkit.Must(t, records.Close()) }()
	if text, err := io.ReadAll(records); len(text) > 0 || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %q and %v", text, err)
	}
}
