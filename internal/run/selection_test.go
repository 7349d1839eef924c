package run

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An arranging is a Sink that keeps the rows that the steps leave.
type arranging struct {
	*arrange.Arranger
	text    []byte
	largest int
}

func (a *arranging) Take(rows *arrange.Rows, _ *input.Batch, _ int) error {
	text, err := a.Arranger.Take(rows)
	a.largest = max(a.largest, len(text))
	return errors.Join(a.write(text), err)
}

func (a *arranging) write(text []byte) error {
	a.text = append(a.text, text...)
	return nil
}

func (*arranging) Rest() error           { return nil }
func (*arranging) Due() <-chan time.Time { return nil }
func (*arranging) Wake() error           { return nil }

// selected runs a job that writes each record's number and the value of an expression, with a scout if that is asked for.
func selected(t *testing.T, o *arrange.Options, expression, records string, scouts bool) *arranging {
	t.Helper()
	newJob := func(o *arrange.Options) *Job {
		lets := []solve.Let{{Name: "x", Expression: expression}}
		plan, err := solve.NewPlan([]string{"record", "x"}, solve.Options{CrossCheck: "off", Keys: o.Keys(), Lets: lets})
		testkit.Must(t, err)
		return &Job{Feed: input.NewFeed([]input.Input{input.Inline("in", records)}, reader.Options{}), Plan: plan, Workers: 2}
	}
	job := newJob(o)
	var err error
	job.Writer, err = report.NewWriter(io.Discard, job.Plan.Columns(), report.Options{})
	testkit.Must(t, err)
	job.Arranger, err = arrange.New(job.Plan, o)
	testkit.Must(t, err)
	if scouts {
		early := o.Scouting(job.Plan)
		job.Scout = newJob(early)
		job.Scout.Arranger, err = job.Arranger.NewScout(job.Scout.Plan, early)
		testkit.Must(t, err)
	}
	sink := &arranging{Arranger: job.Arranger}
	err = job.Run(t.Context(), sink)
	if err == nil {
		err = sink.Finish(t.Context(), sink.write)
	}
	if !errors.Is(err, arrange.ErrLimitReached) {
		testkit.Must(t, err)
	}
	return sink
}

func TestAShardHasItsRecordsWhereverABatchEnds(t *testing.T) {
	const records = 9000
	for _, c := range [][2]int{{1, 2}, {2, 2}, {3, 7}, {records, 1 << 62}} {
		o, want := &arrange.Options{OnError: arrange.ErrorRow, Limit: arrange.NoLimit}, []byte(nil)
		testkit.Must(t, o.Flags()[0].Text(fmt.Sprint(c[0], "/", c[1])))
		for record := c[0]; record <= records; record += c[1] {
			want = fmt.Appendf(want, "%d,1\n", record)
		}
		if got := selected(t, o, "1", strings.Repeat("a1 h8\n", records), false); string(got.text) != string(want) {
			t.Errorf("%v: got %d rows", c, got.Totals.Written)
		}
	}
}

func TestAScoutChangesNoRow(t *testing.T) {
	records := strings.Repeat("a1 h8\nstartpos\na1 z99\n", 3000)
	for _, o := range []arrange.Options{
		{Limit: 5},
		{Limit: arrange.NoLimit, Sample: 20},
		{Limit: 3, Sort: []arrange.SortKey{{Column: "record", Descending: true}}},
		{Limit: 2, Per: []string{"kind"}},
	} {
		o.OnError = arrange.ErrorRow
		got, want := selected(t, &o, "1", records, true), selected(t, &o, "1", records, false)
		if len(want.text) == 0 || string(got.text) != string(want.text) {
			t.Errorf("%+v: got %q, want %q", o, got.text, want.text)
		}
	}
}

func TestARowThatFailsWhenFilledTakesNoPlace(t *testing.T) {
	o := &arrange.Options{OnError: arrange.ErrorSkip, Limit: 2}
	got := selected(t, o, "int(record == 2 ? 'none' : '1')", strings.Repeat("a1 h8\n", 4), false)
	if string(got.text) != "1,1\n3,1\n" || got.Totals.Skipped != 1 {
		t.Errorf("got %q and %+v", got.text, got.Totals)
	}
}

func TestWideRowsAreWrittenBeforeTheirBatchIsDone(t *testing.T) {
	const width = 10_000
	o := &arrange.Options{OnError: arrange.ErrorRow, Limit: arrange.NoLimit}
	got := selected(t, o, fmt.Sprintf("repeat(input, %d)", width/len("a1 h8")), strings.Repeat("a1 h8\n", 400), false)
	if len(got.text) < 400*width || got.largest > taskBytes+2*width {
		t.Errorf("got %d bytes, and %d at once", len(got.text), got.largest)
	}
}
