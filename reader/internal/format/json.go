package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// A JSONShape says where the records of a document are.
type JSONShape struct {
	Lines   bool
	Depth   int
	Parent  byte // [ or {, or 0 at depth 0
	Strings bool // the records are strings
	Keyed   bool // each is a member with its key
	ByID    bool // that key is no position
}

// JSON is JSON Lines, or the values at one depth of any JSON, streamed one by one.
type JSON struct {
	JSONShape

	// The splitter's place in the document.
	depth        int
	parent       byte // the bracket that was last opened at the depth of the records
	amongRecords bool // it has held a record
	openedOn     int64
	inString     bool // while skipping
}

func (j *JSON) split(c *cursor) {
	if j.Lines {
		splitJSONLines(c)
		return
	}
	for {
		c.pass(len(c.data) - len(ascii.TrimLeft(c.data[c.at:])))
		if c.at == len(c.data) {
			if c.final && j.depth > 0 {
				j.depth = 0
				c.emitProblem(c.at, code.BadRecord.Errorf("the JSON that opens on line %d is not closed: the file is cut short", j.openedOn))
			}
			return
		}
		length, isRecord := j.step(c)
		if length < 0 && !c.final {
			return
		}
		if length < 0 {
			length, isRecord, j.depth = len(c.data)-c.at, true, 0
		}
		if isRecord {
			c.emit(c.at + length)
		}
		c.pass(c.at + length)
	}
}

// step measures the next record or token, and follows the nesting. The length is -1 if its end is not in sight.
func (j *JSON) step(c *cursor) (length int, isRecord bool) {
	text := c.data[c.at:]
	opens := text[0] == '{' || text[0] == '['
	atRecords := j.depth == j.Depth && (j.depth == 0 || j.parent == j.Parent)
	switch {
	case text[0] == '#' || text[0] == '/' || text[0] == '`':
		line, _, whole := c.lineAt(c.at)
		if !whole {
			return -1, false
		}
		return len(line), !isRemark(line)
	case text[0] == ',' || text[0] == ':':
		return 1, false
	case text[0] == '}' && atRecords && j.parent == '[' && j.amongRecords: // one too many
		return 1, false
	case text[0] == '}' || text[0] == ']':
		j.depth = max(j.depth-1, 0)
		return 1, false
	case atRecords && j.Keyed:
		return j.keyedLength(c)
	case opens && !atRecords:
		j.depth++
		if j.depth == 1 {
			j.openedOn = c.line
		}
		if j.depth == j.Depth {
			j.parent, j.amongRecords = text[0], j.depth == 1
		}
		return 1, false
	}
	return j.valueLength(c, atRecords)
}

// valueLength is step for a whole value.
func (j *JSON) valueLength(c *cursor, atRecords bool) (length int, isRecord bool) {
	text := c.data[c.at:]
	length = measure(text, c.final)
	if length < 0 {
		return -1, false
	}
	opens, after := text[0] == '{' || text[0] == '[', ascii.TrimLeft(text[length:])
	mayGoOn := !opens || length == len(text) && text[length-1] != text[0]+2 // in ASCII, } and ] come two after their openers
	if mayGoOn && len(after) == 0 && !c.final {
		return -1, false
	}
	isItem := atRecords && j.parent == '['
	if isItem && text[0] == '"' && ascii.HasPrefix(after, ":") {
		return memberLength(text, len(text)-len(after)+1, c.final), true
	}
	// Beside the records of a wrapper lie its own scalars, which are no records. But no position is passed over in silence.
	var value []byte
	if text[0] == '"' {
		value, _, _ = jsonscan.CutString(new([]byte), text[:length])
	}
	isRecord = opens || j.depth == 0 || isItem && j.isListedRecord(value)
	j.amongRecords = j.amongRecords || isRecord
	if !isRecord && notation.HasPosition(value) {
		c.emitProblem(c.at+length, code.BadRecord.Errorf("this position stands outside the list of records"))
	}
	return length, isRecord
}

// isListedRecord takes a scalar in an array at the depth of the records.
func (j *JSON) isListedRecord(value []byte) bool {
	if j.amongRecords || !j.Strings {
		return j.amongRecords
	}
	return j.depth == 1 || notation.IsPlainPair(value) || notation.HasPosition(value)
}

// measure is jsonscan.ValueLength, but ends an object that has no end where a line starts as it does.
func measure(text []byte, final bool) int {
	length, _ := jsonscan.ValueLength(text)
	if length >= 0 || text[0] != '{' || !final && len(text) <= limit.Record {
		return length
	}
	start, _, _ := bytes.Cut(text, []byte{':'})
	at := 0
	for line := range bytes.Lines(text) {
		if at > 0 && bytes.HasPrefix(text[at+len(line)-len(ascii.TrimLeft(line)):], start) {
			return at
		}
		at += len(line)
	}
	return -1
}

// keyedLength is step for a key and its value. What is neither is a bad record, up to the end of its line.
func (j *JSON) keyedLength(c *cursor) (length int, isRecord bool) {
	text := c.data[c.at:]
	length = measure(text, c.final)
	after := ascii.TrimLeft(text[max(length, 0):])
	if length < 0 || len(after) == 0 {
		return -1, false
	}
	if text[0] != '"' || after[0] != ':' {
		line, _, whole := c.lineAt(c.at)
		if !whole {
			return -1, false
		}
		return len(line), true
	}
	value := ascii.TrimLeft(after[1:])
	if len(value) == 0 {
		return -1, false
	}
	length = measure(value, c.final)
	if length < 0 || length == len(value) && !c.final {
		return -1, false
	}
	// Beside records that are keyed by id lie the scalars of their wrapper.
	return len(text) - len(value) + length, !j.ByID || value[0] == '{' || value[0] == '[' || isQuotedPosition(value[:length])
}

func isQuotedPosition(value []byte) bool {
	return ascii.HasPrefix(value, `"`) && notation.LooksLikePosition(value) && !bytes.Contains(value, []byte("://"))
}

// memberLength measures an object in an array that has lost its first brace, and whose first value is at valueAt.
func memberLength(text []byte, valueAt int, final bool) int {
	for {
		rest := ascii.TrimLeft(text[valueAt:])
		if len(rest) == 0 {
			return -1
		}
		at := len(text) - len(rest)
		length := measure(rest, final)
		switch {
		case length < 0 || length == len(rest) && !final:
			return -1
		case rest[0] == ']':
			return at + length
		case rest[0] == '}':
			return at + 1
		case rest[0] == '{' && !bytes.HasSuffix(ascii.Trim(text[:at]), []byte{':'}):
			return at
		}
		valueAt = at + max(length, 1)
	}
}

func splitJSONLines(c *cursor) {
	for {
		c.emitUsual(len(c.data), func(line []byte) bool { return line[0] == '{' })
		line, next, ok := c.nextLine()
		if !ok {
			return
		}
		if !isRemark(line) {
			c.emit(next)
		}
		c.passLine(next)
	}
}

func (j *JSON) skip(c *cursor) bool {
	if j.Lines {
		return byLine{}.skip(c)
	}
	at := c.at
	for ended := false; at < len(c.data); {
		switch sign := c.data[at]; {
		case j.inString && sign == '\\':
			at++
			if at == len(c.data) {
				c.pass(at - 1)
				return false
			}
		case sign == '"' || j.inString && sign == '\n':
			j.inString = !j.inString
			ended = !j.inString
		case j.inString:
		case sign == '{' || sign == '[':
			j.depth++
		case sign == '}' || sign == ']':
			j.depth, ended = max(j.depth-1, 0), true
		default:
			ended = sign == ','
		}
		at++
		if ended && !j.inString && j.depth <= j.Depth {
			c.pass(at)
			return true
		}
	}
	c.pass(at)
	return false
}
