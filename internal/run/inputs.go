package run

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/reader"
)

// An Input is one stream of records.
type Input struct {
	Name string
	Size int64       // in bytes as stored; negative if not known
	Info fs.FileInfo // of the file that holds it, or nil
	Open func() (io.ReadCloser, error)
}

// Inline returns an input that holds text.
func Inline(name, text string) Input {
	return Input{Name: name, Size: int64(len(text)), Open: func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(text)), nil
	}}
}

// Find returns the inputs that a path names; "-" is standard input.
func Find(path string) ([]Input, error) {
	stat, open := os.Stat, os.Open
	if path == "-" {
		stat = func(string) (fs.FileInfo, error) { return os.Stdin.Stat() }
		open = func(string) (*os.File, error) { return os.Stdin, nil }
	}
	info, err := stat(path)
	if err != nil {
		return nil, plainError(path, err)
	}
	input := Input{Name: path, Size: -1, Info: info, Open: func() (io.ReadCloser, error) { return open(path) }}
	if info.Mode().IsRegular() {
		input.Size = info.Size()
	}
	return []Input{input}, nil
}

// plainError names the file as the user did, and leaves out the system call.
func plainError(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// A Feed reads inputs one after another.
type Feed struct {
	inputs  []Input
	options reader.Options

	index   int // of the input that is open, or is next
	file    *countingFile
	reader  *reader.Reader
	through int64 // the stored bytes of the inputs before it
}

// NewFeed returns a Feed of one input or more.
func NewFeed(inputs []Input, options reader.Options) *Feed {
	return &Feed{inputs: inputs, options: options}
}

// Outline opens the first input and describes it.
func (f *Feed) Outline() (reader.Outline, error) {
	if err := f.open(); err != nil {
		return reader.Outline{}, err
	}
	return f.reader.Outline(), nil
}

// Size returns the stored bytes of all inputs, or -1 if that is not known.
func (f *Feed) Size() (total int64) {
	for _, input := range f.inputs {
		if input.Size < 0 {
			return -1
		}
		total += input.Size
	}
	return total
}

func (f *Feed) open() error {
	if f.reader != nil {
		return nil
	}
	input := f.inputs[f.index]
	file, err := input.Open()
	if err != nil {
		return plainError(input.Name, err)
	}
	f.file = &countingFile{ReadCloser: file, info: input.Info}
	if f.reader, err = reader.New(f.file, input.Name, f.options); err != nil {
		_ = file.Close() // it was only read
	}
	return err
}

// read fills p with the next records, and returns io.EOF after those of the last input.
func (f *Feed) read(p *parcel) error {
	for ; f.index < len(f.inputs); f.index++ {
		if err := f.open(); err != nil {
			return err
		}
		err := f.reader.ReadBatch(&p.Batch)
		if err == nil {
			p.input, p.setupMove, p.reaches = f.index, f.reader.SetupMove(), f.through+f.file.count.Load()
			return nil
		}
		if f.close(); !errors.Is(err, io.EOF) {
			return err
		}
		f.through += max(f.inputs[f.index].Size, 0)
	}
	return io.EOF
}

func (f *Feed) close() {
	if f.reader != nil {
		f.reader.Close()
		_ = f.file.Close() // it was only read
		f.reader = nil
	}
}

// A countingFile counts the stored bytes that have been read, which is what progress goes by.
type countingFile struct {
	io.ReadCloser
	info  fs.FileInfo
	count atomic.Int64
}

func (c *countingFile) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	c.count.Add(int64(n))
	return n, err
}

// Stat lets the reader tell a file from a pipe.
func (c *countingFile) Stat() (fs.FileInfo, error) {
	if c.info == nil {
		return nil, errors.ErrUnsupported
	}
	return c.info, nil
}
