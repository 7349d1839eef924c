package output

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

// The files beside an output may have the names of a user's own. A run leaves an empty mark for as long as they are its own.

// spareEnding makes other names for them.
const spareEnding = ".puzzlemill"

func markOf(side string) string {
	folder, name := filepath.Split(side)
	return folder + "." + name + spareEnding
}

// sideName returns what the names of the files beside an output start with: its own, unless a file of the user's is in the way.
func sideName(final string) string {
	spare := final + spareEnding
	isInTheWay := func(ending string) bool { return isThere(final + ending) }
	switch {
	case isThere(spare + files.Partial):
		return spare
	case !slices.ContainsFunc(files.Unfinished, isInTheWay), isThere(markOf(final)), isCheckpoint(final + files.Checkpoint):
		return final
	}
	return spare
}

func isThere(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isCheckpoint goes by the first bytes, so that a damaged one counts too.
func isCheckpoint(path string) bool {
	const start = `{"format":`
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	first, _ := io.ReadAll(io.LimitReader(file, int64(len(start))))
	return bytes.Equal(first, []byte(start))
}

// mark fails in silence, as the files would then only be taken for the user's.
func (o *Output) mark() {
	if file, err := os.OpenFile(markOf(o.side), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
		_ = file.Close()
	}
}

func (o *Output) unmark() {
	if info, err := os.Lstat(markOf(o.side)); err == nil && info.Size() == 0 {
		_ = os.Remove(markOf(o.side))
	}
}
