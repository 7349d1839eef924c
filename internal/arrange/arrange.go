// Package arrange owns what becomes of each row: the steps that depend on order (dedupe, sample, limit), and the
// count of everything. Workers mark rows with what can be known of them alone, and one goroutine takes them in order.
package arrange

import (
	"cmp"
	"errors"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An ErrorPolicy says what becomes of a bad record.
type ErrorPolicy string

// The policies of --on-error.
const (
	ErrorRow  ErrorPolicy = "row"
	ErrorSkip ErrorPolicy = "skip"
	ErrorStop ErrorPolicy = "stop"
)

// ErrStopped is returned when ErrorStop has met a bad record.
var ErrStopped = errors.New("stopped at the first bad record")

// ErrLimitReached says that no more rows are wanted, which is no failure.
var ErrLimitReached = errors.New("the limit is reached")

// Options are the steps, in the order in which they apply.
type Options struct {
	Shard, Shards int // the Shard-th of every Shards records, from 1; 0 for all
	OnError       ErrorPolicy
	Dedupe        bool
	Sample        int // 0 for all
	Seed          uint64
	ProblemsOnly  bool // rows whose verdict is ok are not written
	Limit         int  // of rows written; negative for none

	Format      report.Format
	HasBaseline bool
	// ErrorsInRows says that the output shows why a record is bad, so no note need.
	ErrorsInRows bool
}

// An Arranger serves one run. The methods in mark.go are for any goroutine, and the others for one.
type Arranger struct {
	Options
	Totals report.Totals

	OnWarning, OnNote func(string)
	OnNewKey          func(seen.Key) error // if set, it gets each key that Dedupe has not met before

	judges   bool
	marksAll bool
	claims   []string
	seen     *seen.Set
	sample   *sample
}

// New returns an Arranger for the rows of a plan.
func New(plan *solve.Plan, o Options) *Arranger {
	a := &Arranger{Options: o, judges: plan.Judges(), claims: plan.Claims(), OnWarning: func(string) {}, OnNote: func(string) {}}
	a.marksAll = a.judges || o.Dedupe || o.Sample > 0 || o.Limit >= 0 || o.OnError == ErrorStop || o.Format.OnlyPositions
	if a.judges {
		a.Totals.Verdicts = new(report.Verdicts)
	}
	if a.judges && o.HasBaseline {
		a.Totals.Verdicts.Baseline = new(report.Changes)
	}
	if o.Dedupe {
		a.seen = new(seen.Set)
	}
	if o.Sample > 0 {
		a.sample = newSample(o.Sample)
	}
	return a
}

// Resume goes on from the totals of an earlier run, and from its keys if it had any.
func (a *Arranger) Resume(totals report.Totals, keys *seen.Set) {
	a.Totals, a.seen = totals, cmp.Or(keys, a.seen)
}

// Take counts the next rows, and returns the text of those that are to be written now. It does so also with an error, which ends the run.
func (a *Arranger) Take(r *Rows) (text []byte, err error) {
	a.Totals.Read += r.plain
	a.Totals.Written += r.plain
	kept, start, notes := 0, 0, r.notes
	// keep closes the gaps that dropped rows leave. Most batches have none, and copy nothing.
	keep := func(from, to int) {
		if from != kept {
			copy(r.Text[kept:], r.Text[from:to])
		}
		kept += to - from
	}
	for i := 0; i < len(r.marks) && err == nil; i++ {
		m := &r.marks[i]
		keep(start, m.start)
		if m.flags&hasWarning != 0 {
			a.OnWarning(notes[0])
			notes = notes[1:]
		}
		if m.flags&hasNote != 0 {
			a.OnNote(notes[0])
			notes = notes[1:]
		}
		var admitted bool
		admitted, err = a.admit(m, r.Text[m.start:m.end])
		if admitted {
			keep(m.start, m.end)
		}
		start = m.end
	}
	if err == nil {
		keep(start, len(r.Text))
	}
	a.Totals.Read += r.filtered
	a.Totals.FilteredOut += r.filtered
	return r.Text[:kept], err
}

// admit reports whether a row is to be written now.
func (a *Arranger) admit(m *Mark, text []byte) (bool, error) {
	totals := &a.Totals
	totals.Read++
	totals.Bad += m.flags.count(isBad)
	totals.CrossChecked += m.flags.count(isCrossChecked)
	totals.Disagreements += m.flags.count(isDisputed)
	switch {
	case m.flags&isFiltered != 0:
		totals.FilteredOut++
		a.countVerdict(m)
	case m.flags&isSkipped != 0:
		totals.Skipped++
		a.countVerdict(m)
		if a.OnError == ErrorStop {
			return false, ErrStopped
		}
	case a.Dedupe && m.flags&isBad == 0 && !a.seen.Add(m.key):
		totals.Duplicates++
	case a.sample != nil:
		if a.sample.offer(*m, text) {
			totals.FilteredOut++
		}
	default:
		if a.Dedupe && a.OnNewKey != nil && m.flags&isBad == 0 {
			if err := a.OnNewKey(m.key); err != nil {
				return false, err
			}
		}
		return a.accept(m)
	}
	return false, nil
}

// accept counts a row that has been selected.
func (a *Arranger) accept(m *Mark) (bool, error) {
	a.countVerdict(m)
	if m.flags&isNoProblem != 0 {
		a.Totals.FilteredOut++
		return false, nil
	}
	a.Totals.Written++
	if a.Totals.Written == int64(a.Limit) {
		return true, ErrLimitReached
	}
	return true, nil
}

func (a *Arranger) countVerdict(m *Mark) {
	if a.Totals.Verdicts != nil {
		a.Totals.Verdicts.Add(m.Judgement, a.claims)
	}
}

// Finish writes the rows that were held back until the end.
func (a *Arranger) Finish(write func([]byte) error) error {
	if a.sample == nil {
		return nil
	}
	rows := a.sample.inInputOrder()
	for i, row := range rows {
		keep, err := a.accept(&row.Mark)
		if err != nil {
			a.Totals.FilteredOut += int64(len(rows) - i - 1)
		}
		if keep {
			err = cmp.Or(write(row.text), err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
