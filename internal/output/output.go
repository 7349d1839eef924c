// Package output owns the file that a run writes: staging it, compressing it, and the checkpoints from which a run goes on.
package output

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/term"

	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/input"
)

// An Output is where rows go. A regular file is written under another name, and gets its own only once it is whole.
type Output struct {
	*bufio.Writer
	stored journal
	packer *packer // if it is compressed
	hash   hash.Hash
	final  string // the file's name when whole; "" if it is written directly
	side   string // what the names of the files beside it start with
}

// outputBuffer gathers the rows of small tasks. A whole batch's rows go past it.
const outputBuffer = 16 << 10

// IsStandard reports whether path stands for standard output.
func IsStandard(path string) bool { return path == "" || path == "-" }

// Open opens path or standard output, and refuses a file that is also an input.
// What an earlier run left beside a staged file is still there: Resume or Restart must follow.
func Open(path string, inputs []input.Input, hashed bool) (o *Output, err error) {
	o = &Output{stored: journal{file: os.Stdout}}
	o.packer, err = newPacker(path)
	if err != nil {
		return nil, err
	}
	name, toFile := "standard output", !IsStandard(path)
	info, _ := os.Stdout.Stat()
	if toFile {
		name = path
		info, _ = os.Stat(path)
	}
	if err := RefuseInput(name, info, inputs); err != nil {
		return nil, err
	}
	if IsStaged(path) {
		err = o.stage(path, info, inputs)
	} else if toFile {
		o.stored.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if err != nil {
		return nil, files.Error(path, err)
	}
	var out io.Writer = &o.stored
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

// RefuseInput returns an error if a file that is to be written, whose info is nil if it is new, is an input.
func RefuseInput(name string, info fs.FileInfo, inputs []input.Input) error {
	for _, in := range inputs {
		if info != nil && info.Mode().IsRegular() && in.Info != nil && os.SameFile(info, in.Info) {
			return fmt.Errorf("%s is also the input %s: choose another file to write", name, in.Name)
		}
	}
	return nil
}

// Partial returns the name of the file that holds the rows until they are whole, or "".
func (o *Output) Partial() string {
	if o.final == "" {
		return ""
	}
	return o.side + files.Partial
}

// Restart drops what an earlier run left, and reports whether that could have been resumed.
func (o *Output) Restart() (hadCheckpoint bool, err error) {
	if o.final == "" {
		return false, nil
	}
	return o.removeCheckpoint(), o.stored.file.Truncate(0)
}

func (o *Output) removeCheckpoint() (wasThere bool) {
	wasThere = os.Remove(o.side+files.Checkpoint) == nil
	_, _ = os.Remove(o.side+files.Keys), os.Remove(o.side+files.NextCheckpoint) // mostly they are not there
	return wasThere
}

func (o *Output) drain() error {
	if err := o.Flush(); err != nil || o.packer == nil {
		return err
	}
	return o.packer.endFrame()
}

// Commit ends an output that is whole.
func (o *Output) Commit() error {
	file := o.stored.file
	if err := o.drain(); err != nil || file == os.Stdout {
		return err
	}
	if o.final == "" {
		return file.Close()
	}
	if err := file.Sync(); err != nil {
		return err
	}
	o.removeCheckpoint()
	if runtime.GOOS == "windows" { // which renames no open file
		err := cmp.Or(file.Close(), os.Rename(o.Partial(), o.final))
		if errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("%s cannot be replaced, perhaps as another program has it open; the run is complete", o.final)
		}
		if err == nil {
			o.unmark()
		}
		return err
	}
	if err := cmp.Or(os.Rename(o.Partial(), o.final), file.Close()); err != nil {
		return err
	}
	o.unmark()
	if folder, err := os.Open(filepath.Dir(o.final)); err == nil {
		_, _ = folder.Sync(), folder.Close() // the rename stands even where a folder cannot be synced
	}
	return nil
}

// Abandon ends an output that is not whole. Its rows stay in the partial file, if they are worth keeping.
func (o *Output) Abandon(keep bool) {
	_ = o.drain() // the run has its error already
	if o.final == "" {
		return
	}
	_ = o.stored.file.Close()
	if !keep {
		o.removeCheckpoint()
		_ = os.Remove(o.Partial())
		o.unmark()
	}
}

// IsEmpty reports whether nothing has been written.
func (o *Output) IsEmpty() bool {
	return o.stored.Bytes == 0 && o.Buffered() == 0 && (o.packer == nil || len(o.packer.pending) == 0)
}

// SHA256 returns the hash of all that was written, in hex.
func (o *Output) SHA256() string { return hex.EncodeToString(o.hash.Sum(nil)) }

// IsTerminal reports whether a person is looking at the output.
func (o *Output) IsTerminal() bool { return term.IsTerminal(int(o.stored.file.Fd())) }
