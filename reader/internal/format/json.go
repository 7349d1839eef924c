package format

import (
	"bytes"
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// Lookahead is how much of an object is read before the records within it are passed on, so that they have its later fields too.
const Lookahead = 1 << 20

// JSON streams the records of any depth. It asks what each value is, and enters those that hold records.
type JSON struct {
	Lines    bool // no value goes past the end of its line,
	OneALine bool // and each line that is not blank is one record, whatever it holds
	Surveyor JSONSurveyor
	Warn     func(format string, args ...any)

	top    holder   // the innermost, or the input itself
	outer  []holder // those around it
	reach  int      // up to this offset, the records of the open objects can still be given fields
	warned []string // of these fields
	origin int64    // the place in the input of the batch's first byte; between batches, that of the cursor

	walkedLines int64 // those that were not plain, and so may have changed what the surveyor takes for plain

	skipped  int  // the brackets that are open within a record that is too large,
	inString bool // and whether a string is
}

// A JSONSurveyor says what values are.
type JSONSurveyor interface {
	// Survey looks at the value that starts text.
	Survey(text []byte, place JSONPlace) JSONValue
	// IsPlainRecord is a quick test for an item that is all of text. It holds only where Survey would find one record and no others.
	IsPlainRecord(item []byte) bool
	// Twin returns a surveyor for another goroutine, whose IsPlainRecord is as this one's is now.
	Twin() JSONSurveyor
	// PlainLength is that test for the item that starts text, at an offset of the input. It returns its length, or 0.
	PlainLength(text []byte, offset int64) int
}

// A JSONPlace is where a value stands.
type JSONPlace struct {
	Offset   int64 // in the input
	Key      []byte
	IsMember bool
	IsItem   bool      // of a list, or of JSON Lines
	Within   JSONValue // the object around a member
	Before   JSONValue // the last value beside it that was or held a record
}

// A JSONValue says what one is. It may be several things, or none: an empty list of records.
type JSONValue struct {
	Length    int // -1 if its end is not in sight
	IsDamaged bool

	IsRecord, HoldsRecords bool
	IsField                bool  // of the object around it
	IsKeyed                bool  // its members are records
	HasLine                bool  // it is a game, or a position with its moves
	Evidence               uint8 // how surely it is a record; 0 if nothing shows that
}

// A holder is an open list or object that holds records.
type holder struct {
	JSONValue
	opener     byte
	line       int64
	around     *Around
	fieldBytes int
	isSealed   bool // records that point to around may have been passed on
	hasRecords bool
	metDamage  bool
	last       JSONValue
}

// follow keeps the origin while the cursor moves, if it is called with -1 before that and with 1 after.
func (j *JSON) follow(c *cursor, sign int64) { j.origin += sign * int64(c.at) }

func (j *JSON) split(c *cursor) {
	j.follow(c, -1)
	defer j.follow(c, 1)
	switch {
	case j.OneALine:
		splitEachLine(c)
	case j.Lines:
		j.splitLines(c)
	default:
		j.walk(c, len(c.data), c.final)
	}
}

// walk goes up to an offset, and reports false if it needs more. It gives a step no more than the
// reach at first, so that which records get a field never depends on how much has been read.
func (j *JSON) walk(c *cursor, end int, final bool) bool {
	for {
		c.pass(end - len(ascii.TrimLeft(c.data[c.at:end])))
		if c.at < j.reach && j.step(c, c.data[c.at:j.reach], false) {
			continue
		}
		j.seal()
		switch {
		case c.at < end && j.step(c, c.data[c.at:end], final):
			continue
		case !final:
			return false
		case c.at < end: // a value without an end
			j.emit(c, end-c.at)
		case len(j.outer) > 0:
			c.emitProblem(end, j.notClosed())
		}
		for len(j.outer) > 0 {
			j.close()
		}
		return true
	}
}

func (j *JSON) notClosed() error {
	if j.Lines {
		return jsonscan.ErrNotClosed
	}
	first := append(j.outer[1:], j.top)[0]
	return code.BadRecord.Errorf("the JSON that opens on line %d is not closed: the file is cut short", first.line)
}

// step takes the sign, member or item that text starts with. It reports false if it cannot see its end.
func (j *JSON) step(c *cursor, text []byte, final bool) bool {
	switch sign, in := text[0], j.top.opener; {
	case sign == ',' || sign == ':':
		c.at++
	case sign == '{' && in == '{' && !j.top.IsKeyed:
		c.emitProblem(c.at, code.BadRecord.Errorf("the object that opens on line %d is not closed", j.top.line))
		j.close()
	case sign == '}' && in == '[': // a brace too many, or a bracket too few
		j.top.metDamage = true
		c.at++
	case sign == ']' && in == '{':
		j.close()
	case sign == '}' && in != 0, sign == ']' && in != 0:
		j.close()
		c.at++
	case (sign == '}' || sign == ']') && !j.Lines:
		c.at++
	case sign == ascii.ByteOrderMark[0] && ascii.HasPrefix(text, ascii.ByteOrderMark):
		c.at += len(ascii.ByteOrderMark)
	case sign == '#' || sign == '/' || sign == '`':
		return j.takeLine(c, text, final)
	case in == '{':
		return j.member(c, text, final)
	case sign == '[' && in == 0 && !j.Lines:
		j.open(c, text, 0, JSONValue{HoldsRecords: true}, nil)
	case sign == '{' && in == '[' && !j.top.last.HoldsRecords && j.takePlainRecords(c, text):
	case sign == '{' || sign == '[':
		return j.value(c, text, 0, final, JSONPlace{IsItem: in != 0 || j.Lines})
	case in == 0 && j.Lines:
		return j.takeLine(c, text, final)
	default:
		return j.scalar(c, text, final)
	}
	return true
}

// takePlainRecords is a shortcut through the items of a list. It reports whether there were any.
func (j *JSON) takePlainRecords(c *cursor, text []byte) bool {
	end, count := c.at+len(text), c.Len()
	for len(text) > 0 && text[0] == '{' {
		length := j.Surveyor.PlainLength(text, j.origin+int64(c.at))
		if length == 0 {
			break
		}
		c.emitWithin(j.top.around, c.at+length)
		text = jsonscan.TrimCommas(text[length:])
		c.pass(end - len(text))
		j.top.last, j.top.hasRecords = JSONValue{IsRecord: true}, true
	}
	return c.Len() > count
}

// takeLine makes a record of the rest of a line, unless that is a remark.
func (j *JSON) takeLine(c *cursor, text []byte, final bool) bool {
	line, _, isWhole := bytes.Cut(text, []byte{'\n'})
	switch {
	case !isWhole && !final:
		return false
	case isRemark(line):
		c.at += len(line)
	default:
		j.emit(c, len(line))
	}
	return true
}

// scalar takes an item that has no brackets, or an object that has lost its first brace.
func (j *JSON) scalar(c *cursor, text []byte, final bool) bool {
	length := measure(text, final)
	after := ascii.TrimLeft(text[max(length, 0):])
	if length > 0 && j.top.opener == '[' && text[0] == '"' && ascii.HasPrefix(after, ":") {
		length, j.top.metDamage = lengthOfMembers(text, len(text)-len(after)+1, final), true
	}
	if length < 0 || len(after) == 0 && !final {
		return false
	}
	j.top.last = JSONValue{IsRecord: true}
	j.emit(c, length)
	return true
}

var strayEnds = ascii.NewSet(",[]{}\n")

// member takes a key and its value. What is neither is a bad record: among keyed records its line, and else up to the next sign.
func (j *JSON) member(c *cursor, text []byte, final bool) bool {
	if text[0] == '[' && !j.top.IsKeyed {
		return j.value(c, text, 0, final, JSONPlace{IsMember: true})
	}
	length := measure(text, final)
	value, hasColon := bytes.CutPrefix(ascii.TrimLeft(text[max(length, 0):]), []byte{':'})
	value = ascii.TrimLeft(value)
	switch {
	case length < 0 || len(value) == 0:
		return false
	case text[0] == '"' && hasColon && length > 1:
		return j.value(c, text, len(text)-len(value), final, JSONPlace{IsMember: true, Key: text[1 : length-1]})
	case j.top.IsKeyed:
		return j.takeLine(c, text, final)
	}
	length = strayEnds.Before(text)
	if length == len(text) {
		return false
	}
	j.emit(c, length)
	return true
}

// value takes the one that starts at an offset of text, with its key before it, if any.
func (j *JSON) value(c *cursor, text []byte, at int, final bool, place JSONPlace) bool {
	place.Offset, place.Within, place.Before = j.origin+int64(c.at+at), j.top.JSONValue, j.top.last
	v, isKnown := j.survey(text[at:], final, place)
	switch {
	case !isKnown:
		return false
	case v.HoldsRecords && len(j.outer) < limit.Nesting:
		j.enter(c, text, at, v, place.Key)
		return true
	case j.Lines && j.top.opener == 0 && !final:
		return false
	case j.Lines && j.top.opener == 0 && v.IsRecord:
		v.Length = len(text)
	case v.Length < 0:
		v.Length, v.IsDamaged = measure(text[at:], final), true
		if v.Length < 0 {
			return false
		}
	case v.IsDamaged && v.Length > 0:
		if shorter, _ := jsonscan.ValueLength(text[at : at+v.Length]); shorter > 0 {
			v.Length = shorter
		}
	}
	length := at + v.Length
	if v.IsField && !v.IsDamaged {
		j.addField(c, text[:length])
	}
	switch {
	case v.HoldsRecords:
		c.emitProblem(c.at+length, limit.ErrTooDeep)
		c.pass(c.at + length)
	case v.IsRecord || v.IsDamaged:
		j.top.last = v
		j.emit(c, length)
	default:
		c.pass(c.at + length)
	}
	return true
}

// survey looks at the Lookahead, and then at twice as much, until a value ends or is seen to hold records.
func (j *JSON) survey(text []byte, final bool, place JSONPlace) (v JSONValue, isKnown bool) {
	for size := Lookahead; ; size *= 2 {
		v = j.Surveyor.Survey(text[:min(size, len(text))], place)
		switch {
		case v.Length >= 0:
			return v, true
		case len(text) < size:
			return v, final
		case v.HoldsRecords:
			return v, true
		case size >= limit.Record: // a document that is too large for a record may yet hold some
			isDocument := !place.IsItem && !place.IsMember
			return JSONValue{Length: -1, HoldsRecords: isDocument, IsRecord: !isDocument}, true
		}
	}
}

// enter takes a value that holds records, and may be one too.
func (j *JSON) enter(c *cursor, text []byte, at int, v JSONValue, key []byte) {
	lacksBracket := j.top.metDamage && j.top.last.IsRecord && !j.top.last.HoldsRecords
	if lacksBracket && len(j.outer) > 2 && j.outer[len(j.outer)-1].opener == '{' { // so this follows that object, and is not within it
		j.close()
		j.close()
	}
	if v.IsRecord {
		c.emitWithin(j.top.around, c.at+at+v.Length)
	}
	if text[at] == '{' && j.reach <= c.at {
		j.reach = c.at + at + min(cmp.Or(max(v.Length, 0), len(text)-at), Lookahead)
	}
	j.open(c, text, at, v, key)
	j.top.hasRecords = v.IsRecord
}

func (j *JSON) open(c *cursor, text []byte, at int, v JSONValue, key []byte) {
	around := j.top.around
	if text[at] == '{' || j.top.opener == '{' {
		around = newAround(around, text[at] == '{', key)
	}
	j.top.last, j.top.hasRecords = v, true
	j.outer = append(j.outer, j.top)
	j.top = holder{JSONValue: v, opener: text[at], line: c.line, around: around}
	c.pass(c.at + at + 1)
}

func (j *JSON) close() {
	last := len(j.outer) - 1
	j.top, j.outer = j.outer[last], j.outer[:last]
}

// seal ends the reach.
func (j *JSON) seal() {
	if j.reach == 0 {
		return
	}
	j.reach, j.top.isSealed = 0, true
	for i := range j.outer {
		j.outer[i].isSealed = true
	}
}

func (j *JSON) emit(c *cursor, length int) {
	j.top.hasRecords = true
	c.emitWithin(j.top.around, c.at+length)
	c.pass(c.at + length)
}
