package run

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A scout is a Job that reads the same inputs as another, fills no cell, and has a row's RowID for its text.

// startScout returns a function that ends the Scout, and reports why it could not choose.
func (j *Job) startScout(ctx context.Context) (stop func() error) {
	ctx, cancel := context.WithCancel(ctx)
	scout, s := j.Scout, scoutSink{j.Scout.Arranger, j.Arranger.Choice}
	scout.isScout = true
	context.AfterFunc(ctx, s.choice.Close)
	ended := make(chan error, 1)
	go func() {
		defer cancel()
		defer scout.Arranger.Close()
		err := scout.Run(ctx, s)
		if err == nil {
			err = scout.Arranger.Finish(ctx, s.keep)
		}
		if ctx.Err() != nil || errors.Is(err, arrange.ErrLimitReached) {
			err = nil
		}
		ended <- err
	}()
	return func() error {
		cancel()
		return <-ended
	}
}

// addID is addMarked for a scout.
func (w *worker) addID(row *solve.Row, ply int) {
	input := w.task.batch.Input
	mark := w.marker.Mark(row, input, ply)
	rows, start := &w.task.rows, len(w.task.rows.Text) // of the task that marking has left
	if row.Err != nil || w.Arranger.Format.CanHold(row) {
		rows.Text, _ = binary.Append(rows.Text, binary.NativeEndian, arrange.IDOf(row, input, ply))
	}
	w.begun = true
	w.marker.Add(rows, row, &mark, start)
}

type scoutSink struct {
	arranger *arrange.Arranger
	choice   *arrange.Choice
}

func (s scoutSink) keep(text []byte) error {
	ids := make([]arrange.RowID, len(text)/binary.Size(arrange.RowID{}))
	_, err := binary.Decode(text, binary.NativeEndian, ids)
	s.choice.Keep(ids)
	return err
}

func (s scoutSink) Take(rows *arrange.Rows, of *input.Batch, count int) error {
	text, err := s.arranger.Take(rows)
	if err := cmp.Or(s.keep(text), err); err != nil || s.arranger.HoldsRows() || rows.Unfinished {
		return err
	}
	s.choice.Settle(arrange.RowID{Record: of.First() + int64(count), Input: int32(of.Input)})
	return nil
}

func (scoutSink) Rest() error           { return nil }
func (scoutSink) Due() <-chan time.Time { return nil }
func (scoutSink) Wake() error           { return nil }
