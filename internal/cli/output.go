package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
)

// obstacleToResume names what keeps a run from being resumed, or returns "".
func (in *invocation) obstacleToResume(format report.Format, inputs []run.Input) string {
	switch {
	case !format.Appendable:
		return format.Name + " output, which is put together at the end"
	case !run.IsStaged(in.output):
		return "output that is no regular file: name one with -o"
	case in.selection.Sample > 0:
		return "--sample, which holds its rows until the end"
	case slices.ContainsFunc(inputs, func(input run.Input) bool { return input.Name == "-" || input.Size < 0 && !input.Generated }):
		return "standard input or a pipe, which cannot be read again"
	}
	return ""
}

func (in *invocation) checkResume(format report.Format, inputs []run.Input) error {
	if !in.resume {
		return nil
	}
	if obstacle := in.obstacleToResume(format, inputs); obstacle != "" {
		return errors.New("--resume cannot work with " + obstacle)
	}
	return nil
}

// identityFlags returns the command and those of its flags that bear on the output, in an order of their own.
func (in *invocation) identityFlags() []string {
	name := func(flag string) string { name, _, _ := strings.Cut(flag, "="); return name }
	flags := slices.DeleteFunc(slices.Clone(in.given), func(flag string) bool {
		return slices.Contains([]string{"--resume", "--workers", "--progress", "--quiet", "--summary", "--output"}, name(flag))
	})
	slices.SortStableFunc(flags, func(a, b string) int { return strings.Compare(name(a), name(b)) })
	return append(flags, in.command.name+" "+in.generating.Task)
}

// openOutput gives the job its Output, Keeper and Writer, at the last checkpoint if it is to resume.
func (in *invocation) openOutput(job *run.Job, inputs []run.Input) (err error) {
	if in.baseline != "" {
		baseline, _ := run.Find(in.baseline) // it has just been read
		inputs = slices.Concat(inputs, baseline)
	}
	job.Output, err = run.OpenOutput(in.output, inputs, in.summary != "")
	if err != nil {
		return err
	}
	if in.obstacleToResume(job.Format, inputs) == "" {
		job.Keeper = run.NewKeeper(job.Output, version(), in.identityFlags(), inputs)
	}
	if in.resume {
		resumed, err := job.Keeper.Resume()
		if err != nil {
			return err
		}
		if resumed != nil {
			in.writing.RowsBefore, in.writing.Continued = resumed.Written, true
		}
		if resumed != nil && resumed.Note != "" {
			say("puzzlemill: " + resumed.Note)
		}
	}
	if !in.writing.Continued {
		if dropped, err := job.Output.Restart(); err != nil {
			return err
		} else if dropped {
			in.warn("starting afresh over an unfinished run, as --resume is not given")
		}
	}
	in.writing.Terminal = job.Output.IsTerminal() && in.writing.Directory == ""
	in.writing.Colour, in.writing.Unicode = in.wantsColour(in.writing.Terminal), localeIsUnicode()
	job.Writer, err = report.NewWriter(job.Output, job.Plan.Columns(), in.writing)
	return err
}

// An interruption is context.Canceled in the user's words.
type interruption struct{ records int64 }

func (i interruption) Error() string {
	return "interrupted after " + number.Counted(i.records, "record")
}

func (interruption) Unwrap() error { return context.Canceled }

// closeOutput commits a run that ended well, and else says where its rows are.
func (in *invocation) closeOutput(job *run.Job, totals report.Totals, runErr error) error {
	err := cmp.Or(runErr, job.Writer.Close())
	if err == nil {
		err = job.Output.Commit()
		if err == nil {
			return nil
		}
	}
	keep := totals.Read > 0 && (job.Format.Appendable || runErr != nil)
	job.Output.Abandon(keep)
	interrupted := errors.Is(err, context.Canceled)
	if interrupted {
		err = interruption{totals.Read}
	}
	if keep && job.Output.Partial() != "" {
		err = fmt.Errorf("%w; the rows so far are in %s", err, job.Output.Partial())
	}
	_, isWriting := errors.AsType[*fs.PathError](err)
	switch {
	case job.Keeper != nil && (interrupted || isWriting):
		err = fmt.Errorf("%w; to go on, run the same command with --resume", err)
	case interrupted && job.Keeper == nil:
		err = fmt.Errorf("%w; this run cannot be resumed, but most runs from a file to -o FILE can", err)
	}
	return err
}
