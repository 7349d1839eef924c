package parquetscan

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// A chunk is the library's, with its pages from a pageStream.
type chunk struct {
	*parquet.FileColumnChunk
	stream *pageStream
}

func (c chunk) Pages() parquet.Pages { return c.PagesFrom(c.stream) }

func (f *File) chunk(group, leaf int) chunk {
	stream := &pageStream{file: f.src, size: f.size, left: f.extents[group][leaf], page: bytes.NewReader(nil)}
	return chunk{f.file.RowGroups()[group].ColumnChunks()[leaf].(*parquet.FileColumnChunk), stream}
}

// A pageStream serves the pages of one chunk in turn, and mends what the library would stumble over.
// The last page may reach past the chunk, as old writers leave a dictionary's header out of its size.
type pageStream struct {
	file   io.ReaderAt
	size   int64
	left   extent    // the pages after this one
	page   io.Reader // what is left of this one
	served int64
}

// ReadAt must be asked for each byte once, and in order.
func (s *pageStream) ReadAt(p []byte, offset int64) (int, error) {
	if offset != s.served {
		return 0, errors.New("a column lacks its dictionary")
	}
	n, err := io.ReadFull(s, p)
	s.served += int64(n)
	if errors.Is(err, io.ErrUnexpectedEOF) && s.left.start >= s.left.end {
		err = io.EOF
	}
	return n, err
}

func (s *pageStream) Read(p []byte) (n int, err error) {
	n, err = s.page.Read(p)
	if errors.Is(err, io.EOF) && s.left.start < s.left.end {
		err = s.turnPage()
	}
	return n, err
}

var errPageOutside = errors.New("a page lies outside the file")

func (s *pageStream) turnPage() error {
	const usualHeader = 256
	start := s.left.start
	if start < 0 || start >= s.size {
		return errPageOutside
	}
	var header format.PageHeader
	rest := io.NewSectionReader(s.file, start, s.size-start)
	buffered := bufio.NewReaderSize(rest, usualHeader)
	if err := thrift.NewDecoder(protocol.NewReader(buffered)).Decode(&header); err != nil {
		return err
	}
	read, _ := rest.Seek(0, io.SeekCurrent) // which cannot fail
	body := start + read - int64(buffered.Buffered())
	end := body + int64(header.CompressedPageSize)
	if end < body || end > s.size {
		return errPageOutside
	}
	s.left.start, s.page = end, io.NewSectionReader(s.file, start, end-start)

	// A page of nulls may have no bytes of values, which no codec unpacks.
	v2 := &header.DataPageHeaderV2.V
	if !header.DataPageHeaderV2.Valid || header.CompressedPageSize != v2.RepetitionLevelsByteLength+v2.DefinitionLevelsByteLength {
		return nil
	}
	v2.IsCompressed = thrift.Null[bool]{Valid: true, V: false}
	mended, err := thrift.Marshal(protocol, &header)
	s.page = io.MultiReader(bytes.NewReader(mended), io.NewSectionReader(s.file, body, end-body))
	return err
}
