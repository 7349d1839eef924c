package input

import (
	"io"
	"sync"
	"sync/atomic"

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
				return nil, nil, err
			}
			copies, input.Info = append(copies, &r.copied), nil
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
	size     atomic.Int64

	mutex sync.Mutex // held by the reader that waits for the stream
	err   error
}

// extend copies more of the stream by way of a buffer, unless there is more than so many bytes already.
func (r *replay) extend(beyond int64, buffer []byte) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for r.size.Load() == beyond {
		if r.err != nil {
			return r.err
		}
		stream, err := r.open()
		if err != nil {
			return err
		}
		n, err := stream.Read(buffer)
		_, _ = r.copied.Write(buffer[:n]) // Flush has its error
		if err := r.copied.Flush(); err != nil {
			return err
		}
		r.err = err
		r.size.Add(int64(n))
	}
	return nil
}

type replayReader struct {
	*replay
	at int64
}

func (r *replayReader) Read(p []byte) (int, error) {
	if len(p) > 0 && r.at == r.size.Load() {
		if err := r.extend(r.at, p); err != nil {
			return 0, err
		}
	}
	n, err := r.contents.ReadAt(p[:min(int64(len(p)), r.size.Load()-r.at)], r.at)
	r.at += int64(n)
	return n, err
}
