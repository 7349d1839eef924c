package reader

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
)

// A source is an input's text: unpacked, and in UTF-8 or a superset of ASCII.
type source struct {
	io.Reader
	steady  bool        // it is a file, so a read never waits for someone to write
	file    io.ReaderAt // the same bytes, while they are those of a plain file
	size    int64
	packing string // the innermost compression, or ""
	closers []func()
}

// A packing is a compression format, known by its first bytes.
type packing struct {
	name   string
	magics []string
	unpack func(s *source) (io.Reader, error)
}

var packings = []packing{
	// pzstd starts with a skippable frame, whose first byte is any of sixteen.
	{"zstd", []string{"\x28\xb5\x2f\xfd", "?\x2a\x4d\x18"}, func(s *source) (io.Reader, error) {
		decoder, err := zstd.NewReader(s.Reader, zstd.WithDecoderMaxWindow(1<<31), zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false))
		if err == nil {
			s.closers = append(s.closers, decoder.Close)
		}
		return decoder, err
	}},
	{"gzip", []string{"\x1f\x8b"}, func(s *source) (io.Reader, error) { return gzip.NewReader(s.Reader) }},
	{"bzip2", []string{"BZh"}, func(s *source) (io.Reader, error) { return bzip2.NewReader(s.Reader), nil }},
	{"Parquet", []string{"PAR1"}, (*source).openParquet},
	{"xz", []string{"\xfd7zX"}, func(s *source) (io.Reader, error) { return xz.NewReader(bufio.NewReader(s.Reader)) }},
}

func newSource(src io.Reader) (*source, error) {
	s := &source{Reader: src}
	if file, ok := src.(interface{ Stat() (fs.FileInfo, error) }); ok {
		info, err := file.Stat()
		s.steady = err == nil && info.Mode().IsRegular()
		if at, ok := src.(io.ReaderAt); ok && s.steady {
			if _, err := at.ReadAt(nil, 0); err == nil {
				s.file, s.size = at, info.Size()
			}
		}
	}
	const deepest = 4 // an archive can be made to unpack to itself
	for range deepest {
		head, p := s.peek(4), (*packing)(nil)
		for i := range packings {
			if hasMagic(head, packings[i].magics...) {
				p = &packings[i]
			}
		}
		if p == nil {
			break
		}
		s.packing = p.name
		unpacked, err := p.unpack(s)
		if err != nil {
			s.close()
			return nil, s.explain(err)
		}
		s.Reader, s.file = unpacked, nil
	}
	s.settleEncoding()
	return s, nil
}

// peek returns the first bytes and leaves them to be read. It waits for no more than least.
func (s *source) peek(least int) []byte {
	head := make([]byte, leastRead)
	if s.steady {
		least = len(head)
	}
	var n int
	var err error
	for n < least && err == nil {
		var more int
		more, err = s.Read(head[n:])
		n += more
	}
	if err != nil {
		s.Reader = failing{err}
	}
	s.Reader = io.MultiReader(bytes.NewReader(head[:n]), s.Reader)
	return head[:n]
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// hasMagic reports whether head starts with one of the magics, in which ? is any byte.
func hasMagic(head []byte, magics ...string) bool {
	for _, magic := range magics {
		i := 0
		for i < len(magic) && i < len(head) && (magic[i] == '?' || magic[i] == head[i]) {
			i++
		}
		if i == len(magic) {
			return true
		}
	}
	return false
}

// explain words an error from reading for a user.
func (s *source) explain(err error) error {
	var pathError *fs.PathError
	switch {
	case errors.As(err, &pathError):
		return pathError.Err
	case s.packing == "":
		return err
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return fmt.Errorf("the %s is cut short: %w", s.container(), io.ErrUnexpectedEOF)
	}
	return fmt.Errorf("the %s is damaged: %w", s.container(), err)
}

func (s *source) isParquet() bool { return s.packing == "Parquet" }

func (s *source) container() string {
	if s.isParquet() {
		return "Parquet file"
	}
	return s.packing + " archive"
}

func (s *source) close() {
	for _, closer := range s.closers {
		closer()
	}
	s.closers = nil
}
