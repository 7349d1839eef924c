package reader

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A Batch is a run of whole records that are not yet decoded. Finding their
// boundaries is all that the reading goroutine does; any goroutine may then decode them.
type Batch struct {
	data        []byte
	spans       []span
	problems    []error
	file        string
	format      format
	origin      *settings // differs from one input to the next
	first       int64     // the number of the first record
	setupMove   bool
	setupColumn bool // the position is that of setupFENColumn
	chess960    bool
	notUTF8     bool // some record may be in Windows-1252
}

// A span is the place of one record in a batch.
type span struct {
	start, end int32
	problem    int32 // 1 + an index into problems, or 0
	quoted     bool  // a table row that cannot be split at every delimiter
	line       int64
}

// Len returns the number of records in b.
func (b *Batch) Len() int { return len(b.spans) }

// Size returns the bytes of input that b holds.
func (b *Batch) Size() int { return len(b.data) }

// First returns the number, within its file, of the first record of b.
func (b *Batch) First() int64 { return b.first }

// Decode sets rec to the i-th record of b. It is safe to call from several goroutines.
func (b *Batch) Decode(i int, rec *Record) {
	s := &b.spans[i]
	rec.reset()
	if rec.origin != b.origin {
		rec.origin, rec.values = b.origin, [sniff.RoleCount][]byte{} // a table sets only the values that it has
	}
	rec.File, rec.Line, rec.Number = b.file, s.line, b.first+int64(i)
	rec.Text, rec.quoted = b.data[s.start:s.end:s.end], s.quoted
	rec.format, rec.SetupMove, rec.Chess960 = b.format, b.setupMove, b.chess960
	if b.notUTF8 {
		rec.Text = unpack.AsUTF8(rec.Text)
	}
	if s.problem > 0 {
		rec.Err, rec.format = b.problems[s.problem-1], unreadable{}
		return
	}
	b.format.decode(rec)
	if b.setupColumn && !rec.SetupMove && len(rec.Moves) == 0 {
		move, _ := rec.Field(setupMoveColumn)
		rec.Moves = move.given()
	}
}

// Our own columns, of which the second leads from the first to the position in question.
const setupFENColumn, setupMoveColumn = "setup_fen", "setup_move"

// A format is one way of writing records. Only split may change its state.
type format interface {
	// split emits the whole records at the cursor, and leaves it at the first that is not whole.
	split(c *cursor)
	// skip moves the cursor towards the end of a record that is too large, and reports whether it got there.
	skip(c *cursor) bool
	decode(rec *Record)
	value(rec *Record, r sniff.Role) []byte
	fields(rec *Record) []Field
}

// eager serves the formats that find all fields while decoding.
type eager struct{}

func (eager) value(rec *Record, r sniff.Role) []byte { return rec.values[r] }
func (eager) fields(rec *Record) []Field             { return rec.fields }

// byLine serves the formats in which a line's end is a fresh start.
type byLine struct{}

func (byLine) skip(c *cursor) bool {
	_, next, ok := c.lineAt(c.at)
	if ok {
		c.passLine(next)
	} else {
		c.at = len(c.data)
	}
	return ok
}

// unreadable is the format of a record whose bytes could not even be delimited.
type unreadable struct {
	eager
	byLine
}

func (unreadable) split(*cursor)  {}
func (unreadable) decode(*Record) {}

// A cursor walks over the bytes of a batch.
type cursor struct {
	*Batch
	at    int
	line  int64 // of the byte at at
	final bool  // no more data will come

	places   *bytescan.Places
	lineEnds []uint16 // those that nextLine has found ahead,
	window   int      // from this offset
}

// nextLine is lineAt for the line at the cursor, which must then be passed. It finds the ends of many lines at once.
func (c *cursor) nextLine() (line []byte, next int, ok bool) {
	for len(c.lineEnds) > 0 {
		end := c.window + int(c.lineEnds[0])
		c.lineEnds = c.lineEnds[1:]
		if end >= c.at {
			return c.data[c.at:end], end + 1, true
		}
	}
	return c.refillLines()
}

func (c *cursor) refillLines() (line []byte, next int, ok bool) {
	c.window, c.lineEnds = c.at, c.places.Find(c.data[c.at:], '\n')
	if len(c.lineEnds) == 0 {
		return c.lineAt(c.at)
	}
	return c.nextLine()
}

// lineAt returns the line that starts at from, without its LF, and where the
// next one starts. It reports false if there is no whole line there.
func (c *cursor) lineAt(from int) (line []byte, next int, ok bool) {
	rest := c.data[from:]
	if end := bytes.IndexByte(rest, '\n'); end >= 0 {
		return rest[:end], from + end + 1, true
	}
	return rest, len(c.data), c.final && len(rest) > 0
}

// passLine moves to the start of the next line.
func (c *cursor) passLine(next int) { c.at, c.line = next, c.line+1 }

// pass moves forward over any number of lines.
func (c *cursor) pass(next int) {
	c.line += int64(bytes.Count(c.data[c.at:next], []byte{'\n'}))
	c.at = next
}

// emit adds the record from the cursor up to end, less its line ending.
func (c *cursor) emit(end int) *span {
	for end > c.at && c.data[end-1] <= '\r' && c.data[end-1] != '\t' && ascii.IsBlank(c.data[end-1]) {
		end--
	}
	if end-c.at > limit.Record {
		c.emitProblem(end, limit.ErrTooLarge)
	} else {
		c.spans = append(c.spans, span{})
		s := &c.spans[len(c.spans)-1] // filled in place, as copying a fresh struct stalls the processor
		s.start, s.end, s.line = int32(c.at), int32(end), c.line
	}
	return &c.spans[len(c.spans)-1]
}

// emitUsual is a shortcut through the lines that nextLine has found ahead. It emits each as a record, for as long as
// they end before an offset, have nothing to trim but a CR, and pass a test.
func (c *cursor) emitUsual(before int, isUsual func(line []byte) bool) {
	ends, at, count := c.lineEnds, c.at-c.window, 0
	if len(ends) == 0 || int(ends[0]) < at {
		return
	}
	text := c.data[c.window:before]
	spans := slices.Grow(c.spans, len(ends))[:len(c.spans)+len(ends)]
	for added := spans[len(c.spans):][:len(ends)]; count < len(ends); count++ {
		end := int(ends[count])
		if end >= len(text) || end <= at+1 {
			break
		}
		line := text[at:end]
		if last := len(line) - 1; line[last] <= '\r' {
			if line[last] != '\r' || line[last-1] <= '\r' {
				break
			}
			line = line[:last]
		}
		if !isUsual(line) {
			break
		}
		s, start := &added[count], c.window+at
		s.start, s.end, s.problem, s.quoted, s.line = int32(start), int32(start+len(line)), 0, false, c.line+int64(count)
		at = end + 1
	}
	c.spans, c.lineEnds = spans[:len(c.spans)+count], ends[count:]
	c.at, c.line = c.window+at, c.line+int64(count)
}

// emitLine is emit for the line at the cursor, with a shortcut for one that has nothing to trim.
func (c *cursor) emitLine(line []byte, next int) {
	spans, last := c.spans, len(line)-1
	if len(spans) == cap(spans) || uint(last) >= limit.Record || line[last] <= '\r' {
		c.emit(next)
		return
	}
	c.spans = c.spans[:len(spans)+1]
	s := &c.spans[len(spans)]
	s.start, s.end, s.problem, s.quoted, s.line = int32(c.at), int32(c.at+len(line)), 0, false, c.line
}

// emitProblem adds a record that cannot be decoded.
func (c *cursor) emitProblem(end int, problem error) {
	c.problems = append(c.problems, problem)
	end = c.at + len(bytes.TrimRight(c.data[c.at:min(end, c.at+shownOfProblem)], "\r\n"))
	c.spans = append(c.spans, span{start: int32(c.at), end: int32(end), problem: int32(len(c.problems)), line: c.line})
}
