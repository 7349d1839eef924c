// Package arrange owns what becomes of each row: the steps that depend on order (dedupe, sample, sort, limit, count), and the
// totals. Workers mark rows with what can be known of them alone, and one goroutine takes them in order.
package arrange

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/base/spill"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/solve"
)

// ErrStopped is returned when ErrorStop has met a bad record.
var ErrStopped = errors.New("stopped at the first bad record")

// ErrLimitReached says that no more rows are wanted, which is no failure.
var ErrLimitReached = errors.New("the limit is reached")

// SortMemory is the most bytes that a sort of all rows keeps in memory.
const SortMemory = 256 << 20

// An Arranger serves one run. Its Markers are for the workers, and its own methods for one goroutine.
type Arranger struct {
	Options
	Totals summary.Totals
	Choice *Choice // if set, other rows are dropped before anything is asked about them

	OnWarning, OnNote func(string)
	OnNewKey          func(seen.Key) error // if set, it gets each key that Dedupe has not met before
	// OnFileRow gets a row for each file that it goes to, under a name that the function Values turns into cells.
	OnFileRow func(name, text []byte) error

	keys           []solve.Column
	judges         bool
	marksAll       bool
	skipsBad       bool
	dropsEarly     bool // a row that can get no place is dropped before it is filled
	claims         []string
	per, files     []int // places among the labels
	filesBeyondPer []int

	seen    *seen.Set
	best    *best // of the sample, or else of a sort with a limit
	sorter  *spill.Sorter
	taken   *quota // under a limit for each group
	drawn   *quota // of Options.Drawn
	counter *counter

	grouper grouper
	chosen  []int
	value   []byte
}

// New returns an Arranger for the rows of a plan that has the Keys of the options. It needs Close.
func New(plan *solve.Plan, o Options) (a *Arranger, err error) {
	a = &Arranger{Options: o, keys: plan.Keys(), judges: plan.Judges(), claims: plan.Claims(), OnWarning: func(string) {}, OnNote: func(string) {}}
	a.per, a.files = o.placesOf(o.Per), o.placesOf(o.FileColumns)
	a.filesBeyondPer = slices.DeleteFunc(slices.Clone(a.files), func(place int) bool { return slices.Contains(a.per, place) })
	a.marksAll = a.judges || o.Dedupe || o.HoldsRows() || o.Limit >= 0 || o.OnError == ErrorStop || o.Format.OnlyPositions || o.Exclude != nil || len(a.keys) > 0
	// Where rows are picked or put apart, one without answers has no place, unless it is counted for its error.
	picks := len(a.keys) > len(o.Sort) || o.Count != nil || len(o.Sort) > 0 && o.Limit >= 0 && !a.judges
	a.skipsBad = o.OnError != ErrorRow || o.Sample > 0 || o.Format.OnlyPositions || picks && !slices.ContainsFunc(a.keys, func(c solve.Column) bool { return c.ShowsErrors })
	if a.judges {
		a.Totals.Verdicts = new(summary.Verdicts)
	}
	if a.judges && o.HasBaseline {
		a.Totals.Verdicts.Baseline = new(summary.Changes)
	}
	if o.Dedupe {
		a.seen = new(seen.Set)
	}
	switch {
	case o.Sample > 0:
		a.best = newBest(o.Sample, a.per)
	case o.SortsAll():
		a.sorter = spill.NewSorter(SortMemory)
	case len(o.Sort) > 0:
		a.best = newBest(o.Limit, a.per)
	}
	if len(o.Per) > 0 && o.Limit >= 0 {
		a.taken = newQuota(o.Limit, a.per)
	}
	if len(a.files) > 0 && o.Drawn > 0 {
		a.drawn = newQuota(o.Drawn, a.files)
	}
	// Without a Choice, only a sample comes before the verdicts, which are otherwise counted for every row.
	a.dropsEarly = a.skipsBad && (o.Sample > 0 || !a.judges && (a.best != nil || a.taken != nil))
	if o.Count != nil {
		a.counter, err = newCounter(&a.Options, a.keys[len(o.Sort):])
	}
	return a, err
}

// Close removes what a sort has put on disk.
func (a *Arranger) Close() {
	if a.sorter != nil {
		a.sorter.Close()
	}
}

// Resume goes on from the totals of an earlier run, and from its keys if it had any.
func (a *Arranger) Resume(totals summary.Totals, keys *seen.Set) {
	a.Totals, a.seen = totals, cmp.Or(keys, a.seen)
}

// A row is one on its way through the steps.
type row struct {
	mark        *Mark
	text        []byte
	rank, order []byte // for best, and for the sort
	labels      []byte
	chosen      []int // of its groups, those that have kept it so far; nil is all
}

func (r row) clone() row {
	mark, bytes := *r.mark, slices.Concat(r.text, r.rank, r.order, r.labels)
	r.mark = &mark
	for _, part := range []*[]byte{&r.text, &r.rank, &r.order, &r.labels} {
		*part, bytes = bytes[:len(*part)], bytes[len(*part):]
	}
	return r
}

// Take counts the next rows, and returns the text of those that are to be written now. It does so also with an error, which ends the run.
func (a *Arranger) Take(r *Rows) (text []byte, err error) {
	a.Totals.Read += r.plain
	a.Totals.Written += r.plain
	kept, start, notes, keys := 0, 0, r.notes, r.keys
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
		next := row{mark: m, text: r.Text[m.start:m.end]}
		if m.flags&hasKeys != 0 {
			next.rank, keys = frame.Cut(keys)
			next.order, keys = frame.Cut(keys)
			next.labels, keys = frame.Cut(keys)
		}
		if m.flags&(hasWarning|hasNote) != 0 {
			notes = a.tell(&next, notes)
		}
		var admitted bool
		admitted, err = a.admit(&next)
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
	if a.best != nil {
		a.best.publish()
	}
	return r.Text[:kept], err
}

// tell passes on a row's notes, and returns those of later rows. A failure in filling a row counts only if
// the row has a place, since a worker with later news of the places would not have filled it.
func (a *Arranger) tell(r *row, notes []string) []string {
	m := r.mark
	if m.flags&hasWarning != 0 {
		a.OnWarning(notes[0])
		notes = notes[1:]
	}
	switch {
	case m.flags&hasNote == 0:
		return notes
	case a.dropsEarly && m.flags&hasKeys != 0 && !a.hasPlace(r):
		m.flags = m.flags&isCrossChecked | hasNoPlace
	default:
		a.OnNote(notes[0])
	}
	return notes[1:]
}

func (a *Arranger) hasPlace(r *row) bool {
	a.grouper.read(r.labels)
	if a.best != nil {
		return a.best.wouldKeep(r.rank, &a.grouper)
	}
	return a.taken.hasRoom(&a.grouper)
}

// Finish writes the rows that were held back until the end.
func (a *Arranger) Finish(ctx context.Context, write func([]byte) error) error {
	const checkEvery = 1024
	pass := func(r *row, step func(*row) (bool, error)) error {
		admitted, err := step(r)
		if admitted {
			err = cmp.Or(write(r.text), err)
		}
		if err == nil && a.Totals.Written%checkEvery == 0 {
			return context.Cause(ctx)
		}
		return err
	}
	if a.sorter != nil {
		err := a.sorter.Each(func(_, value []byte) error {
			labels, text := frame.Cut(value)
			return pass(&row{text: text, labels: labels}, a.limit)
		})
		if t := &a.Totals; errors.Is(err, ErrLimitReached) {
			t.FilteredOut = t.Read - t.Written - t.Skipped - t.Duplicates
		}
		return err
	}
	if a.best == nil {
		return nil
	}
	held, step := a.best.rows(), a.limit
	if a.Sample > 0 {
		step = a.passSelected
	}
	for i, r := range held {
		if err := pass(&r.row, step); err != nil {
			a.Totals.FilteredOut += int64(len(held) - i - 1)
			return err
		}
	}
	return nil
}
