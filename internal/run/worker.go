package run

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A mark is what the writer must know of one row. Where no step depends on order, a plain row needs none.
type mark struct {
	start, end int // in the task's rows
	ticket     uint64
	key        seen.Key
	flags      flags
	solve.Judgement
}

type flags uint16

const (
	isBad flags = 1 << iota
	isSkipped
	isFiltered
	isNoProblem
	isCrossChecked
	isDisputed
	hasWarning
	hasNote
)

func (f flags) count(flag flags) int64 { return int64(min(f&flag, 1)) }

// A worker decodes, solves and encodes the records of one task after another.
type worker struct {
	*Job
	ctx      context.Context
	abort    context.CancelCauseFunc // ends the whole run
	queue    *queue
	solver   *solve.Solver
	record   reader.Record
	marksAll bool

	task       *task
	at         int  // the record in hand
	begun      bool // that record has added to the task
	handedBack bool
}

func newWorker(ctx context.Context, abort context.CancelCauseFunc, j *Job, q *queue) *worker {
	w := &worker{Job: j, ctx: ctx, abort: abort, queue: q, solver: j.Plan.NewSolver(ctx)}
	w.marksAll = j.Plan.Judges() || j.Dedupe || j.Sample > 0 || j.Limit >= 0 || j.OnError == ErrorStop || j.Format.OnlyPositions
	w.solver.OnSlow = w.handBack
	return w
}

func (w *worker) run() {
	defer w.solver.Close()
	for w.task = w.queue.take(); w.task != nil; w.task = w.queue.take() {
		w.handedBack, w.solver.RecordsBefore = false, w.task.parcel.before
		for w.at = w.task.from; w.at < w.task.to; w.at++ {
			w.answer()
		}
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

// answer adds the rows of the record in hand.
func (w *worker) answer() {
	if w.Shards > 1 && (w.task.parcel.First()+int64(w.at-w.Shard))%int64(w.Shards) != 0 {
		return
	}
	w.task.parcel.Decode(w.at, &w.record)
	w.begun = false
	for ply, row := 0, w.solver.Solve(&w.record); row != nil; ply, row = ply+1, w.solver.NextPly() {
		switch {
		case w.marksAll || row.Err != nil || row.CrossChecked || row.Warning != "":
			w.addMarked(row, ply)
		case row.Filtered:
			w.begun = true
			w.task.filtered++
		default:
			w.encode(row)
			w.task.plain++
		}
	}
	if len(w.task.rows) > taskBytes {
		w.handBack()
	}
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

// encode does a row's slow work before it touches the task, which handBack may replace until then.
func (w *worker) encode(row *solve.Row) (start int) {
	row.Cells()
	w.begun, start = true, len(w.task.rows)
	w.task.rows = w.Writer.Encode(w.task.rows, row)
	return start
}

func (w *worker) addMarked(row *solve.Row, ply int) {
	m, problem := w.markOf(row, ply), row.Err
	start := -1
	if m.flags&(isSkipped|isFiltered|isNoProblem) == 0 && (w.sample == nil || m.ticket <= w.sample.bar.Load()) {
		start = w.encode(row)
	}
	t := w.task
	w.begun, m.start, m.end = true, len(t.rows), len(t.rows)
	if start == m.end && problem == nil {
		m.flags, problem = m.flags|isBad|isSkipped, fmt.Errorf("%s holds only positions on the 8x8 board", w.Format.Name)
	} else if start >= 0 {
		m.start = start
	}
	if row.Warning != "" {
		m.flags, t.notes = m.flags|hasWarning, append(t.notes, printable.Line(row.Warning))
	}
	if m.flags&(isSkipped|isDisputed) != 0 || m.flags&isBad != 0 && !w.ErrorsInRows {
		note := fmt.Sprintf("%s:%d: %v", row.Record.File, row.Record.Line, problem)
		if m.flags&isDisputed != 0 {
			note += fmt.Sprintf("; the record is %.500q", row.Record.Text)
		}
		m.flags, t.notes = m.flags|hasNote, append(t.notes, printable.Line(note))
	}
	t.marks = append(t.marks, m)
}

// markOf decides what can be decided of a row without knowing those before it.
func (w *worker) markOf(row *solve.Row, ply int) (m mark) {
	if row.CrossChecked {
		m.flags = isCrossChecked
	}
	switch {
	case row.Err != nil:
		m.flags |= isBad
		if row.Filtered || w.OnError != ErrorRow || w.sample != nil || w.Format.OnlyPositions {
			m.flags |= isSkipped
		}
		if errors.Is(row.Err, code.CrossCheck) {
			m.flags |= isDisputed
		}
	case row.Filtered:
		m.flags, m.Judgement = m.flags|isFiltered, row.Judgement() // which --where may have asked for
		return m
	case w.Dedupe:
		m.key = row.Key()
	}
	if w.sample != nil && row.Err == nil {
		m.ticket = ticket(w.Seed, w.task.parcel.input, row.Record.Number, ply)
		if m.ticket > w.sample.bar.Load() {
			return m
		}
	}
	if w.Plan.Judges() {
		m.Judgement = row.Judgement()
		if m.Verdict == solve.OK && w.ProblemsOnly {
			m.flags |= isNoProblem
		}
	}
	return m
}
