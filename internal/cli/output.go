package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
)

// openOutput gives the job its Writer and returns its sink, at the last checkpoint if it is to resume.
func (in *invocation) openOutput(job *run.Job, inputs []input.Input) (s *sink, err error) {
	inputs = in.withBaseline(inputs)
	s = &sink{arranger: job.Arranger, unit: cmp.Or(in.command.unit, "record")}
	s.output, err = output.Open(in.output, inputs, in.summary != "")
	if err != nil {
		return nil, err
	}
	if in.obstacleToResume(job.Arranger.Format, inputs) == "" {
		s.saver = output.NewSaver(s.output, version(), in.identityFlags(), inputs)
		job.Arranger.OnNewKey = s.saver.AddKey
	}
	if in.resume {
		if err := in.resumeRun(job, s); err != nil {
			return nil, err
		}
	}
	if !in.writing.Continued {
		if dropped, err := s.output.Restart(); err != nil {
			return nil, err
		} else if dropped {
			in.warn("starting afresh over an unfinished run, as --resume is not given")
		}
	}
	in.writing.Terminal = s.output.IsTerminal() && in.writing.Directory == ""
	in.writing.Colour, in.writing.Unicode = in.wantsColour(in.writing.Terminal), localeIsUnicode()
	s.writer, err = report.NewWriter(s.output, job.Plan.Columns(), in.writing)
	job.Writer = s.writer
	return s, err
}

// withBaseline returns all that the run reads.
func (in *invocation) withBaseline(inputs []input.Input) []input.Input {
	if in.baseline == "" {
		return inputs
	}
	baseline, _ := input.Find(in.baseline) // it has just been read
	return slices.Concat(inputs, baseline)
}

// An interruption is context.Canceled in the user's words.
type interruption struct{ read string }

func (i interruption) Error() string { return "interrupted after " + i.read }

func (interruption) Unwrap() error { return context.Canceled }

// close commits a run that ended well, and else says where its rows are.
func (s *sink) close(runErr error) error {
	totals := &s.arranger.Totals
	err := cmp.Or(runErr, s.writer.Close())
	if err == nil {
		err = s.output.Commit()
		if err == nil {
			return nil
		}
	}
	keep := totals.Read > 0 && (s.arranger.Format.Appendable || runErr != nil)
	s.output.Abandon(keep)
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		err = interruption{number.Counted(totals.Read, s.unit)}
	}
	if keep && s.output.Partial() != "" {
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
