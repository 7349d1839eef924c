package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/arrange"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/internal/progress"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/report"
)

// flushDelay is how long the rows of files may sit in the buffer, so that those of a slow search show as they come.
const flushDelay = 5 * time.Millisecond

// A sink takes a job's rows in order, and sees to the output, the checkpoints and the progress bar.
type sink struct {
	arranger *arrange.Arranger
	writer   *report.Writer
	output   *output.Output
	files    *output.Files // in place of those two, if there is one for each value
	saver    *output.Saver // nil if the run cannot be resumed
	progress *progress.Display
	unit     string // what the totals count

	written []summary.File // of files, once they are closed
	groups  *int64         // that count has met

	done        input.Place
	isMidRecord bool                // rows have been taken only in part, so done does not match the totals
	reached     int64               // the stored bytes that the last whole batch reached to
	warned      map[string][]string // by kind

	flushDue, saveDue <-chan time.Time
	saved             time.Time

	readsPipe bool
	holding   string // why its rows are written only at its end, or ""
	waits     *waitNote
}

// run does the job, and closes neither the writer nor the output. The totals cover what was written, also after an error.
func (s *sink) run(ctx context.Context, job *run.Job) error {
	defer s.progress.Clear()
	err := arrange.ErrLimitReached
	if !s.arranger.WantsNoRows() {
		s.saved = time.Now()
		err = job.Run(ctx, s)
		s.waits.set("")
	}
	if s.saver != nil {
		if err != nil && !s.isMidRecord && s.saver.Wait() == nil {
			_ = s.saver.Save(s.done, s.arranger.Totals) // failing that, the one before stands
		}
		s.saver.Close()
	}
	if err == nil {
		err = s.arranger.Finish(ctx, s.write)
	}
	if errors.Is(err, arrange.ErrLimitReached) {
		err = nil
	}
	if err == nil && s.arranger.Counter != nil {
		return s.writeCounts()
	}
	return err
}

func (s *sink) write(rows []byte) error {
	if s.files != nil { // which get theirs from the Arranger
		return nil
	}
	return s.writer.WriteEncoded(rows)
}

func (s *sink) Take(rows *arrange.Rows, of *input.Batch, count int) error {
	totals := &s.arranger.Totals
	totals.SetupMove = totals.SetupMove || of.SetupMove
	for _, warning := range of.Warnings {
		s.arranger.OnWarning(warning)
	}
	if s.holding != "" {
		s.waits.restart(s.holding)
	}
	text, err := s.arranger.Take(rows)
	// A batch's bytes are shared evenly among its records, so that a small file of slow ones moves too.
	s.progress.Update(s.reached+(of.Reaches-s.reached)*int64(count)/int64(of.Len()), totals.Read)
	if count == of.Len() {
		s.reached = of.Reaches
	}
	err = cmp.Or(s.write(text), err)
	s.done, s.isMidRecord = of.PlaceAfter(count), err != nil || rows.Unfinished
	return err
}

// Rest writes out the rows so far, as whoever feeds a pipe may be waiting for them.
func (s *sink) Rest() error {
	if !s.readsPipe || s.files != nil {
		return nil
	}
	return s.output.Flush()
}

func (s *sink) Due() <-chan time.Time {
	if s.flushDue == nil && s.files == nil && s.output.Buffered() > 0 {
		s.flushDue = time.After(flushDelay)
	}
	if s.saveDue == nil && s.saver != nil {
		s.saveDue = time.After(time.Until(s.saved.Add(output.SaveEvery)))
	}
	return cmp.Or(s.flushDue, s.saveDue)
}

func (s *sink) Wake() error {
	s.flushDue, s.saveDue = nil, nil
	if s.saver == nil || time.Since(s.saved) < output.SaveEvery {
		return s.output.Flush()
	}
	s.saved = time.Now()
	if err := s.output.Flush(); err != nil || s.isMidRecord {
		return err
	}
	return s.saver.Save(s.done, s.arranger.Totals)
}

// An interruption is context.Canceled in the user's words.
type interruption struct{ read string }

func (i interruption) Error() string { return "interrupted after " + i.read }

func (interruption) Unwrap() error { return context.Canceled }

// close commits a run that ended well, and else says where its rows are.
func (s *sink) close(ctx context.Context, err error) error {
	keep := false
	switch {
	case s.files != nil && err == nil:
		err = s.files.Commit(ctx)
	case s.files != nil:
	case err != nil:
		_ = s.writer.Abort() // the run has its error already
		keep = s.saver != nil || !s.output.IsEmpty()
	default:
		err, keep = s.writer.Close(), s.arranger.Format.Appendable
		if err == nil {
			err = s.output.Commit()
		}
	}
	// Rows that were held to the end cannot be gone on from, and their start is of no use.
	keep = keep && s.arranger.Totals.Read > 0 && !s.arranger.HoldsRows()
	if s.files != nil {
		s.written = s.files.Close()
	} else if err != nil {
		s.output.Abandon(keep)
	}
	if err == nil {
		return nil
	}
	return s.explain(err, keep)
}

// explain adds to a run's error what has become of its rows, and how to go on.
func (s *sink) explain(err error, areRowsKept bool) error {
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		err = interruption{number.Counted(s.arranger.Totals.Read, s.unit)}
	}
	if len(s.written) > 0 {
		err = fmt.Errorf("%w; written before that: %s", err, summary.ListFiles(s.written))
	}
	if areRowsKept && s.output.Partial() != "" {
		err = fmt.Errorf("%w; the rows so far are in %s", err, s.output.Partial())
	}
	_, isWriting := errors.AsType[*fs.PathError](err)
	switch {
	case s.saver != nil && (interrupted || isWriting):
		err = fmt.Errorf("%w; to go on, run the same command with --resume", err)
	case interrupted && s.saver == nil:
		err = fmt.Errorf("%w; this run cannot be resumed, but most runs from a file to -o FILE can", err)
	}
	return err
}

// abandon leaves nothing of the run.
func (s *sink) abandon() {
	if s.files != nil {
		s.files.Close()
	} else {
		s.output.Abandon(false)
	}
}
