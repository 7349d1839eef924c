package arrange

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// optionsOf plays the part of the command line, for flags such as "dedupe limit=2 sort=a,-b".
func optionsOf(t *testing.T, flags string) *Options {
	t.Helper()
	o := &Options{OnError: ErrorRow, Limit: NoLimit}
	for given := range strings.FieldsSeq(flags) {
		name, value, _ := strings.Cut(given, "=")
		switch name {
		case "on-error":
			o.OnError = ErrorPolicy(value)
		case "problems-only":
			o.ProblemsOnly = true
		case "files":
			o.FileColumns = strings.Split(value, ",")
		case "count":
			o.CountBy(&Count{By: strings.FieldsFunc(value, func(r rune) bool { return r == ',' })})
		default:
			all := o.Flags()
			testkit.Must(t, set(all[slices.IndexFunc(all, func(f Flag) bool { return f.Name == name })], value))
		}
	}
	return o
}

func set(f Flag, value string) (err error) {
	switch {
	case f.Switch != nil:
		*f.Switch = true
	case f.Number != nil:
		*f.Number, err = strconv.Atoi(value)
	case f.Item != nil:
		for item := range strings.SplitSeq(value, ",") {
			f.Item(item)
		}
	default:
		err = f.Text(value)
	}
	return err
}

func planOf(t *testing.T, o *Options, solving solve.Options) *solve.Plan {
	t.Helper()
	solving.CrossCheck, solving.Filter, solving.Keys = "off", o.Filter, o.Keys()
	solving.Input = reader.Outline{HasThemes: true, HasRating: true, Fields: []string{"grade"}}
	plan, err := solve.NewPlan([]string{"record"}, solving)
	testkit.Must(t, err)
	return plan
}

func eachRecord(t *testing.T, text string, use func(*reader.Record) (goesOn bool)) {
	t.Helper()
	in, err := reader.New(strings.NewReader(text), "in", reader.Options{})
	testkit.Must(t, err)
	defer in.Close()
	for rec, err := range in.Records() {
		testkit.Must(t, err)
		if !use(rec) {
			return
		}
	}
}

// A trial plays the part of the pool. A row's text is its record's number.
type trial struct {
	*Arranger
	t       *testing.T
	plan    *solve.Plan
	written []string // each after the values of its file, if it has one; then the counts
	encoded int
	marked  int
}

func newTrial(t *testing.T, o *Options, solving solve.Options) *trial {
	t.Helper()
	plan := planOf(t, o, solving)
	a, err := New(plan, o)
	testkit.Must(t, err)
	t.Cleanup(a.Close)
	r := &trial{Arranger: a, t: t, plan: plan}
	a.OnFileRow = func(name, text []byte) error { return r.write(append([]byte(joined(Values(name))+":"), text...)) }
	return r
}

func joined(cells []solve.Cell) string {
	var words []string
	for _, cell := range cells {
		words = append(words, cell.String())
	}
	return strings.Join(words, "/")
}

func (r *trial) write(text []byte) error {
	r.written = append(r.written, strings.Fields(string(text))...)
	return nil
}

// run calls Take after every so many records, and returns what is written.
func (r *trial) run(records string, batch int) (written string, err error) {
	marker, solver, rows := Marker{Arranger: r.Arranger}, r.plan.NewSolver(r.t.Context()), new(Rows)
	take := func() error {
		defer rows.Reset()
		text, err := r.Take(rows)
		return errors.Join(r.write(text), err)
	}
	eachRecord(r.t, records, func(rec *reader.Record) bool {
		if r.RecordsToSkip(rec.Number) == 0 {
			r.add(&marker, rows, solver.Solve(rec))
		}
		if rec.Number%int64(batch) == 0 {
			err = take()
		}
		return err == nil
	})
	if err == nil {
		err = take()
	}
	if err == nil {
		err = r.Finish(r.t.Context(), r.write)
	}
	if r.Counter != nil {
		for row := range r.Counter.Rows {
			r.written = append(r.written, joined(row.Cells()))
		}
	}
	return strings.Join(r.written, " "), err
}

func (r *trial) add(marker *Marker, rows *Rows, row *solve.Row) {
	encode := func() (start int) {
		r.encoded++
		start, rows.Text = len(rows.Text), fmt.Appendln(rows.Text, row.Record.Number)
		return start
	}
	switch {
	case r.NeedsMark(row):
		r.marked++
		mark, start := marker.Mark(row, 0, 0), NotEncoded
		if r.WantsText(&mark) {
			start = encode()
		}
		marker.Add(rows, row, &mark, start)
	case row.Filtered:
		rows.AddFiltered()
	default:
		encode()
		rows.AddPlain()
	}
}

// The second of these repeats the first, and the fourth is bad. The distances are 6, 6, 1, none, 6, 2 and 1.
const pairs = "a1 h8\na1 h8\na1 b3\na1 z99\nh1 a8\na1 c1\na1 c2\n"

// The first and the third of these are wrong.
const counts = "startpos ;D1 21\nstartpos ;D1 20\nstartpos ;D1 22\nstartpos ;D1 20\n"

const tagged = `fen,themes,rating
8/8/8/8/8/8/8/K6k w - - 0 1,fork pin,1000
8/8/8/8/8/8/8/K6k b - - 0 1,fork,1200
8/8/8/8/8/8/8/K6k w - - 0 1,fork pin,1400
8/8/8/8/8/8/8/K6k w - - 0 1,fork skewer pin,1600
8/8/8/8/8/8/8/K6k b - - 0 1,skewer,1800
`

func accountOf(t summary.Totals) string {
	return fmt.Sprintf("%d read, %d out, %d twice, %d skipped", t.Read, t.FilteredOut, t.Duplicates, t.Skipped)
}

func TestEachStepKeepsItsRowsAndCountsTheRest(t *testing.T) {
	for _, c := range []struct {
		records, flags, want, account string
		err                           error
	}{
		{pairs, "", "1 2 3 4 5 6 7", "7 read, 0 out, 0 twice, 0 skipped", nil},
		{pairs, "shard=2/3", "2 5", "2 read, 0 out, 0 twice, 0 skipped", nil},
		{pairs, "on-error=skip", "1 2 3 5 6 7", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "on-error=stop", "1 2 3", "4 read, 0 out, 0 twice, 1 skipped", ErrStopped},
		{pairs, "where=distance<6 where=distance>1", "6", "7 read, 5 out, 0 twice, 1 skipped", nil},
		{pairs + "a1 z99\n", "dedupe", "1 3 4 5 6 7 8", "8 read, 0 out, 1 twice, 0 skipped", nil},
		{pairs, "dedupe limit=2", "1 3", "3 read, 0 out, 1 twice, 0 skipped", ErrLimitReached},
		{pairs, "sample=9 limit=3", "1 2 3", "7 read, 3 out, 0 twice, 1 skipped", ErrLimitReached},
		{pairs, "sample=9 sort=distance", "3 7 6 1 2 5", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "sort=-distance", "1 2 5 6 3 7 4", "7 read, 0 out, 0 twice, 0 skipped", nil},
		{pairs, "sort=distance,-record limit=3", "7 3 6", "7 read, 3 out, 0 twice, 1 skipped", ErrLimitReached},
		{pairs, "sort=-distance limit=2", "1 2", "7 read, 4 out, 0 twice, 1 skipped", ErrLimitReached},
		{pairs, "sort=-error limit=1", "4", "7 read, 6 out, 0 twice, 0 skipped", ErrLimitReached},
		{pairs, "per=distance limit=1", "1 3 6", "7 read, 3 out, 0 twice, 1 skipped", nil},
		{pairs, "per=distance limit=2", "1 2 3 6 7", "7 read, 1 out, 0 twice, 1 skipped", nil},
		{pairs, "per=distance limit=1 dedupe", "1 3 6", "7 read, 2 out, 1 twice, 1 skipped", nil},
		{pairs, "per=distance limit=1 sort=-record", "7 6 5", "7 read, 3 out, 0 twice, 1 skipped", nil},
		{pairs, "per=distance limit=100001 sort=-record", "7 6 5 3 2 1", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "count", "6", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "count=distance", "6/3 1/2 2/1", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "limit=3 count=distance", "6/2 1/1", "3 read, 0 out, 0 twice, 0 skipped", ErrLimitReached},
		{pairs, "sort=distance limit=2 count=distance", "1/2 2/1", "7 read, 0 out, 0 twice, 1 skipped", nil},
		{pairs, "files=distance limit=4", "6:1 6:2 1:3 6:5", "5 read, 0 out, 0 twice, 1 skipped", ErrLimitReached},
		{tagged, "per=themes limit=1", "1 4", "5 read, 3 out, 0 twice, 0 skipped", nil},
		{tagged, "per=themes limit=2 files=themes", "fork:1 pin:1 fork:2 pin:3 skewer:4 skewer:5", "5 read, 0 out, 0 twice, 0 skipped", nil},
		{tagged, "per=themes limit=1 files=turn", "white:1 white:4", "5 read, 3 out, 0 twice, 0 skipped", nil},
		{tagged, "per=themes limit=1 sort=-rating files=themes", "skewer:5 fork:4 pin:4", "5 read, 3 out, 0 twice, 0 skipped", nil},
		{tagged, "per=themes limit=1 count=themes", "fork/1 pin/1 skewer/1", "5 read, 3 out, 0 twice, 0 skipped", nil},
		{tagged, "sort=-count per=turn limit=1 count=turn,themes", "white/fork/3 black/fork/1", "5 read, 0 out, 0 twice, 0 skipped", nil},
	} {
		for _, batch := range []int{1, 2, 100} {
			r := newTrial(t, optionsOf(t, c.flags), solve.Options{})
			got, err := r.run(c.records, batch)
			s := r.Totals
			addsUp := s.Read == s.Written+s.FilteredOut+s.Duplicates+s.Skipped
			if got != c.want || accountOf(s) != c.account || !addsUp || !errors.Is(err, c.err) {
				t.Errorf("%q, %d at a time: got %q, %+v, %v", c.flags, batch, got, s, err)
			}
		}
	}
}

func TestARowWithoutAPlaceStillCountsAsADuplicate(t *testing.T) {
	r := newTrial(t, optionsOf(t, "dedupe per=distance limit=1"), solve.Options{})
	if got, err := r.run("a1 h8\nh1 a8\nh1 a8\n", 1); got != "1" || r.Totals.Duplicates != 1 || err != nil {
		t.Errorf("got %q, %+v, %v", got, r.Totals, err)
	}
}

func TestASortOfAllRowsCountsThoseAfterTheLimit(t *testing.T) {
	r := newTrial(t, optionsOf(t, "sort=distance limit=100001"), solve.Options{})
	r.Resume(summary.Totals{Read: 99_999, Written: 99_999}, nil)
	if got, err := r.run(pairs, 2); got != "3 7" || r.Totals.FilteredOut != 4 || !errors.Is(err, ErrLimitReached) {
		t.Errorf("got %q, %+v, %v", got, r.Totals, err)
	}
}

func TestABadRecordGetsANoteUnlessItsRowSaysWhy(t *testing.T) {
	for _, c := range []struct {
		flags        string
		errorsInRows bool
		notes        int
	}{{"", true, 0}, {"", false, 1}, {"on-error=skip", true, 1}} {
		o := optionsOf(t, c.flags)
		o.ErrorsInRows = c.errorsInRows
		r, said := newTrial(t, o, solve.Options{}), ""
		r.OnNote = func(note string) { said += note }
		if _, err := r.run(pairs, 2); strings.Count(said, "in:4: ") != c.notes || err != nil {
			t.Errorf("%+v: got %q, %v", c, said, err)
		}
	}
}

func TestCountGivesItsMeasuresForEachItemOfAList(t *testing.T) {
	const graded = "fen,themes,rating,grade\nstartpos,pin fork pin,1000,ok\nstartpos,pin,1500,wrong\nstartpos,pin,1100,unknown\n"
	for by, want := range map[string]string{
		"themes":        "pin/3/1000/1500/3600/1200.0/0.5 fork/1/1000/1000/1000/1000.0/1.0",
		"turn,themes":   "white/pin/3/1000/1500/3600/1200.0/0.5 white/fork/1/1000/1000/1000/1000.0/1.0",
		"turn,checkers": "", // an empty list has no item
	} {
		o := optionsOf(t, "")
		measures := []Measure{{Min, "rating"}, {Max, "rating"}, {Sum, "rating"}, {Mean, "rating"}, {Accuracy, "src.grade"}}
		o.CountBy(&Count{By: strings.Split(by, ","), Measures: measures})
		if got, err := newTrial(t, o, solve.Options{}).run(graded, 2); got != want || err != nil {
			t.Errorf("%s: got %q, %v", by, got, err)
		}
	}
}

func TestVerdictsAreCountedAfterASampleAndBeforeASort(t *testing.T) {
	for _, c := range []struct {
		flags, want string
		ok, wrong   int64
	}{
		{"", "1 2 3 4", 2, 2},
		{"problems-only", "1 3", 2, 2},
		{"problems-only limit=2", "1 3", 1, 2},
		{"sort=record limit=1 on-error=skip", "1", 2, 2},
		{"sample=9 limit=1", "1", 0, 1},
	} {
		r := newTrial(t, optionsOf(t, c.flags), solve.Options{Verify: true})
		got, _ := r.run(counts, 1)
		if v := r.Totals.Verdicts; got != c.want || v.OK != c.ok || v.Wrong != c.wrong {
			t.Errorf("%q: got %q and %+v", c.flags, got, v)
		}
	}
}

func TestTheBestVerdictsKeepTheBadRecordsAmongThem(t *testing.T) {
	r := newTrial(t, optionsOf(t, "sort=record limit=2"), solve.Options{Verify: true})
	if got, _ := r.run("startpos ;D1 20\na1 z99\n"+counts, 1); got != "1 2" {
		t.Errorf("got %q", got)
	}
}

func TestWorkersAreSparedWhatNoStepNeeds(t *testing.T) {
	for flags, want := range map[string][2]int{ // the rows that are marked, and that are encoded
		"":                      {1, 7}, // the bad one
		"shard=1/2":             {0, 4},
		"where=distance==1":     {1, 2},
		"dedupe":                {7, 7},
		"dedupe per=to limit=1": {7, 5},
		"count":                 {7, 0},
		"sort=record limit=2":   {7, 2},
		"per=distance limit=1":  {7, 3},
		"sort=-record limit=99": {7, 6},
		"sort=-error limit=1":   {7, 7}, // any row may yet fail, and so come first
	} {
		r := newTrial(t, optionsOf(t, flags), solve.Options{})
		_, _ = r.run(pairs, 1) // another test has the errors
		if got := [2]int{r.marked, r.encoded}; got != want {
			t.Errorf("%q: got %v, want %v", flags, got, want)
		}
	}
}

func TestRowsThatAreNotHeldAllocateNothing(t *testing.T) {
	for _, flags := range []string{"", "dedupe", "limit=99999", "per=distance limit=99999", "sort=distance limit=1", "count=distance,to"} {
		r := newTrial(t, optionsOf(t, flags), solve.Options{})
		marker, solver, rows := Marker{Arranger: r.Arranger}, r.plan.NewSolver(t.Context()), new(Rows)
		eachRecord(t, "a1 h8\n", func(rec *reader.Record) bool {
			allocations := testing.AllocsPerRun(100, func() {
				rows.Reset()
				row := solver.Solve(rec)
				mark := marker.Mark(row, 0, 0)
				marker.Add(rows, row, &mark, NotEncoded)
				_, err := r.Take(rows)
				testkit.Must(t, err)
			})
			if allocations != 0 {
				t.Errorf("%q: %v for each row", flags, allocations)
			}
			return true
		})
	}
}

func TestASampleDependsOnTheSeedAndNotOnTheBatches(t *testing.T) {
	sample := func(seed, batch int) string {
		r := newTrial(t, optionsOf(t, fmt.Sprint("sample=5 seed=", seed)), solve.Options{})
		got, err := r.run(strings.Repeat("a1 h8\n", 500), batch)
		if r.Totals != (summary.Totals{Read: 500, Written: 5, FilteredOut: 495}) || err != nil {
			t.Fatalf("got %v, %+v, %v", got, r.Totals, err)
		}
		return got
	}
	const released = "36 161 163 266 394"
	if first, again, other := sample(1, 1), sample(1, 333), sample(2, 1); first != released || again != first || other == first {
		t.Errorf("got %v, then %v, and from another seed %v", first, again, other)
	}
}

func TestDedupeGoesOnFromTheKeysThatItHasGivenOut(t *testing.T) {
	keys := new(seen.Set)
	first := newTrial(t, optionsOf(t, "dedupe"), solve.Options{})
	first.OnNewKey = func(key seen.Key) error {
		if !keys.Add(key) {
			t.Errorf("%v is not new", key)
		}
		return nil
	}
	_, err := first.run(pairs, 2)
	testkit.Must(t, err)
	second := newTrial(t, optionsOf(t, "dedupe limit=7"), solve.Options{})
	second.Resume(first.Totals, keys)
	if got, err := second.run("a1 h8\na1 d4\na1 e5\n", 1); got != "2" || second.Totals.Duplicates != 2 || !errors.Is(err, ErrLimitReached) {
		t.Errorf("got %q, %+v, %v", got, second.Totals, err)
	}
}

func TestAnExclusionDropsItsRecordsAndSaysWhatDropsNothing(t *testing.T) {
	for _, c := range []struct{ excluded, want, said string }{
		{"a1 h8\n", "3 4 5 6 7", ""},
		{"a1 h8\nb1 z99\nc1 z99\n", "3 4 5 6 7", "nothing is dropped for 2 bad records, first in:2"},
		{"b1 h8\n", "1 2 3 4 5 6 7", "has dropped nothing"},
		{"startpos\na1 h8\n", "3 4 5 6 7", "the initial position without moves"},
		{"b1 z99\n", "1 2 3 4 5 6 7", "no record holds a position"},
	} {
		o := optionsOf(t, "")
		o.Exclusion = NewExclusion(new(solve.Options))
		eachRecord(t, c.excluded, func(rec *reader.Record) bool { o.Exclusion.Add(rec); return true })
		var said string
		say := func(text string) { said += text }
		if err := o.Exclusion.Review(say, say); err != nil {
			say(err.Error())
		}
		r := newTrial(t, o, solve.Options{})
		got, err := r.run(pairs, 2)
		testkit.Must(t, err)
		say(strings.Join(r.FinalWarnings(), ""))
		saysRight := strings.Contains(said, c.said) && (said == "") == (c.said == "")
		if got != c.want || !saysRight || r.Totals.Excluded != 7-r.Totals.Written {
			t.Errorf("%q: got %q, %+v and %q", c.excluded, got, r.Totals, said)
		}
	}
}

func TestOnlyTheFirstRowsOfEachFileWantABoard(t *testing.T) {
	o := optionsOf(t, "files=distance")
	o.Format.DrawsFirst, o.Boards = true, 2
	r := newTrial(t, o, solve.Options{})
	_, err := r.run("a1 h8\na1 h8\na1 b3\n", 1)
	testkit.Must(t, err)
	marker, solver := Marker{Arranger: r.Arranger}, r.plan.NewSolver(t.Context())
	var wants []bool
	eachRecord(t, "a1 h8\na1 b3\n", func(rec *reader.Record) bool {
		marker.Mark(solver.Solve(rec), 0, 0)
		wants = append(wants, marker.WantsBoard())
		return true
	})
	if !slices.Equal(wants, []bool{false, true}) {
		t.Errorf("got %v", wants)
	}
}
