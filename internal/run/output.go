package run

import (
	"bufio"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/term"
)

// An Output is where rows go.
type Output struct {
	*bufio.Writer
	name string
	file *os.File
}

// outputBuffer gathers the rows of small tasks. A whole batch's rows go past it.
const outputBuffer = 16 << 10

// OpenOutput opens path, or standard output for "" and "-". It refuses a file that is also an input.
func OpenOutput(path string, inputs []Input) (*Output, error) {
	o := &Output{name: "standard output", file: os.Stdout}
	var err error
	info, _ := os.Stdout.Stat()
	if path != "" && path != "-" {
		o.name = path
		info, _ = os.Stat(path)
	}
	if err := RefuseInput(o.name, info, inputs); err != nil {
		return nil, err
	}
	if o.name == path {
		if o.file, err = os.Create(path); err != nil {
			return nil, plainError(path, err)
		}
	}
	o.Writer = bufio.NewWriterSize(o.file, outputBuffer)
	return o, nil
}

// Close writes what is buffered.
func (o *Output) Close() error {
	if err := o.Flush(); err != nil || o.file == os.Stdout {
		return err
	}
	return o.file.Close()
}

// RefuseInput returns an error if a file that is to be written, whose info is nil if it is new, is an input.
func RefuseInput(name string, info fs.FileInfo, inputs []Input) error {
	for _, input := range inputs {
		if info != nil && info.Mode().IsRegular() && input.Info != nil && os.SameFile(info, input.Info) {
			return fmt.Errorf("%s is also the input %s: choose another file to write", name, input.Name)
		}
	}
	return nil
}

// IsTerminal reports whether a person is looking at the output.
func (o *Output) IsTerminal() bool { return term.IsTerminal(int(o.file.Fd())) }
