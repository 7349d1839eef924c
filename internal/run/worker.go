package run

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/code"
	"github.com/puzzlemill/puzzlemill/internal/printable"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A mark is what the writer must know of one row.
type mark struct {
	end   int // in the task's rows
	flags flags
}

type flags uint16

const (
	isBad flags = 1 << iota
	isSkipped
	isCrossChecked
	isDisputed
	hasNote
)

// A worker decodes, solves and encodes the records of one task after another.
type worker struct {
	ctx    context.Context
	job    *Job
	queue  *queue
	solver *solve.Solver
	record reader.Record

	task       *task
	at         int // the record in hand
	handedBack bool
}

func newWorker(ctx context.Context, job *Job, q *queue) *worker {
	w := &worker{ctx: ctx, job: job, queue: q, solver: job.Plan.NewSolver(ctx)}
	w.solver.OnSlow = w.handBack
	return w
}

func (w *worker) run() {
	for t := w.queue.take(); t != nil; t = w.queue.take() {
		w.task, w.handedBack = t, false
		for w.at = t.from; w.at < t.to; w.at++ {
			t.parcel.Decode(w.at, &w.record)
			for row := w.solver.Solve(&w.record); row != nil; row = w.solver.NextPly() {
				w.add(row)
			}
			if len(t.rows) > taskBytes {
				w.handBack()
			}
		}
		if w.ctx.Err() != nil {
			return // a search may have been cut short, so these rows must not be written
		}
		w.queue.finish(t, w.handedBack)
	}
}

// handBack makes the record in hand the last of the task.
func (w *worker) handBack() {
	if !w.handedBack {
		w.handedBack = true
		w.queue.handBack(w.task, w.at+1)
	}
}

func (w *worker) add(row *solve.Row) {
	t := w.task
	var f flags
	if row.CrossChecked {
		f = isCrossChecked
	}
	if row.Err != nil {
		f |= w.judgeBad(row)
	}
	if f&isSkipped == 0 {
		t.rows = w.job.Writer.Encode(t.rows, row)
	}
	t.marks = append(t.marks, mark{end: len(t.rows), flags: f})
}

// judgeBad decides whether a bad record gets a row, a message, or both.
func (w *worker) judgeBad(row *solve.Row) flags {
	f := isBad
	if w.job.OnError != ErrorRow {
		f |= isSkipped
	}
	note := fmt.Sprintf("%s:%d: %v", row.Record.File, row.Record.Line, row.Err)
	if errors.Is(row.Err, code.CrossCheck) {
		f |= isDisputed
		note += fmt.Sprintf("; the record is %.500q", row.Record.Text)
	}
	if f != isBad || !w.job.ErrorsInRows {
		f |= hasNote
		w.task.notes = append(w.task.notes, printable.Line(note))
	}
	return f
}
