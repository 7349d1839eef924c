package input

import (
	"errors"
	"io"
	"io/fs"
	"sync/atomic"
)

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

// ReadAt lets the reader seek in a file, as Parquet needs. It fails for anything else.
func (c *countingFile) ReadAt(p []byte, offset int64) (int, error) {
	file, ok := c.ReadCloser.(io.ReaderAt)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	n, err := file.ReadAt(p, offset)
	c.count.Add(int64(n))
	return n, err
}

// Seek tells the reader where a file stands, as standard input need not start at its beginning.
func (c *countingFile) Seek(offset int64, whence int) (int64, error) {
	file, ok := c.ReadCloser.(io.Seeker)
	if !ok {
		return 0, errors.ErrUnsupported
	}
	return file.Seek(offset, whence)
}

// Stat lets the reader tell a file from a pipe.
func (c *countingFile) Stat() (fs.FileInfo, error) {
	if c.info == nil {
		return nil, errors.ErrUnsupported
	}
	return c.info, nil
}
