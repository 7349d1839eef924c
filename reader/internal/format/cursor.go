package format

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A cursor walks over the bytes of a batch.
type cursor struct {
	*Batch
	at      int
	line    int64 // of the byte at at
	final   bool  // no more data will come
	checked int   // NotUTF8 is known of the data up to here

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

const shownOfProblem = 200 // the bytes of a record that cannot be decoded which are kept as its text

// emitProblem adds a record that cannot be decoded.
func (c *cursor) emitProblem(end int, problem error) {
	c.problems = append(c.problems, problem)
	end = c.at + len(bytes.TrimRight(c.data[c.at:min(end, c.at+shownOfProblem)], "\r\n"))
	c.spans = append(c.spans, span{start: int32(c.at), end: int32(end), problem: int32(len(c.problems)), line: c.line})
}
