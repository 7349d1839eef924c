package arrange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// arranged plays the part of the pool, with a Take after every step records. It returns the numbers of the rows written.
func arranged(t *testing.T, o Options, where, records string, step int) (written []string, _ summary.Totals, err error) {
	plan, err := solve.NewPlan([]string{"record"}, solve.Options{CrossCheck: "off", Filter: solve.Filter{Where: where}})
	testkit.Must(t, err)
	in, err := reader.New(strings.NewReader(records), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	o.OnError, o.Limit = cmp.Or(o.OnError, ErrorRow), cmp.Or(o.Limit, -1)
	a, err := New(plan, o)
	testkit.Must(t, err)
	marker, solver, rows := Marker{Arranger: a}, plan.NewSolver(t.Context()), new(Rows)
	write := func(text []byte) error {
		written = append(written, strings.Fields(string(text))...)
		return nil
	}
	take := func() error {
		defer rows.Reset()
		text, err := a.Take(rows)
		return errors.Join(write(text), err)
	}
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		if !a.InShard(rec.Number) {
			continue
		}
		row, start := solver.Solve(rec), NotEncoded
		switch {
		case a.NeedsMark(row):
			mark := marker.Mark(row, 0, 0)
			if a.WantsText(&mark) {
				start, rows.Text = len(rows.Text), fmt.Appendln(rows.Text, rec.Number)
			}
			marker.Add(rows, row, &mark, start)
		case row.Filtered:
			rows.AddFiltered()
		default:
			rows.Text = fmt.Appendln(rows.Text, rec.Number)
			rows.AddPlain()
		}
		if rec.Number%int64(step) == 0 {
			if err := take(); err != nil {
				return written, a.Totals, err
			}
		}
	}
	err = take()
	if err == nil {
		err = a.Finish(t.Context(), write)
	}
	return written, a.Totals, err
}

func TestEachStepKeepsItsRowsAndCountsTheRest(t *testing.T) {
	// The second record repeats the first, the fourth is bad, and only the third is one move.
	const records = "a1 h8\na1 h8\na1 b3\na1 z99\nh1 a8\n"
	for name, c := range map[string]struct {
		options     Options
		where, want string
		totals      summary.Totals
		err         error
	}{
		"none":              {want: "1 2 3 4 5", totals: summary.Totals{Read: 5, Written: 5, Bad: 1}},
		"a shard":           {options: Options{Shard: 1, Shards: 2}, want: "1 3 5", totals: summary.Totals{Read: 3, Written: 3}},
		"skip":              {options: Options{OnError: ErrorSkip}, want: "1 2 3 5", totals: summary.Totals{Read: 5, Written: 4, Bad: 1, Skipped: 1}},
		"stop":              {options: Options{OnError: ErrorStop}, want: "1 2 3", totals: summary.Totals{Read: 4, Written: 3, Bad: 1, Skipped: 1}, err: ErrStopped},
		"dedupe":            {options: Options{Dedupe: true}, want: "1 3 4 5", totals: summary.Totals{Read: 5, Written: 4, Bad: 1, Duplicates: 1}},
		"dedupe then limit": {options: Options{Dedupe: true, Limit: 2}, want: "1 3", totals: summary.Totals{Read: 3, Written: 2, Duplicates: 1}, err: ErrLimitReached},
		"a filter":          {options: Options{OnError: ErrorSkip}, where: "distance == 1", want: "3", totals: summary.Totals{Read: 5, Written: 1, FilteredOut: 3, Bad: 1, Skipped: 1}},
		"sample then limit": {options: Options{Sample: 9, Limit: 3}, want: "1 2 3", totals: summary.Totals{Read: 5, Written: 3, FilteredOut: 1, Bad: 1, Skipped: 1}, err: ErrLimitReached},
	} {
		for _, step := range []int{1, 2, 100} {
			got, totals, err := arranged(t, c.options, c.where, records, step)
			if strings.Join(got, " ") != c.want || totals != c.totals || !errors.Is(err, c.err) {
				t.Errorf("%s, %d at a time: got %v, %+v, %v", name, step, got, totals, err)
			}
		}
	}
}

func TestASampleDependsOnTheSeedAndNotOnTheBatches(t *testing.T) {
	sample := func(seed uint64, step int) []string {
		got, totals, err := arranged(t, Options{Sample: 20, Seed: seed}, "", strings.Repeat("a1 h8\n", 500), step)
		if len(got) != 20 || totals != (summary.Totals{Read: 500, Written: 20, FilteredOut: 480}) || err != nil {
			t.Fatalf("got %v, %+v, %v", got, totals, err)
		}
		return got
	}
	if first, again, other := sample(1, 1), sample(1, 333), sample(2, 1); !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("got %v, then %v, and from another seed %v", first, again, other)
	}
}
