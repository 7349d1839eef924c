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
	solve.Judgement
}

type flags uint16

const (
	isBad flags = 1 << iota
	isSkipped
	isCrossChecked
	isDisputed
	hasNote
	isNoProblem
)

// A worker decodes, solves and encodes the records of one task after another.
type worker struct {
	ctx     context.Context
	abort   context.CancelCauseFunc // ends the whole run
	judging bool
	job     *Job
	queue   *queue
	solver  *solve.Solver
	record  reader.Record

	task       *task
	at         int  // the record in hand
	begun      bool // that record has added to the task
	handedBack bool
}

func newWorker(ctx context.Context, abort context.CancelCauseFunc, job *Job, q *queue) *worker {
	w := &worker{ctx: ctx, abort: abort, judging: job.Plan.Judges(), job: job, queue: q, solver: job.Plan.NewSolver(ctx)}
	w.solver.OnSlow = w.handBack
	return w
}

func (w *worker) run() {
	defer w.solver.Close()
	for t := w.queue.take(); t != nil; t = w.queue.take() {
		w.task, w.handedBack = t, false
		for w.at = t.from; w.at < w.task.to; w.at++ {
			t = w.task
			t.parcel.Decode(w.at, &w.record)
			w.begun = false
			for row := w.solver.Solve(&w.record); row != nil; row = w.solver.NextPly() {
				w.add(row)
			}
			if len(w.task.rows) > taskBytes {
				w.handBack()
			}
		}
		if err := w.solver.Err(); err != nil {
			w.abort(err)
		}
		if w.ctx.Err() != nil {
			return // a search may have been cut short, so these rows must not be written
		}
		w.queue.finish(w.task, w.handedBack)
	}
}

// handBack makes the record in hand the last of the task, and lets the rows before it be written.
func (w *worker) handBack() {
	if w.handedBack {
		return
	}
	w.handedBack = true
	if w.queue.handBack(w.task, w.at+1); !w.begun && w.at > w.task.from {
		w.task = w.queue.finishBefore(w.task, w.at)
	}
}

// add does all of a row's slow work before it touches the task, which handBack may replace until then.
func (w *worker) add(row *solve.Row) {
	var m mark
	if row.CrossChecked {
		m.flags = isCrossChecked
	}
	if w.judging {
		if m.Judgement = row.Judgement(); m.Verdict == solve.OK && w.job.ProblemsOnly {
			m.flags |= isNoProblem
		}
	}
	if row.Err != nil {
		w.begun = true
		m.flags |= w.judgeBad(row)
	}
	if m.flags&(isSkipped|isNoProblem) == 0 {
		row.Cells()
		w.begun = true
		w.task.rows = w.job.Writer.Encode(w.task.rows, row)
	}
	w.begun, m.end = true, len(w.task.rows)
	w.task.marks = append(w.task.marks, m)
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
