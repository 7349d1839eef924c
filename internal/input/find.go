// Package input owns the finding and naming of the files that a run reads, and reads them one after another.
package input

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
)

// An Input is one stream of records.
type Input struct {
	Name string
	Size int64       // the bytes that Open gives; negative if not known
	Info fs.FileInfo // of the file that holds it, or nil
	Open func() (io.ReadCloser, error)
	// Incidental says that the user named only the folder or archive around it.
	Incidental bool
	Generated  bool // it is made from the arguments alone
	IsUTF8     bool // whatever encoding the files have
}

// IsStream reports whether the input can be read only once.
func (i Input) IsStream() bool { return i.Name == "-" || i.IsPipe() }

// IsPipe reports whether reading it may wait for a writer.
func (i Input) IsPipe() bool { return i.Size < 0 && !i.Generated }

// Inline returns an input that holds text.
func Inline(name, text string) Input {
	return Input{Name: name, Size: int64(len(text)), IsUTF8: utf8.ValidString(text), Open: func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(text)), nil
	}}
}

// Find returns the inputs that a path names: a file, the members of a zip
// archive, all that is in a folder, or all that wildcards match. "-" is standard input.
func Find(path string) ([]Input, error) {
	if path == "-" {
		info, err := os.Stdin.Stat()
		return []Input{fileInput(path, info, func() (io.ReadCloser, error) { return os.Stdin, nil })}, err
	}
	paths, err := expand(path)
	if err != nil {
		return nil, err
	}
	var inputs []Input
	for _, path := range paths {
		found, err := find(path, nil)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, found...)
	}
	switch {
	case len(paths) == 0:
		return nil, fmt.Errorf("%s matches no file", path)
	case len(inputs) == 0:
		return nil, fmt.Errorf("%s holds no files", path)
	}
	return inputs, nil
}

func fileInput(name string, info fs.FileInfo, open func() (io.ReadCloser, error)) Input {
	input := Input{Name: name, Size: -1, Info: info, Open: open}
	if info != nil && info.Mode().IsRegular() {
		input.Size = info.Size()
	}
	return input
}

var errBrokenLink = errors.New("it is a link that leads nowhere")

// find is Find within the given folders, which a link must not lead back into.
func find(path string, within []fs.FileInfo) (inputs []Input, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && len(within) > 0:
		return []Input{{Name: path, Size: 1, Incidental: true, Open: func() (io.ReadCloser, error) { return nil, errBrokenLink }}}, nil
	case err != nil:
		return nil, files.Error(path, err)
	case info.IsDir():
		return findInFolder(path, info, within)
	case !info.Mode().IsRegular() && len(within) > 0:
		return nil, nil // a pipe or device that nobody asked for
	case info.Mode().IsRegular() && isZip(path):
		inputs, err = findInZip(path, info)
	default:
		inputs = []Input{fileInput(path, info, func() (io.ReadCloser, error) { return os.Open(path) })}
	}
	for i := range inputs {
		inputs[i].Incidental = inputs[i].Incidental || len(within) > 0
	}
	return inputs, err
}

func findInFolder(path string, info fs.FileInfo, within []fs.FileInfo) (inputs []Input, err error) {
	if slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }) {
		return nil, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, files.Error(path, err)
	}
	for _, entry := range entries {
		if isHidden(entry.Name()) || files.IsUnfinished(entry.Name()) {
			continue
		}
		found, err := find(filepath.Join(path, entry.Name()), append(within, info))
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, found...)
	}
	return inputs, nil
}

// isHidden reports whether a name is one that systems and tools leave beside people's files.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || strings.EqualFold(name, "desktop.ini") || strings.EqualFold(name, "Thumbs.db")
}
