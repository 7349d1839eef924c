// Package run joins the three stages in a bounded pool that keeps input order:
//
//	reader goroutine --parcels--> queue --tasks--> workers
//	        |                                         | done
//	        +------------ tasks, in order ------> writer (the caller's goroutine)
package run

import (
	"context"
	"errors"
	"io"
	"sync"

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

// A Job is one run from inputs to an output.
type Job struct {
	Feed     *Feed
	Plan     *solve.Plan
	Writer   *report.Writer
	Output   *Output
	Keeper   *Keeper // nil if the run cannot be resumed
	Progress *report.Progress
	Format   report.Format
	Selection
	Quiet        bool // gives no warnings
	Workers      int
	OnError      ErrorPolicy
	ProblemsOnly bool // rows whose verdict is ok are not written
	HasBaseline  bool
	// ErrorsInRows says that the output shows why a record is bad, so standard error need not.
	ErrorsInRows bool

	sample *sample
}

// Run answers every record, and closes neither the Writer nor the Output. The
// totals cover what was written, also when it returns an error.
func (j *Job) Run(ctx context.Context) (report.Totals, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	if j.Sample > 0 {
		j.sample = newSample(j.Sample)
	}
	q := newQueue(j.Workers)
	var workers sync.WaitGroup
	defer workers.Wait() // but not for the reader, which a silent pipe may hold for ever
	defer q.close()
	defer cancel(nil)
	defer j.Progress.Clear()

	s := newSink(j)
	j.Feed.done = s.done
	ordered := make(chan *task, max(maxParcels, 3*j.Workers))
	var readErr error
	go func() {
		defer close(ordered)
		readErr = j.read(q, ordered)
	}()
	for range j.Workers {
		workers.Go(func() { newWorker(ctx, cancel, j, q).run() })
	}
	err := s.drain(ctx, q, ordered)
	if err == nil {
		err = readErr
	}
	if j.Keeper != nil {
		if err != nil && !s.torn && j.Keeper.wait() == nil {
			_ = s.checkpoint() // failing that, the one before stands
		}
		j.Keeper.close()
	}
	if err == nil && j.sample != nil {
		err = s.writeSample()
	}
	if errors.Is(err, errLimitReached) {
		err = nil
	}
	return s.totals, err
}

func (j *Job) read(q *queue, ordered chan<- *task) error {
	defer j.Feed.close()
	for serial := int64(0); ; serial++ {
		p := q.emptyParcel()
		if p == nil {
			return nil
		}
		if err := j.Feed.read(p); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		p.serial = serial
		ordered <- q.submit(p)
	}
}
