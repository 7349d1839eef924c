// Package unpack owns what lies around an input's text: compression, encodings and line ends.
package unpack

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/files"
	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// A Source is an input's text: unpacked, and in UTF-8 or a superset of ASCII.
type Source struct {
	io.Reader
	Steady bool // it is a file, so a read never waits for someone to write
	// Packings has the compressions that came off, the outermost first, and Encoding is what the text was in.
	Packings []string
	Encoding Encoding
	// Parquet is set if that is what the input holds. There is then no text.
	Parquet     io.ReaderAt
	ParquetSize int64

	file     io.ReaderAt // the same bytes, while they are those of a plain file
	size     int64
	stored   *storedFile // nil unless the input is a file that can seek
	lineEnds *lineEnds
	packing  string // the innermost compression, or ""
	closers  []func()
}

// A packing is a compression format, known by its first bytes.
type packing struct {
	name   string
	magics []string
	unpack func(s *Source) (io.Reader, error)
}

var packings = []packing{
	// pzstd starts with a skippable frame, whose first byte is any of sixteen.
	{"zstd", []string{"\x28\xb5\x2f\xfd", "?\x2a\x4d\x18"}, func(s *Source) (io.Reader, error) { return newZstdDecoder(s.Reader) }},
	{"gzip", []string{"\x1f\x8b"}, func(s *Source) (io.Reader, error) { return gzip.NewReader(s.Reader) }},
	{"bzip2", []string{"BZh?1AY&SY", "BZh?\x17rE8P\x90"}, func(s *Source) (io.Reader, error) { return bzip2.NewReader(s.Reader), nil }},
	{"Parquet", []string{"PAR1", "PARE"}, (*Source).openParquet},
	{"xz", []string{"\xfd7zX"}, func(s *Source) (io.Reader, error) { return xz.NewReader(bufio.NewReader(s.Reader)) }},
}

// Open peels off compression and encoding, which it knows by their first bytes unless the encoding is named.
func Open(src io.Reader, named Encoding) (*Source, error) {
	s := &Source{Reader: src}
	if file, ok := src.(interface{ Stat() (fs.FileInfo, error) }); ok {
		info, err := file.Stat()
		s.Steady = err == nil && info.Mode().IsRegular()
		if at, ok := src.(io.ReaderAt); ok && s.Steady {
			if _, err := at.ReadAt(nil, 0); err == nil {
				s.file, s.size = at, info.Size()
			}
		}
	}
	if file, ok := src.(seekable); ok && s.file != nil {
		s.stored = &storedFile{io.LimitedReader{R: file, N: math.MaxInt64}, file}
		s.Reader = s.stored
	}
	const deepest = 4 // an archive can be made to unpack to itself
	for range deepest {
		p := s.findPacking()
		if p == nil {
			break
		}
		s.packing = p.name
		unpacked, err := p.unpack(s)
		if err != nil {
			s.Close()
			return nil, s.Explain(err)
		}
		if s.Parquet != nil {
			return s, nil
		}
		s.Reader, s.file, s.Packings = unpacked, nil, append(s.Packings, p.name)
	}
	s.settleEncoding(named)
	return s, nil
}

// findPacking looks further where the first bytes could as well be a row's id.
func (s *Source) findPacking() *packing {
	head := s.peek(4)
	if ascii.HasPrefix(head, "BZh", "PAR1", "PARE") {
		const telling = 10
		head = s.peek(telling)
		isControl := func(c byte) bool { return c < ' ' && c != '\t' && c != '\r' && c != '\n' }
		if head[0] == 'P' && len(head) >= telling && !slices.ContainsFunc(head[:telling], isControl) {
			return nil
		}
	}
	for i := range packings {
		if ascii.HasPrefix(head, packings[i].magics...) {
			return &packings[i]
		}
	}
	return nil
}

const peekBytes = 4 << 10

// isShortLine reports whether head is a whole line of text, and so the start of no signature or wide encoding.
func isShortLine(head []byte) bool {
	return len(head) > 1 && len(head) < 4 && head[len(head)-1] == '\n' && bytes.IndexByte(head, 0) < 0
}

// peek returns the first bytes and leaves them to be read. It waits for no more than least.
func (s *Source) peek(least int) []byte {
	head := make([]byte, peekBytes)
	if s.Steady {
		least = len(head)
	}
	var n int
	var err error
	for n < least && err == nil && (s.Steady || !isShortLine(head[:n])) {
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

// xzFilterErrors are known by their words, as the library exports none. They come only from a header whose checksum is right.
var xzFilterErrors = []string{"xz: unsupported filter count", "xz: invalid filter id"}

// Explain words an error from reading for a user.
func (s *Source) Explain(err error) error {
	var pathError *fs.PathError
	switch {
	case errors.As(err, &pathError):
		return pathError.Err
	case slices.ContainsFunc(xzFilterErrors, func(words string) bool { return strings.HasSuffix(err.Error(), words) }):
		return fmt.Errorf("%w xz archive: it has a filter besides LZMA2; unpack it first", files.ErrUnsupported)
	case s.packing == "" || errors.Is(err, errCopy) || errors.Is(err, files.ErrUnsupported):
		return err
	case errors.Is(err, zstd.ErrUnknownDictionary):
		return fmt.Errorf("%w zstd archive: it needs a dictionary; unpack it first, with zstd -D", files.ErrUnsupported)
	case errors.Is(err, bzip2.StructuralError("deprecated randomized files")):
		return fmt.Errorf("%w bzip2 archive: it is of the old, randomised kind; unpack it first", files.ErrUnsupported)
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return fmt.Errorf("the %s is cut short: %w", s.container(), io.ErrUnexpectedEOF)
	}
	return fmt.Errorf("the %s is damaged: %w", s.container(), err)
}

func (s *Source) container() string {
	if s.packing == "Parquet" {
		return "Parquet file"
	}
	return s.packing + " archive"
}

// Close frees what unpacking holds. It does not close the input.
func (s *Source) Close() {
	for _, closer := range s.closers {
		closer()
	}
	s.closers = nil
}

// openParquet needs to seek, so what is not a plain file is first copied to a temporary one.
func (s *Source) openParquet() (io.Reader, error) {
	if s.file != nil {
		s.Parquet, s.ParquetSize = s.file, s.size // a SectionReader would turn a damaged offset into a quiet end
		return nil, nil
	}
	var copied spool.File
	if err := copied.Open(); err != nil {
		return nil, copyFailed(err)
	}
	s.closers = append(s.closers, copied.Close)
	size, readErr := io.Copy(struct{ io.Writer }{&copied}, s.Reader) // its ReadFrom would keep a failed read as a failed write
	contents, err := copied.Contents()
	if err != nil {
		return nil, copyFailed(err)
	}
	s.Parquet, s.ParquetSize = contents, size
	return nil, readErr
}

var errCopy = errors.New("to be read as Parquet, it is first copied")

func copyFailed(err error) error {
	return fmt.Errorf("%w to %w", errCopy, spool.Error(err))
}
