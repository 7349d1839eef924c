package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/report"
)

// checkSummaryPath refuses, before the run, a --summary that would harm a file or could not be written.
func (in *invocation) checkSummaryPath(inputs []input.Input) error {
	if in.summary == "" {
		return nil
	}
	if in.output != "" && sameFile(in.summary, in.output) {
		return errors.New("--summary and --output name the same file")
	}
	if in.pattern != nil { // whose folders are made, and this may be one of them
		_ = os.MkdirAll(filepath.Dir(in.summary), 0o777)
	}
	if _, err := os.Stat(filepath.Dir(in.summary)); err != nil {
		return fmt.Errorf("--summary: %w", err)
	}
	info, _ := os.Stat(in.summary) // a file that is not there is no input
	return output.RefuseInput(in.summary, info, inputs)
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b
}

// summarise reports a run that ended with runErr, and returns the error that the program ends with.
func (in *invocation) summarise(s *sink, elapsed time.Duration, runErr error) error {
	totals := s.arranger.Totals
	switch {
	case totals.Disagreements > 0:
		in.status = exitDisagreed
	case in.fails(totals):
		in.status = exitBadRecords
	}
	summary := report.Summary{
		Arguments: in.arguments, Seed: in.seed, Totals: totals, Unit: s.unit, Files: s.written, Groups: s.groups,
		Seconds: elapsed.Round(time.Millisecond).Seconds(), ExitStatus: in.exitStatus(runErr),
	}
	if s.files != nil && len(s.written) == 0 && runErr == nil {
		in.warn("there are no rows, so no file is written")
	}
	if in.selection.Exclude != nil && totals.Excluded == 0 && runErr == nil {
		in.warn("--exclude has dropped nothing, as no row has one of its positions")
	}
	if !in.quiet && runErr == nil {
		say("puzzlemill: " + summary.Line())
	}
	if in.summary == "" {
		return runErr
	}
	// Only now that it is there does an output show whether its name is the summary's in another case.
	isSummary := func(f report.File) bool { return sameFile(in.summary, f.Path) }
	if slices.ContainsFunc(s.written, isSummary) || in.output != "" && sameFile(in.summary, in.output) {
		return fmt.Errorf("the summary is not written, as %s is one of the output files", in.summary)
	}
	summary.Version, summary.CPULevel = version(), cpulevel.Current.String()
	if runErr == nil && in.writing.Directory == "" && s.files == nil {
		summary.SHA256 = s.output.SHA256()
	}
	var text bytes.Buffer
	if err := summary.WriteJSON(&text); err != nil {
		return err
	}
	if in.summary == "-" {
		return cmp.Or(runErr, printOut(text.String()))
	}
	return cmp.Or(os.WriteFile(in.summary, text.Bytes(), 0o666), runErr)
}

// fails also fails a run that decided nothing, so that a check of nothing never passes.
func (in *invocation) fails(totals report.Totals) bool {
	v := totals.Verdicts
	switch {
	case v == nil:
		return totals.Bad > 0
	case v.Unknown+v.Doubtful > 0 && in.solving.Strict || v.OK+v.Wrong+v.Doubtful == 0:
		return true
	case v.Baseline != nil:
		return v.Baseline.Broke > 0
	}
	return totals.Bad+v.Wrong > 0
}
