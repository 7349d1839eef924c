// Package spool owns temporary files that are written and then read.
package spool

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
)

// A File is written after Open, read through Contents, and gone after Close.
type File struct {
	*bufio.Writer
	file *os.File
}

// Open makes the file.
func (f *File) Open() (err error) {
	f.file, err = os.OpenFile(filepath.Join(os.TempDir(), "puzzlemill"+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL|removeOnClose, 0o600)
	if err == nil {
		f.Writer = bufio.NewWriter(f.file)
		_ = os.Remove(f.file.Name()) // where an open file can be removed, not even a kill leaves it behind
	}
	return err
}

// Contents returns all that has been written.
func (f *File) Contents() (*io.SectionReader, error) {
	return io.NewSectionReader(f.file, 0, math.MaxInt64), f.Flush()
}

// Close removes the file.
func (f *File) Close() { _, _ = f.file.Close(), os.Remove(f.file.Name()) }

// Error words a failure of a File for the user, who does not know its name. It returns nil for nil.
func Error(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the temporary file in %s (TMPDIR names another folder): %w", os.TempDir(), cmp.Or(errors.Unwrap(err), err))
}
