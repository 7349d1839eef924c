package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
	"github.com/puzzlemill/puzzlemill/internal/summary"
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
	if in.summary == "-" {
		return nil
	}
	info, _ := os.Stat(in.summary) // a file that is not there is no input
	if err := output.RefuseInput(in.summary, info, inputs); err != nil {
		return err
	}
	return in.summaryError(tryWriting(in.summary, info))
}

// tryWriting opens a file, whose info is nil if it is new, and leaves it as it was. A pipe would notice, so that is not tried.
func tryWriting(path string, info fs.FileInfo) error {
	flags := os.O_WRONLY
	if info == nil {
		flags |= os.O_CREATE | os.O_EXCL
	} else if !info.Mode().IsRegular() && !info.IsDir() {
		return nil
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if errors.Is(err, fs.ErrExist) { // a link to a file that is yet to be made
		return nil
	} else if err != nil {
		return err
	}
	err = file.Close()
	if info == nil {
		err = cmp.Or(err, os.Remove(path))
	}
	return err
}

// writeSummary replaces a file, but adds to a device or a descriptor, where the rows may be too.
func (in *invocation) writeSummary(text []byte) error {
	if output.IsStaged(in.summary) {
		return os.WriteFile(in.summary, text, 0o666)
	}
	file, err := os.OpenFile(in.summary, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return cmp.Or(err, file.Close())
}

func (in *invocation) summaryError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--summary: %w", files.Error(in.summary, err))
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
	if slices.ContainsFunc(s.written, isSummary) || in.output != "" && sameFile(in.summary, in.output) {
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
