// Package run is the bounded worker pool that joins the three stages, and keeps input order:
//
//	reader goroutine --batches--> queue --tasks--> workers
//	        |                                         | done
//	        +------------ tasks, in order ------> Sink (the caller's goroutine)
package run

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Job is what the workers do with each record: solve it, mark it and encode it.
type Job struct {
	Feed     *input.Feed
	Plan     *solve.Plan
	Arranger *arrange.Arranger
	Writer   *report.Writer
	// Boardless encodes the rows that the Arranger wants no board for.
	Boardless *report.Writer
	Workers   int
	// Scout, if set, makes the Arranger's Choice.
	Scout *Job

	isScout bool
}

// A Sink takes what the workers have made, on the goroutine that calls Run. An error from it ends the run.
type Sink interface {
	// Take gets the next rows, which end with the first count records of a batch. Neither lasts beyond the call.
	Take(rows *arrange.Rows, of *input.Batch, count int) error
	// Rest says that no more rows are ready yet.
	Rest() error
	// Due returns a channel, or nil, on which the sink is to be woken while it waits for rows.
	Due() <-chan time.Time
	Wake() error
}

// Run passes the rows of every record to sink, and closes the Feed.
func (j *Job) Run(ctx context.Context, sink Sink) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	if j.Scout != nil {
		stop := j.startScout(ctx)
		defer func() { err = cmp.Or(err, stop()) }()
	}
	q := newQueue(j.Workers)
	var workers sync.WaitGroup
	defer workers.Wait() // but not for the reader, which a silent pipe may hold for ever
	defer q.close()
	defer cancel(nil)

	ordered := make(chan *task, max(maxBatches, 3*j.Workers))
	var readErr error
	go func() {
		defer close(ordered)
		readErr = j.read(q, ordered)
	}()
	for range j.Workers {
		workers.Go(func() { newWorker(ctx, cancel, j, q).run() })
	}
	if err := drain(ctx, q, ordered, sink); err != nil {
		return err
	}
	return readErr
}

func (j *Job) read(q *queue, ordered chan<- *task) error {
	defer j.Feed.Close()
	for serial := int64(0); ; serial++ {
		b := q.emptyBatch()
		if b == nil {
			return nil
		}
		if err := j.Feed.Read(&b.Batch); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		b.serial = serial
		ordered <- q.submit(b)
	}
}

// drain passes tasks on until there are no more.
func drain(ctx context.Context, q *queue, ordered <-chan *task, sink Sink) error {
	for {
		t, err := receive(ctx, sink, ordered)
		if t == nil || err != nil {
			return err
		}
		for t != nil {
			q.await(t)
			if _, err := receive(ctx, sink, t.done); err != nil {
				return err
			}
			if err := sink.Take(&t.rows, &t.batch.Batch, t.to); err != nil {
				return err
			}
			rest := t.rest
			q.recycle(t)
			t = rest
		}
	}
}

// receive waits for a value. If there is none yet, it lets the sink rest, and wakes it meanwhile.
func receive[T *task | struct{}](ctx context.Context, sink Sink, from <-chan T) (value T, err error) {
	if len(from) == 0 {
		if err := sink.Rest(); err != nil {
			return value, err
		}
	}
	for {
		select {
		case value = <-from:
			return value, context.Cause(ctx)
		case <-ctx.Done():
			return value, context.Cause(ctx)
		case <-sink.Due():
			if err := sink.Wake(); err != nil {
				return value, err
			}
		}
	}
}
