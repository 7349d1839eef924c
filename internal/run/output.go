package run

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"
)

// An Output is where rows go.
type Output struct {
	*bufio.Writer
	name   string
	file   *os.File
	packer *packer   // if it is compressed
	hash   hash.Hash // of the bytes as stored, if asked for
}

// outputBuffer gathers the rows of small tasks. A whole batch's rows go past it.
const outputBuffer = 16 << 10

// OpenOutput opens path, or standard output for "" and "-". It refuses a file that is also an input.
func OpenOutput(path string, inputs []Input, hashed bool) (*Output, error) {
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
	if o.packer, err = newPacker(path); err != nil {
		return nil, err
	}
	if o.name == path {
		if o.file, err = os.Create(path); err != nil {
			return nil, plainError(path, err)
		}
	}
	var out io.Writer = o.file
	if hashed {
		o.hash = sha256.New()
		out = io.MultiWriter(out, o.hash)
	}
	if o.packer != nil {
		o.packer.out, out = out, o.packer
	}
	o.Writer = bufio.NewWriterSize(out, outputBuffer)
	return o, nil
}

// Close writes what is buffered.
func (o *Output) Close() error {
	err := o.Flush()
	if err == nil && o.packer != nil {
		err = o.packer.endFrame()
	}
	if err != nil || o.file == os.Stdout {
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

// SHA256 returns the hash of all that was written, in hex.
func (o *Output) SHA256() string { return hex.EncodeToString(o.hash.Sum(nil)) }

// IsTerminal reports whether a person is looking at the output.
func (o *Output) IsTerminal() bool { return term.IsTerminal(int(o.file.Fd())) }
