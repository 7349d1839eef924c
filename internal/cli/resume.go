package cli

import (
	"cmp"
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
	if !format.Appendable {
		return format.Name + " output, which is put together at the end"
	}
	ofOutput, ofInputs := "", ""
	if in.pattern == nil && !output.IsStaged(in.output) {
		ofOutput = "output that is no regular file: name one with -o"
	}
	if slices.ContainsFunc(inputs, input.Input.IsStream) {
		ofInputs = "standard input or a pipe, which cannot be read again"
	}
	return cmp.Or(in.selection.ObstacleToResume(ofOutput), ofInputs)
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

// keepsPlainColumns reports whether the run goes on with a file that was begun with those.
func (in *invocation) keepsPlainColumns() bool {
	return in.resume && output.WasBegunWithPlainColumns(in.output)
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
