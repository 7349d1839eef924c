package arrange

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
)

// ErrStopped is returned when ErrorStop has met a bad record.
var ErrStopped = errors.New("stopped at the first bad record")

// A row is one on its way through the steps. It and its bytes last only for the call that gets it: clone it to hold it.
type row struct {
	mark        *Mark
	text        []byte
	rank, order []byte // for the room, and for the sort
	labels      []byte
	chosen      []int // of its groups by Per, those that have kept it so far; nil is all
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
		if from != kept && from != to {
			copy(r.Text[kept:], r.Text[from:to])
		}
		kept += to - from
	}
	next := &a.row
	for i := 0; i < len(r.marks) && err == nil; i++ {
		m := &r.marks[i]
		keep(start, m.start)
		*next = row{mark: m, text: r.Text[m.start:m.end]}
		if m.flags&hasKeys != 0 {
			next.rank, keys = frame.Cut(keys)
			next.order, keys = frame.Cut(keys)
			next.labels, keys = frame.Cut(keys)
		}
		if m.flags&(hasWarning|hasNote) != 0 {
			notes = a.tell(next, notes)
		}
		var isWritten bool
		isWritten, err = a.admit(next)
		if isWritten {
			keep(m.start, m.end)
		}
		start = m.end
	}
	if err == nil {
		keep(start, len(r.Text))
	}
	a.Totals.Read += r.filtered
	a.Totals.FilteredOut += r.filtered
	if a.room != nil {
		a.room.publish()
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
	return a.room.wouldKeep(r.rank, &a.grouper)
}

// admit counts a row, and takes it through the steps unless a worker has left it out.
func (a *Arranger) admit(r *row) (isWritten bool, err error) {
	m, totals := r.mark, &a.Totals
	totals.Read++
	totals.Bad += m.flags.count(isBad)
	totals.CrossChecked += m.flags.count(isCrossChecked)
	totals.Disagreements += m.flags.count(isDisputed)
	switch {
	case m.flags&(isFiltered|isExcluded) != 0:
		totals.FilteredOut++
		totals.Excluded += m.flags.count(isExcluded)
		a.countVerdict(m)
		return false, nil
	case m.flags&isSkipped != 0:
		totals.Skipped++
		a.countVerdict(m)
		if a.OnError == ErrorStop {
			return false, ErrStopped
		}
		return false, nil
	case m.flags&hasNoPlace != 0:
		return a.pass(r, a.unplaced)
	}
	return a.pass(r, a.takers)
}

// pass gives a row to each stage in turn, and reports whether all have passed it on. A later error replaces an earlier one.
func (a *Arranger) pass(r *row, through []stage) (isWritten bool, err error) {
	for i := range through {
		fate, failure := through[i].take(r)
		if failure != nil {
			err = failure
		}
		if fate == filteredOut {
			a.Totals.FilteredOut++
		}
		if fate != passedOn {
			return false, err
		}
	}
	a.Totals.Written++
	return true, err
}

// Finish takes the rows that each step has held through the steps after it, and writes those that are left.
func (a *Arranger) Finish(ctx context.Context, write func([]byte) error) error {
	const checkEvery = 1024
	for i, s := range a.takers {
		if s.finish == nil {
			continue
		}
		err := s.finish(func(r *row) error {
			isWritten, err := a.pass(r, a.takers[i+1:])
			if isWritten {
				err = cmp.Or(write(r.text), err)
			}
			if err == nil && a.Totals.Written%checkEvery == 0 {
				return context.Cause(ctx)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
