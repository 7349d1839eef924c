package run

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/report"
)

// A sink takes finished tasks in input order. All that depends on order happens here.
type sink struct {
	*Job
	totals  report.Totals
	claims  []string
	seen    *seen.Set // with Dedupe
	warned  []string
	reached int64 // the stored bytes that the last whole parcel reached to
	done    place
	torn    bool             // a task has been taken only in part, so done does not match the totals
	due     <-chan time.Time // for a checkpoint
	ticks   <-chan time.Time
}

var errLimitReached = errors.New("the limit is reached")

func newSink(j *Job) *sink {
	s := &sink{Job: j, claims: j.Plan.Claims()}
	if j.Plan.Judges() {
		s.totals.Verdicts = new(report.Verdicts)
	}
	if j.HasBaseline {
		s.totals.Verdicts.Baseline = new(report.Changes)
	}
	if j.Dedupe {
		s.seen = new(seen.Set)
	}
	if k := j.Keeper; k != nil {
		s.due = time.Tick(checkpointEvery)
		if k.totals != nil {
			s.done, s.totals, s.seen = k.saved, *k.totals, cmp.Or(k.seen, s.seen)
		}
	}
	return s
}

func (s *sink) checkpoint() error { return s.Keeper.save(s.done, s.totals) }

// drain writes tasks until there are no more.
func (s *sink) drain(ctx context.Context, q *queue, ordered <-chan *task) error {
	if s.Limit == 0 {
		return errLimitReached
	}
	for {
		t, err := receive(ctx, s, ordered)
		if t == nil {
			return err
		}
		for t != nil {
			q.await(t)
			if _, err := receive(ctx, s, t.done); err != nil {
				return err
			}
			if err := s.take(t); err != nil {
				s.torn = true
				return err
			}
			s.done = place{t.parcel.input, t.parcel.First() + int64(t.to) - 1, t.parcel.before}
			rest := t.rest
			q.recycle(t)
			t = rest
		}
	}
}

// flushDelay is how long rows may sit in the buffer while the writer has nothing to do.
const flushDelay = 5 * time.Millisecond

// receive waits for a value, and flushes the output meanwhile, so that a slow pipe gets its answers at once.
func receive[T *task | struct{}](ctx context.Context, s *sink, from <-chan T) (value T, err error) {
	for {
		if s.ticks == nil && s.Output.Buffered() > 0 {
			s.ticks = time.After(flushDelay)
		}
		select {
		case value = <-from:
			return value, context.Cause(ctx)
		case <-ctx.Done():
			return value, context.Cause(ctx)
		case <-s.due:
			if err := s.checkpoint(); err != nil {
				return value, err
			}
		case <-s.ticks:
			s.ticks = nil
			if err := s.Output.Flush(); err != nil {
				return value, err
			}
		}
	}
}

// take counts the rows of one task, and writes those that are kept.
func (s *sink) take(t *task) (err error) {
	s.totals.SetupMove = s.totals.SetupMove || t.parcel.setupMove
	s.totals.Read += t.plain
	s.totals.Written += t.plain
	kept, start, notes := 0, 0, t.notes
	// keep closes the gaps that dropped rows leave. Most tasks have none, and copy nothing.
	keep := func(from, to int) {
		if from != kept {
			copy(t.rows[kept:], t.rows[from:to])
		}
		kept += to - from
	}
	for i := 0; i < len(t.marks) && err == nil; i++ {
		m := &t.marks[i]
		keep(start, m.start)
		if m.flags&hasWarning != 0 {
			s.warn(notes[0])
			notes = notes[1:]
		}
		if m.flags&hasNote != 0 {
			s.Progress.Println(notes[0])
			notes = notes[1:]
		}
		var admitted bool
		admitted, err = s.admit(m, t.rows[m.start:m.end])
		if admitted {
			keep(m.start, m.end)
		}
		start = m.end
	}
	if err == nil {
		keep(start, len(t.rows))
	}
	s.totals.Read += t.filtered
	s.totals.FilteredOut += t.filtered
	s.showProgress(t)
	return cmp.Or(s.Writer.WriteEncoded(t.rows[:kept]), err)
}

// admit reports whether a row is to be written now.
func (s *sink) admit(m *mark, text []byte) (bool, error) {
	totals := &s.totals
	totals.Read++
	totals.Bad += m.flags.count(isBad)
	totals.CrossChecked += m.flags.count(isCrossChecked)
	totals.Disagreements += m.flags.count(isDisputed)
	switch {
	case m.flags&isFiltered != 0:
		totals.FilteredOut++
		s.countVerdict(m)
	case m.flags&isSkipped != 0:
		totals.Skipped++
		s.countVerdict(m)
		if s.OnError == ErrorStop {
			return false, ErrStopped
		}
	case s.Dedupe && m.flags&isBad == 0 && !s.seen.Add(m.key):
		totals.Duplicates++
	case s.sample != nil:
		if s.sample.offer(*m, text) {
			totals.FilteredOut++
		}
	default:
		if s.Dedupe && s.Keeper != nil && m.flags&isBad == 0 {
			if err := s.Keeper.keep(m.key); err != nil {
				return false, err
			}
		}
		return s.accept(m)
	}
	return false, nil
}

// accept counts a row that has been selected.
func (s *sink) accept(m *mark) (bool, error) {
	s.countVerdict(m)
	if m.flags&isNoProblem != 0 {
		s.totals.FilteredOut++
		return false, nil
	}
	s.totals.Written++
	if s.totals.Written == int64(s.Limit) {
		return true, errLimitReached
	}
	return true, nil
}

func (s *sink) countVerdict(m *mark) {
	if s.totals.Verdicts != nil {
		s.totals.Verdicts.Add(m.Judgement, s.claims)
	}
}

func (s *sink) writeSample() error {
	rows := s.sample.inInputOrder()
	for i, row := range rows {
		keep, err := s.accept(&row.mark)
		if err != nil {
			s.totals.FilteredOut += int64(len(rows) - i - 1)
		}
		if keep {
			err = cmp.Or(s.Writer.WriteEncoded(row.text), err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// warn gives each warning once, and only a screenful of them.
func (s *sink) warn(warning string) {
	const most = 20
	if !s.Quiet && len(s.warned) < most && !slices.Contains(s.warned, warning) {
		s.warned = append(s.warned, warning)
		s.Progress.Println("puzzlemill: warning: " + warning)
	}
}

// showProgress shares a parcel's bytes evenly among its records, so that a small file of slow ones moves too.
func (s *sink) showProgress(t *task) {
	p := t.parcel
	s.Progress.Update(s.reached+(p.reaches-s.reached)*int64(t.to)/int64(p.Len()), s.totals.Read)
	if t.rest == nil {
		s.reached = p.reaches
	}
}
