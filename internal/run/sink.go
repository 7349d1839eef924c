package run

import (
	"context"
	"time"

	"github.com/puzzlemill/puzzlemill/report"
)

// A sink takes finished tasks in input order. All that depends on order happens here.
type sink struct {
	*Job
	totals  report.Totals
	claims  []string
	reached int64 // the stored bytes that the last whole parcel reached to
	ticks   <-chan time.Time
}

func newSink(j *Job) *sink {
	s := &sink{Job: j, claims: j.Plan.Claims()}
	if j.Plan.Judges() {
		s.totals.Verdicts = new(report.Verdicts)
	}
	if j.HasBaseline {
		s.totals.Verdicts.Baseline = new(report.Changes)
	}
	return s
}

// drain writes tasks until there are no more.
func (s *sink) drain(ctx context.Context, q *queue, ordered <-chan *task) error {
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
				return err
			}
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
		case <-s.ticks:
			s.ticks = nil
			if err := s.Output.Flush(); err != nil {
				return value, err
			}
		}
	}
}

// take counts and writes the rows of one task.
func (s *sink) take(t *task) error {
	s.totals.SetupMove = s.totals.SetupMove || t.parcel.setupMove
	notes := t.notes
	for _, m := range t.marks {
		s.totals.Read++
		if m.flags&(isSkipped|isNoProblem) == 0 {
			s.totals.Written++
		}
		if s.totals.Verdicts != nil {
			s.totals.Verdicts.Add(m.Judgement, s.claims)
		}
		if m.flags == 0 {
			continue
		}
		if m.flags&hasNote != 0 {
			s.Progress.Println(notes[0])
			notes = notes[1:]
		}
		if s.count(m.flags); m.flags&isBad != 0 && s.OnError == ErrorStop {
			if err := s.Writer.WriteEncoded(t.rows[:m.end]); err != nil {
				return err
			}
			return ErrStopped
		}
	}
	s.showProgress(t)
	return s.Writer.WriteEncoded(t.rows)
}

func (s *sink) count(f flags) {
	add := func(total *int64, flag flags) {
		if f&flag != 0 {
			*total++
		}
	}
	add(&s.totals.Bad, isBad)
	add(&s.totals.Skipped, isSkipped)
	add(&s.totals.CrossChecked, isCrossChecked)
	add(&s.totals.Disagreements, isDisputed)
}

// showProgress shares a parcel's bytes evenly among its records, so that a small file of slow ones moves too.
func (s *sink) showProgress(t *task) {
	p := t.parcel
	s.Progress.Update(s.reached+(p.reaches-s.reached)*int64(t.to)/int64(p.Len()), s.totals.Read)
	if t.rest == nil {
		s.reached = p.reaches
	}
}
