package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// jsonFormat is JSON Lines, or the values at one depth of any JSON, streamed one by one.
type jsonFormat struct {
	eager
	*settings
	jsonShape
	keys  [][]byte     // those of the first records, in their order
	roles []sniff.Role // of each of those

	// The splitter's place in the document.
	depth        int
	parent       byte // the bracket that was last opened at recordDepth
	amongRecords bool // it has held a record
	openedOn     int64
	inString     bool // while skipping
}

// A jsonShape says where the records of a document are.
type jsonShape struct {
	lines        bool
	recordDepth  int
	recordParent byte // [ or {, or 0 at depth 0
	strings      bool // the records are strings
}

func (j *jsonFormat) split(c *cursor) {
	if j.lines {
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
func (j *jsonFormat) step(c *cursor) (length int, isRecord bool) {
	text := c.data[c.at:]
	opens := text[0] == '{' || text[0] == '['
	atRecords := j.depth == j.recordDepth && (j.depth == 0 || j.parent == j.recordParent)
	switch {
	case text[0] == '#' || text[0] == '/' || text[0] == '`':
		line, _, whole := c.lineAt(c.at)
		if !whole {
			return -1, false
		}
		return len(line), !isSkipped(line)
	case text[0] == ',' || text[0] == ':':
		return 1, false
	case text[0] == '}' || text[0] == ']':
		j.depth = max(j.depth-1, 0)
		return 1, false
	case opens && !atRecords:
		j.depth++
		if j.depth == 1 {
			j.openedOn = c.line
		}
		if j.depth == j.recordDepth {
			j.parent, j.amongRecords = text[0], j.depth == 1
		}
		return 1, false
	}
	length, _ = jsonscan.ValueLength(text)
	if length < 0 || length == len(text) && !opens && !c.final {
		return -1, false
	}
	// Beside the records of a wrapper lie its own scalars, which are no records. But no position is passed over in silence.
	var value []byte
	if text[0] == '"' {
		value, _, _ = jsonscan.CutString(new([]byte), text[:length])
	}
	isRecord = opens || j.depth == 0 || atRecords && j.parent == '[' && (j.amongRecords || j.strings && (isPlainPair(value) || isFENCell(value)))
	j.amongRecords = j.amongRecords || isRecord
	if !isRecord && isFENCell(value) {
		c.emitProblem(c.at+length, code.BadRecord.Errorf("this position stands outside the list of records"))
	}
	return length, isRecord
}

func splitJSONLines(c *cursor) {
	for line, next, ok := c.lineAt(c.at); ok; line, next, ok = c.lineAt(c.at) {
		if !isSkipped(line) {
			c.emit(next)
		}
		c.passLine(next)
	}
}

func (j *jsonFormat) skip(c *cursor) bool {
	if j.lines {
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
		if ended && !j.inString && j.depth <= j.recordDepth {
			c.pass(at)
			return true
		}
	}
	c.pass(at)
	return false
}

func (j *jsonFormat) decode(rec *Record) {
	text := bytes.TrimPrefix(ascii.Trim(rec.Text), []byte(ascii.ByteOrderMark))
	if len(text) > 0 && text[0] == '"' {
		if value, rest, ok := jsonscan.CutString(&rec.scratch, text); ok && len(rest) == 0 {
			j.decodeText(rec, value)
			return
		}
	}
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		rec.Err = code.BadRecord.Errorf("%s is no JSON object", code.Quote(text))
		return
	}
	rec.fields, rec.Err = jsonscan.AppendMembers(rec.fields, &rec.scratch, text)
	for i := range rec.fields {
		field := &rec.fields[i]
		if i < len(j.keys) && bytes.Equal(field.Name, j.keys[i]) {
			rec.setRole(j.roles[i], field)
		} else if r, known := j.roleOfKey(field.Name); known || len(rec.values[r]) == 0 {
			rec.setRole(r, field)
		}
	}
	if rec.Err != nil {
		return
	}
	if len(rec.values[sniff.FEN])+len(rec.values[sniff.Input])+len(rec.values[sniff.From]) == 0 {
		j.lookFurther(rec, rec.fields, 2)
	}
	j.decodeRoles(rec)
}

// roleOfKey goes by the first records where they have the key, and else by its name.
func (j *jsonFormat) roleOfKey(name []byte) (r sniff.Role, known bool) {
	for i, key := range j.keys {
		if bytes.Equal(key, name) {
			return j.roles[i], true
		}
	}
	r, _ = sniff.RoleNamed(name)
	if j.columns[r] != "" {
		return sniff.None, false
	}
	return r, false
}

// lookFurther fills the empty roles by name, from objects nested up to depth deep as well.
func (s *settings) lookFurther(rec *Record, fields []Field, depth int) {
	for _, field := range fields {
		if field.JSON && field.Value[0] == '{' && depth > 0 {
			nested, _ := jsonscan.AppendMembers([]Field{}, &rec.scratch, field.Value) // what is whole of it will do
			s.lookFurther(rec, nested, depth-1)
		} else if r, _ := sniff.RoleNamed(field.Name); len(rec.values[r]) == 0 && s.columns[r] == "" {
			rec.setRole(r, &field)
		}
	}
}

func (rec *Record) setRole(r sniff.Role, field *Field) {
	switch {
	case r == sniff.None:
	case !field.JSON:
		rec.values[r] = ascii.Trim(field.Value)
	case field.Value[0] == '[' && bytes.IndexByte(field.Value, '\\') >= 0:
		rec.values[r] = jsonscan.Unescape(&rec.scratch, field.Value)
	case !bytes.Equal(field.Value, jsonscan.Null):
		rec.values[r] = field.Value
	}
}
