package report

import (
	"bytes"
	"io"
)

// A snugPool gives the Parquet library buffers for packed pages that take only what is written. Its own take 4 KiB at least.
type snugPool struct{}

func (snugPool) GetBuffer() io.ReadWriteSeeker { return new(snugBuffer) }

func (snugPool) PutBuffer(io.ReadWriteSeeker) {}

// A snugBuffer is only appended to, and each Write rewinds it.
type snugBuffer struct {
	bytes.Reader
	pages []byte
}

func (b *snugBuffer) Write(data []byte) (int, error) {
	b.pages = append(b.pages, data...)
	b.Reset(b.pages)
	return len(data), nil
}
