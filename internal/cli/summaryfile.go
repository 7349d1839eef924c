package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/output"
)

// checkSummaryPath refuses, before the run, a --summary that would harm a file or could not be written.
func (in *invocation) checkSummaryPath(inputs []input.Input) error {
	if in.summary == "" {
		return nil
	}
	if in.isOutput(in.summary) {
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

// isOutput reports whether path is the file that -o names.
func (in *invocation) isOutput(path string) bool {
	return !output.IsStandard(in.output) && sameFile(path, in.output)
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
