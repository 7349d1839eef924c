package output

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/spill"
	"github.com/puzzlemill/puzzlemill/internal/input"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Files are the outputs of a Pattern. The first few are written as their rows come. The rows of the others
// are sorted by file and written at the end, so that however many there are, few are open.
type Files struct {
	Pattern *Pattern
	Inputs  []input.Input
	Hashed  bool
	Parts   []string // the values of the pattern's one column that get a file even without rows
	AtOnce  int      // how many are written as their rows come
	// MayCommit is asked about all their paths before the first is replaced.
	MayCommit func(paths []string) error
	// NewWriter gets the file's values as words.
	NewWriter func(out io.Writer, words []string) (*report.Writer, error)

	byName  map[string]*file
	all     []*file
	waiting *spill.Sorter
}

type file struct {
	summary.File
	index  uint16
	words  []string
	output *Output // while it is open
	writer *report.Writer
	isDone bool
}

const (
	mostFiles     = 10_000
	waitingMemory = 16 << 20
)

// Write adds an encoded row to the file of a name, which stands for what values makes of it.
func (fs *Files) Write(name []byte, values func([]byte) []solve.Cell, text []byte) (err error) {
	f := fs.byName[string(name)]
	if f == nil {
		f, err = fs.add(string(name), values(name))
		if err != nil {
			return err
		}
	}
	f.Rows++
	if f.output != nil {
		return files.Error(f.Path, f.writer.WriteEncoded(text))
	}
	var key [2]byte
	binary.BigEndian.PutUint16(key[:], f.index)
	return fs.waiting.Add(key[:], text)
}

func (fs *Files) add(name string, values []solve.Cell) (*file, error) {
	if len(fs.all) == mostFiles {
		return nil, errors.New("there would be more output files than the limit of 10,000")
	}
	if fs.byName == nil {
		fs.byName, fs.waiting = map[string]*file{}, spill.NewSorter(waitingMemory)
	}
	f := &file{File: summary.File{Path: fs.Pattern.newPath(values)}, index: uint16(len(fs.all))}
	for _, value := range values {
		f.words = append(f.words, value.String())
	}
	fs.byName[name], fs.all = f, append(fs.all, f)
	if len(fs.all) <= fs.AtOnce {
		return f, fs.open(f)
	}
	info, _ := os.Stat(f.Path) // mostly it is not there
	return f, RefuseInput(f.Path, info, fs.Inputs)
}

func (fs *Files) open(f *file) (err error) {
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o777); err != nil {
		return files.Error(f.Path, err)
	}
	f.output, err = Open(f.Path, fs.Inputs, fs.Hashed)
	if err == nil {
		_, err = f.output.Restart()
	}
	if err == nil {
		f.writer, err = fs.NewWriter(f.output, f.words)
	}
	return err
}

func (f *file) commit() error {
	err := f.writer.Close()
	if err == nil {
		err = f.output.Commit()
	}
	if err != nil {
		return files.Error(f.Path, err)
	}
	if f.output.hash != nil {
		f.SHA256 = f.output.SHA256()
	}
	f.output, f.writer, f.isDone = nil, nil, true
	return nil
}

// Commit ends every file, and gives it its name.
func (fs *Files) Commit(ctx context.Context) error {
	if err := fs.addEmptyParts(); err != nil || len(fs.all) == 0 {
		return err
	}
	if err := fs.MayCommit(fs.paths()); err != nil {
		return err
	}
	var last *file
	err := fs.waiting.Each(func(key, text []byte) (err error) {
		if f := fs.all[binary.BigEndian.Uint16(key)]; f != last {
			if last != nil {
				err = cmp.Or(last.commit(), context.Cause(ctx))
			}
			if err == nil {
				last, err = f, fs.open(f)
			}
		}
		if err != nil {
			return err
		}
		return files.Error(last.Path, last.writer.WriteEncoded(text))
	})
	for _, f := range fs.all {
		if err == nil && f.output == nil && !f.isDone { // a part without rows
			err = fs.open(f)
		}
		if err == nil && f.output != nil {
			err = f.commit()
		}
	}
	return err
}

func (fs *Files) paths() (paths []string) {
	for _, f := range fs.all {
		paths = append(paths, f.Path)
	}
	return paths
}

func (fs *Files) addEmptyParts() error {
	for _, part := range fs.Parts {
		if slices.ContainsFunc(fs.all, func(f *file) bool { return f.words[0] == part }) {
			continue
		}
		if _, err := fs.add("empty "+part, []solve.Cell{textCell(part)}); err != nil {
			return err
		}
	}
	return nil
}

// Close removes the files that are not whole, and returns the others by path.
func (fs *Files) Close() (whole []summary.File) {
	for _, f := range fs.all {
		if f.isDone {
			whole = append(whole, f.File)
		} else if f.output != nil {
			f.output.Abandon(false)
		}
	}
	if fs.waiting != nil {
		fs.waiting.Close()
	}
	slices.SortFunc(whole, func(a, b summary.File) int { return strings.Compare(a.Path, b.Path) })
	return whole
}
