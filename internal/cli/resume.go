package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/internal/run"
	"github.com/puzzlemill/puzzlemill/report"
)

// obstacleToResume names what keeps a run from being resumed, or returns "".
func (in *invocation) obstacleToResume(format report.Format, inputs []input.Input) string {
	switch {
	case !format.Appendable:
		return format.Name + " output, which is put together at the end"
	case in.selection.Count != nil:
		return "count, which holds its groups until the end"
	case len(in.selection.Sort) > 0:
		return "--sort, which holds its rows until the end"
	case len(in.selection.Per) > 0:
		return "--per, whose groups no checkpoint holds"
	case in.pattern != nil:
		return "a file for each value"
	case !output.IsStaged(in.output):
		return "output that is no regular file: name one with -o"
	case in.selection.Sample > 0:
		return "--sample, which holds its rows until the end"
	case slices.ContainsFunc(inputs, input.Input.IsStream):
		return "standard input or a pipe, which cannot be read again"
	}
	return ""
}

func (in *invocation) checkResume(format report.Format, inputs []input.Input) error {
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

// resumeRun moves the job on to the last checkpoint, if there is one.
func (in *invocation) resumeRun(job *run.Job, s *sink) error {
	resumed, err := s.saver.Resume()
	if resumed == nil {
		return err
	}
	if resumed.Note != "" {
		say("puzzlemill: " + resumed.Note)
	}
	if !in.quiet {
		say("puzzlemill: resuming after " + number.Counted(resumed.Totals.Read, s.unit))
	}
	job.Feed.Skip(resumed.Place)
	job.Arranger.Resume(resumed.Totals, resumed.Seen)
	s.done, in.writing.RowsBefore, in.writing.Continued = resumed.Place, resumed.Totals.Written, true
	return nil
}
