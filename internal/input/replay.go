package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// Replays are inputs that several Feeds can read. What can be read only once is copied to a temporary file meanwhile.
type Replays struct {
	Inputs []Input
	copies []*replay
}

// NewReplays returns the Replays of some inputs. They need Close.
func NewReplays(inputs []Input) (*Replays, error) {
	all := new(Replays)
	for _, input := range inputs {
		switch {
		case !input.IsStream():
		case input.Size >= 0:
			input.Open = reopener(input)
		default:
			r := &replay{open: sync.OnceValues(input.Open)}
			if err := r.copied.Open(); err != nil {
				all.Close()
				return nil, fmt.Errorf("to be read twice, %s is copied to %w", input.Name, spool.Error(err))
			}
			all.copies, r.grown.L = append(all.copies, r), &r.mutex
			r.contents, _ = r.copied.Contents() // there is nothing to flush yet
			input.Open = func() (io.ReadCloser, error) { return io.NopCloser(&replayReader{replay: r}), nil }
		}
		all.Inputs = append(all.Inputs, input)
	}
	return all, nil
}

// reopener serves a standard input that is a file, from the place that it was handed over at.
func reopener(input Input) func() (io.ReadCloser, error) {
	first := sync.OnceValues(func() (*io.SectionReader, error) {
		opened, err := input.Open()
		file, isFile := opened.(*os.File)
		if !isFile {
			return nil, cmp.Or(err, errors.ErrUnsupported)
		}
		start, err := file.Seek(0, io.SeekCurrent)
		return io.NewSectionReader(file, start, input.Size-start), err
	})
	return func() (io.ReadCloser, error) {
		whole, err := first()
		if err != nil {
			return nil, err
		}
		return section{io.NewSectionReader(whole, 0, whole.Size())}, nil
	}
}

type section struct{ *io.SectionReader }

func (section) Close() error { return nil }

// StopCopying says that only one more Feed will read them.
func (all *Replays) StopCopying() {
	for _, r := range all.copies {
		r.hasLastReader = true
	}
}

// Close removes the copies.
func (all *Replays) Close() {
	for _, r := range all.copies {
		r.copied.Close()
	}
}

// A replay is a stream, and the copy of what has been read of it.
type replay struct {
	open     func() (io.ReadCloser, error)
	copied   spool.File
	contents io.ReaderAt

	hasLastReader bool

	mutex     sync.Mutex
	grown     sync.Cond
	size      int64
	isReading bool // one reader waits for the stream, and must not hold up another that is behind it
	err       error
}

// await returns the size of the copy once that is past a place. It may use the buffer meanwhile.
func (r *replay) await(place int64, buffer []byte) (int64, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for r.size == place {
		switch {
		case r.err != nil:
			return 0, r.err
		case r.isReading:
			r.grown.Wait()
		default:
			r.isReading = true
			r.mutex.Unlock()
			n, err := r.copyMore(buffer)
			r.mutex.Lock()
			r.size, r.err, r.isReading = r.size+int64(n), err, false
			r.grown.Broadcast()
		}
	}
	return r.size, nil
}

func (r *replay) copyMore(buffer []byte) (int, error) {
	stream, err := r.open()
	if err != nil {
		return 0, err
	}
	n, err := stream.Read(buffer)
	_, _ = r.copied.Write(buffer[:n]) // Flush has its error
	if err := r.copied.Flush(); err != nil {
		return 0, spool.Error(err)
	}
	return n, err
}

type replayReader struct {
	*replay
	at int64
}

func (r *replayReader) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	if r.hasLastReader && r.at == r.size && r.err == nil {
		stream, err := r.open()
		if err != nil {
			return 0, err
		}
		return stream.Read(p)
	}
	size, err := r.await(r.at, p)
	if err != nil {
		return 0, err
	}
	n, err := r.contents.ReadAt(p[:min(int64(len(p)), size-r.at)], r.at)
	r.at += int64(n)
	return n, err
}
