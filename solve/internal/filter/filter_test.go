package filter_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/filter"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/recordtest"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

const puzzle = "fen,rating,themes,note\n" + rules.StartFEN + ",1500,fork short,hi\n"

var input = reader.Outline{IsTable: true, Fields: []string{"fen", "rating", "themes", "note"}, HasRating: true, HasThemes: true}

// holds also reports whether the verdict, which is costly, was worked out.
func holds(t *testing.T, source, text string) (result, judged bool) {
	t.Helper()
	run := &analysis.Options{Judges: true, Perft: 2, Counter: perft.NewCounter(1, 0)}
	where, err := (&filter.Scope{Run: run, Input: input}).Compile(source)
	testkit.Must(t, err)
	a := &analysis.Analysis{Options: run, Context: t.Context(), Judge: func(r *analysis.Report) { judged = true; r.Pass() }}
	_ = a.Load(recordtest.First(t, text)) // bad records are filtered too
	result, err = where.NewEvaluator().Holds(a)
	testkit.Must(t, err)
	return result, judged
}

func TestExpressionsOverColumns(t *testing.T) {
	const bad = "kk6/8/8/8/8/8/8/K7 w"
	for _, c := range []struct {
		source, text string
		want         bool
	}{
		{`perft == 400 && !check && "e4" in moves_san`, puzzle, true},
		{`rating > 1500 or "fork" not in themes`, puzzle, false},
		{`let n = legal_moves; src.note == "hi" and n == 20`, puzzle, true},
		// A comparison with null is false, unless it asks about null.
		{`distance != 3`, puzzle, false},
		{`distance not in [3]`, puzzle, false},
		{`not (distance == 3)`, puzzle, true},
		{`distance == nil and (distance ?? 7) == 7`, puzzle, true},
		{`rating > 0`, strings.Replace(puzzle, "1500", "high", 1), false},
		{`not check`, bad, false},
		{`error != nil`, bad, true},
	} {
		if got, _ := holds(t, c.source, c.text); got != c.want {
			t.Errorf("%s of %q: got %t", c.source, c.text, got)
		}
	}
}

func TestCheapPartsRunFirst(t *testing.T) {
	for source, want := range map[string][2]bool{ // whether it holds, and whether it needs the verdict
		`verdict == "ok" and check`:                                {false, false},
		`verdict == "wrong" or rating == 1500`:                     {true, false},
		`(verdict == "ok" and pieces == 32) and "e5" in moves_san`: {false, false},
		`not (verdict == "ok" or check) and check`:                 {false, false},
		`verdict == "ok" and not check`:                            {true, true},
	} {
		if result, judged := holds(t, source, puzzle); [2]bool{result, judged} != want {
			t.Errorf("%s: got %t and %t, want %v", source, result, judged, want)
		}
	}
}

func TestBadExpressionsAreRefusedInOneLine(t *testing.T) {
	for source, want := range map[string]string{
		`chek`: "unknown column", `mate_in == 2`: "--mate N", `src.nope == ""`: "has no src.nope", `pieces`: "bool",
		`now().Year() > 1`: "now() is refused", `pieces >`: "(1:", `status > 3`: "status > 3",
	} {
		_, err := (&filter.Scope{Run: new(analysis.Options), Input: input}).Compile(source)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestTagsMatchWholeThemesAndInclusiveRatings(t *testing.T) {
	for _, c := range []struct {
		options  filter.TagOptions
		want     bool
		warnings int
	}{
		{filter.TagOptions{All: []string{"FORK", "short"}}, true, 0},
		{filter.TagOptions{All: []string{"fork", "pin"}}, false, 1},
		{filter.TagOptions{Any: []string{"fork", "pin"}}, true, 1},
		{filter.TagOptions{Any: []string{"for"}}, false, 1},
		{filter.TagOptions{Without: []string{"short"}}, false, 0},
		{filter.TagOptions{Watched: []string{"pin"}}, true, 1},
		{filter.TagOptions{Rating: &[2]int{1500, 1500}}, true, 0},
		{filter.TagOptions{Rating: &[2]int{0, 1499}, All: []string{"fork"}}, false, 0},
	} {
		tags, err := filter.NewTags(c.options, input)
		testkit.Must(t, err)
		matcher := filter.TagMatcher{Tags: tags}
		if got := matcher.Matches(recordtest.First(t, puzzle)); got != c.want || len(tags.Warnings()) != c.warnings {
			t.Errorf("%+v: got %t and %q", c.options, got, tags.Warnings())
		}
		if _, err := filter.NewTags(c.options, reader.Outline{}); err == nil {
			t.Errorf("%+v is taken for an input without tags", c.options)
		}
	}
	if _, err := filter.NewTags(filter.TagOptions{Any: slices.Repeat([]string{"pin"}, 65)}, input); err == nil {
		t.Error("65 themes are taken")
	}
}

func TestArithmeticIsExactOrFails(t *testing.T) {
	for _, source := range []string{
		`rating * 2 - pieces + 1 == 2969`, `rating * 0.5 + 1 == 751`,
		`(distance ?? 2) * 1.5 - (rating ?? 0) == -1497`, `(distance ?? "a") + "b" == "ab"`,
		`sum([rating, pieces]) == 1532`, `sum(themes, len(#) * 2) == 18`, `sum(filter(themes, false), 1) == 0`, `sum([rating, 0.5]) == 1500.5`,
		`sum(themes, sum(1..len(#))) == 25`, `rating in -1000*1000*1000..1000*1000*1000`, `0 < rating - 1 < 1500`,
	} {
		if got, _ := holds(t, source, puzzle); !got {
			t.Errorf("%s does not hold", source)
		}
	}
	a := &analysis.Analysis{Options: new(analysis.Options), Context: t.Context()}
	testkit.Must(t, a.Load(recordtest.First(t, puzzle)))
	judge := func(source string) (bool, error) {
		where, err := (&filter.Scope{Run: a.Options, Input: input}).Compile(source)
		testkit.Must(t, err)
		return where.NewEvaluator().Holds(a)
	}
	for _, source := range []string{
		`9223372036854775807 + 1 < 0`, `sum(themes, 9223372036854775807) < 0`, `(rating ?? 0) * 9223372036854775807 < 0`,
	} {
		if _, err := judge(source); err == nil || !strings.Contains(err.Error(), "too large for an int") {
			t.Errorf("%s: got %v", source, err)
		}
	}
	edges := []int64{0, 1, -1, 2, -2, 3037000499, 3037000500, -3037000500, 1 << 62, -1 << 62, math.MaxInt64, -math.MaxInt64}
	for sign, exactly := range map[string]func(z, x, y *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul} {
		for _, x := range edges {
			for _, y := range edges {
				want := exactly(new(big.Int), big.NewInt(x), big.NewInt(y))
				source := fmt.Sprintf(`string(int("%d") %s (%d)) == "%s"`, x, sign, y, want)
				if got, err := judge(source); got != (want.BitLen() < 64) || got != (err == nil) {
					t.Errorf("%s: got %t and %v", source, got, err)
				}
			}
		}
	}
}

func TestAGuardHoldsWhateverItCosts(t *testing.T) {
	for source, want := range map[string]bool{
		`perft < 0 and 1 % (pieces - 32) == 0`: false, `perft > 0 or int(src.note) > 1`: true, `(src.note + "!")[2:] == "!"`: true,
	} {
		if got, _ := holds(t, source, puzzle); got != want {
			t.Errorf("%s: got %t", source, got)
		}
	}
}
