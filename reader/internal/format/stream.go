package format

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

const leastRead = 4 << 10

// errCutShort is that of a record which its format has left at the input's end.
var errCutShort = code.BadRecord.Errorf("the record has no end: the file is cut short")

// A Stream is the Source of any format that is text.
type Stream struct {
	source   *unpack.Source
	splitter Splitter

	pending  []byte // read, but not yet part of a whole record
	line     int64
	records  int64
	readSize int
	skipping bool  // inside a record that is too large
	err      error // what ended the source
	places   bytescan.Places

	cores  int    // that may read, until it has been tried
	passed int64  // the bytes of the batches so far
	ahead  *ahead // nil unless other goroutines read
}

// NewStream returns one that can Peek, and needs Start before Fill.
// With several cores, a large file is read and split on as many goroutines, until its source is closed.
func NewStream(source *unpack.Source, cores int) *Stream {
	return &Stream{source: source, line: 1, cores: cores}
}

// aheadFrom is how much is read before that is worth starting.
const aheadFrom = 1 << 20

// Peek reads on, and returns all that has come so far, with the error that has ended the input, if any.
func (s *Stream) Peek() ([]byte, error) {
	s.pending = s.read(s.pending, max(8*leastRead, len(s.pending)), s.isEnough)
	return s.pending, s.err
}

// Start passes over so many bytes of what Peek has seen, and has the rest split.
func (s *Stream) Start(splitter Splitter, skip int) {
	s.splitter, s.readSize = splitter, 4*leastRead
	s.line += int64(bytes.Count(s.pending[:skip], []byte{'\n'}))
	s.pending = s.pending[skip:]
}

// End is that of a Source.
func (s *Stream) End() (line int64, err error) { return s.line, s.err }

// Fill is that of a Source. It waits for no more than one whole record.
func (s *Stream) Fill(b *Batch) {
	b.reset(s.records + 1)
	if s.cores > 1 && s.passed >= aheadFrom {
		s.ahead, s.cores = readAhead(s.source, s.splitter, s.cores), 0
	}
	c := cursor{Batch: b, line: s.line, places: &s.places}
	if s.ahead == nil || !s.takePiece(&c) {
		b.data = append(b.data, s.pending...)
	}
	for fresh := s.records == 0 || s.err != nil; b.Len() == 0; fresh = false {
		if !fresh {
			b.data = s.readMore(b.data[:copy(b.data, b.data[c.at:])])
			c.at = 0
		}
		s.split(&c)
		if b.Len() == 0 && s.err != nil {
			s.pending, s.line = nil, c.line
			return
		}
	}
	s.pending, s.line = append(s.pending[:0], b.data[c.at:]...), c.line
	s.records, s.passed = s.records+int64(b.Len()), s.passed+int64(c.at)
	s.readSize = min(max(c.at/b.Len()*BatchRecords, leastRead), BatchBytes)
	b.NotUTF8 = b.NotUTF8 || !bytescan.IsUTF8(b.data[c.checked:c.at])
}

func (s *Stream) split(c *cursor) {
	c.final, c.lineEnds = errors.Is(s.err, io.EOF), nil
	if s.skipping {
		s.skipping = !s.splitter.skip(c)
		if s.skipping {
			return
		}
	}
	s.splitter.split(c)
	if len(c.data)-c.at > limit.Record+len("\r\n") {
		c.emitProblem(len(c.data), limit.ErrTooLarge)
		s.skipping = true
	} else if rest := ascii.TrimLeft(c.data[c.at:]); c.final && len(rest) > 0 {
		c.pass(len(c.data) - len(rest))
		c.emitProblem(len(c.data), errCutShort)
		c.pass(len(c.data))
	}
}

// readMore appends to data. Once a record outgrows a batch it reads in doubling steps, since each step has the
// record scanned from its start again. A pipe's step also ends where its writer may have stopped to wait for an answer.
func (s *Stream) readMore(data []byte) []byte {
	if len(data) <= BatchBytes {
		if s.ahead != nil && s.err == nil && s.ahead.peek() != nil { // so that the next batch starts with a piece
			return s.read(data, max(len(s.ahead.unread), 1), s.isEnough)
		}
		return s.read(data, s.readSize, s.isEnough)
	}
	isOneLine := bytes.IndexByte(data, '\n') < 0
	step := max(min(len(data), limit.Record-len(data)), 0) + leastRead
	if room := cap(data) - len(data); room > BatchBytes { // as a step that ended early leaves it
		step = min(step, room)
	}
	return s.read(data, step, func(fresh []byte) bool {
		last := fresh[len(fresh)-1]
		mayEndRecord := last == '\n' || last == '}' || isOneLine && bytes.IndexByte(fresh, '\n') >= 0
		return mayEndRecord && !s.source.Steady
	})
}

// isEnough makes do with whatever a pipe has.
func (s *Stream) isEnough([]byte) bool { return !s.source.Steady }

// read appends most bytes, or stops at a piece of them that is enough.
func (s *Stream) read(data []byte, most int, isEnough func(fresh []byte) bool) []byte {
	data = slices.Grow(data, most)
	for end := len(data) + most; s.err == nil && len(data) < end; {
		var n int
		n, s.err = s.source.Read(data[len(data):end])
		data = data[:len(data)+n]
		if n > 0 && isEnough(data[len(data)-n:]) {
			break
		}
	}
	return data
}
