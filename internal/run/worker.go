package run

import (
	"context"
	"runtime"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A worker decodes, solves and encodes the records of one task after another.
type worker struct {
	*Job
	ctx     context.Context
	abort   context.CancelCauseFunc // ends the whole run
	queue   *queue
	solver  *solve.Solver
	marker  arrange.Marker
	decoder reader.Decoder

	task       *task
	at         int  // the record in hand
	begun      bool // that record has added to the task
	handedBack bool
}

func newWorker(ctx context.Context, abort context.CancelCauseFunc, j *Job, q *queue) *worker {
	w := &worker{Job: j, ctx: ctx, abort: abort, queue: q, solver: j.Plan.NewSolver(ctx), marker: arrange.Marker{Arranger: j.Arranger}}
	w.solver.OnSlow = w.handBack
	return w
}

func (w *worker) run() {
	defer w.solver.Close()
	for w.task = w.queue.take(); w.task != nil; w.task = w.queue.take() {
		w.handedBack, w.solver.RecordsBefore = false, w.task.batch.Before
		w.answerTask()
		if err := w.solver.Err(); err != nil {
			w.abort(err)
		}
		if w.ctx.Err() != nil {
			return // a search may have been cut short, so these rows must not be written
		}
		w.queue.finish(w.task, w.handedBack)
		// With a worker on every core, the reader and writer would otherwise run only once the queue is empty.
		runtime.Gosched()
	}
}

// answerTask adds the rows of those of the task's records that are the run's own.
func (w *worker) answerTask() {
	first := w.task.batch.First()
	for w.at = w.task.from; ; w.at++ {
		skipped := w.Arranger.RecordsToSkip(first + int64(w.at))
		if skipped >= int64(w.task.to-w.at) {
			return
		}
		w.at += int(skipped)
		w.answer()
	}
}

// answer adds the rows of the record in hand.
func (w *worker) answer() {
	record := w.task.batch.Decode(w.at, &w.decoder)
	w.begun = false
	for ply, row := 0, w.solver.Solve(record); row != nil; ply, row = ply+1, w.solver.NextPly() {
		if ply > 0 && len(w.task.rows.Text) > taskBytes && !w.passOnPlies() {
			return
		}
		switch {
		case w.Arranger.NeedsMark(row):
			w.addMarked(row, ply)
		case row.Filtered:
			w.begun = true
			w.task.rows.AddFiltered()
		case failsWhenFilled(row):
			w.addMarked(row, ply)
		default:
			w.encode(w.Writer, row)
			w.task.rows.AddPlain()
		}
	}
	if len(w.task.rows.Text) > taskBytes {
		w.handBack()
	}
}

// failsWhenFilled does a good row's slow work. That must come before it touches the task, which handBack may replace until then.
func failsWhenFilled(row *solve.Row) bool {
	row.Cells()
	return row.Err != nil
}

// passOnPlies lets the rows so far be written in the middle of a record. It reports false if the run has ended.
func (w *worker) passOnPlies() bool {
	if w.ctx.Err() != nil {
		return false
	}
	w.handBack()
	w.task.rows.Unfinished = true
	w.task = w.queue.finishBefore(w.task, w.at)
	return w.queue.waitForWriter(w.task)
}

// handBack makes the record in hand the last of the task, and lets the rows before it be written.
func (w *worker) handBack() {
	if w.handedBack {
		return
	}
	w.handedBack = true
	w.queue.handBack(w.task, w.at+1)
	if !w.begun && w.at > w.task.from {
		w.task = w.queue.finishBefore(w.task, w.at)
	}
}

// encode takes a row whose cells are filled.
func (w *worker) encode(writer *report.Writer, row *solve.Row) (start int) {
	w.begun, start = true, len(w.task.rows.Text)
	w.task.rows.Text = writer.Encode(w.task.rows.Text, row)
	return start
}

func (w *worker) addMarked(row *solve.Row, ply int) {
	if w.isScout {
		w.addID(row, ply)
		return
	}
	mark, start := w.marker.Mark(row, w.task.batch.Input, ply), arrange.NotEncoded
	if wasGood := row.Err == nil; w.Arranger.WantsText(&mark) && failsWhenFilled(row) && wasGood {
		mark = w.marker.MarkFailed(row, &mark, w.task.batch.Input, ply)
	}
	switch {
	case !w.Arranger.WantsText(&mark):
	case w.marker.WantsBoard():
		start = w.encode(w.Writer, row)
	default:
		start = w.encode(w.Boardless, row)
	}
	w.begun = true
	w.marker.Add(&w.task.rows, row, &mark, start)
}
