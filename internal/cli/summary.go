package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/summary"
)

// summarise reports a run that ended with runErr, and returns the error that the program ends with.
func (in *invocation) summarise(s *sink, elapsed time.Duration, runErr error) error {
	totals := s.arranger.Totals
	switch {
	case totals.Disagreements > 0:
		in.status = exitDisagreed
	case in.fails(totals):
		in.status = exitBadRecords
	}
	account := summary.Run{
		Arguments: in.arguments, Seed: in.selection.Seed, Totals: totals, Unit: s.unit, Files: s.written, Groups: s.groups,
		Seconds: elapsed.Round(time.Millisecond).Seconds(), ExitStatus: in.exitStatus(runErr),
	}
	if s.files != nil && len(s.written) == 0 && runErr == nil {
		in.warn("there are no rows, so no file is written")
	}
	if runErr == nil {
		in.warnOfEach(s.arranger.FinalWarnings())
	}
	if !in.quiet && runErr == nil {
		say("puzzlemill: " + account.Line())
	}
	if in.summary == "" {
		return runErr
	}
	// Only now that it is there does an output show whether its name is the summary's in another case.
	isSummary := func(f summary.File) bool { return sameFile(in.summary, f.Path) }
	if slices.ContainsFunc(s.written, isSummary) || in.isOutput(in.summary) {
		return fmt.Errorf("the summary is not written, as %s is one of the output files", in.summary)
	}
	account.Version, account.CPULevel = version(), cpulevel.Current.String()
	if runErr == nil && in.writing.Directory == "" && s.files == nil {
		account.SHA256 = s.output.SHA256()
	}
	var text bytes.Buffer
	if err := account.WriteJSON(&text); err != nil {
		return err
	}
	if in.summary == "-" {
		return cmp.Or(runErr, printOut(text.String()))
	}
	return cmp.Or(in.summaryError(in.writeSummary(text.Bytes())), runErr)
}

// fails also fails a run that decided nothing, so that a check of nothing never passes.
func (in *invocation) fails(totals summary.Totals) bool {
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
