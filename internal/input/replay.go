package input

import (
	"fmt"
	"io"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// Replayable returns the inputs such that two Feeds can read them. What can be read only once is copied to a temporary file meanwhile, until remove.
func Replayable(inputs []Input) (replayed []Input, remove func(), err error) {
	var copies []*spool.File
	remove = func() {
		for _, file := range copies {
			file.Close()
		}
	}
	for _, input := range inputs {
		if input.IsStream() {
			r := &replay{open: sync.OnceValues(input.Open)}
			if err := r.copied.Open(); err != nil {
				remove()
				return nil, nil, fmt.Errorf("to choose its rows before asking about them, %s is copied to %w", input.Name, spool.Error(err))
			}
			copies, input.Info, r.grown.L = append(copies, &r.copied), nil, &r.mutex
			r.contents, _ = r.copied.Contents() // there is nothing to flush yet
			input.Open = func() (io.ReadCloser, error) { return io.NopCloser(&replayReader{replay: r}), nil }
		}
		replayed = append(replayed, input)
	}
	return replayed, remove, nil
}

// A replay is a stream, and the copy of what has been read of it.
type replay struct {
	open     func() (io.ReadCloser, error)
	copied   spool.File
	contents io.ReaderAt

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
	size, err := r.await(r.at, p)
	if err != nil {
		return 0, err
	}
	n, err := r.contents.ReadAt(p[:min(int64(len(p)), size-r.at)], r.at)
	r.at += int64(n)
	return n, err
}
