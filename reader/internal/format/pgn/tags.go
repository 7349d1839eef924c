package pgn

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// CutTag reads [Name "value"] from the start of a line. Exporters forget to escape quotes and
// backslashes, so the value ends only at a quote that a bracket follows.
func CutTag(text []byte) (name, value, rest []byte, ok bool) {
	name, start := cutName(text)
	if len(name) == 0 || start == len(text) || text[start] != '"' {
		return nil, nil, text, false
	}
	end, length := closingQuote(text, start+1)
	if end < 0 || endsInTag(text[start+1:end]) {
		return nil, nil, text, false
	}
	return name, text[start+1 : end], text[length:], true
}

// StartsWithTag reports whether a cell holds a whole game.
func StartsWithTag(cell []byte) bool {
	if len(cell) < 2 || cell[0] != '[' || !ascii.IsLetter(cell[1]) {
		return false
	}
	_, _, _, isTag := CutTag(cell)
	return isTag
}

var nameEnds = ascii.NewSet("\"[]\n")

// cutName returns what stands between the opening bracket and the next quote, bracket or line end, and where that is.
func cutName(text []byte) (name []byte, end int) {
	if len(text) == 0 || text[0] != '[' {
		return nil, 0
	}
	end = 1 + nameEnds.Before(text[1:])
	return ascii.Trim(text[1:end]), end
}

// closingQuote returns the place of the quote that ends a value, or -1, and the end of the bracket after it.
// One that is escaped, or that is followed by more of the value, serves only if the line has no better.
func closingQuote(text []byte, start int) (quote, end int) {
	quote = -1
	for at, escaped := start, false; at < len(text) && text[at] != '\n'; at++ {
		var after []byte
		if text[at] == '"' {
			after = bytes.TrimLeft(text[at+1:], " \t")
		}
		if len(after) > 0 && after[0] == ']' {
			quote, end = at, len(text)-len(after)+1
			if next := bytes.TrimLeft(after[1:], " \t"); !escaped && (len(next) == 0 || followsTag[next[0]]) {
				break
			}
		}
		escaped = text[at] == '\\' && !escaped
	}
	return quote, end
}

var followsTag = ascii.NewSet("\r\n[{;*0123456789")

// endsInTag reports whether a value is really a tag that was cut off, and the start of the next.
func endsInTag(value []byte) bool {
	open := bytes.LastIndexByte(value, '[')
	if open < 0 {
		return false
	}
	name, end := cutName(value[open:])
	return isSymbol(name) && bytes.HasPrefix(value[open+end-1:], []byte(` "`)) && bytes.Count(value[open:], []byte{'"'}) == 1
}

func isSymbol(name []byte) bool {
	return len(name) > 0 && ascii.IsLetter(name[0]) &&
		!slices.ContainsFunc(name, func(c byte) bool { return !ascii.IsLetter(c) && !ascii.IsDigit(c) && c != '_' })
}

// cutSloppyTag reads a tag that CutTag refuses, but that has only one reading: one without quotes, or one that is broken over lines.
func cutSloppyTag(text []byte) (name, value, rest []byte, ok bool) {
	inside, end := cutName(text)
	if end == 0 || end == len(text) {
		return nil, nil, text, false
	}
	name, value = ascii.CutWord(inside)
	switch {
	case text[end] == ']' && isSymbol(name) && len(value) > 0:
		return name, bytes.Trim(value, "“”'"), text[end+1:], true
	case len(value) == 0:
		joined := joinLines(text)
		if name, value, after, ok := CutTag(joined); ok && isSymbol(name) && bytes.IndexByte(value, '"') < 0 {
			return name, bytes.Join(bytes.Fields(value), []byte{' '}), text[len(joined)-len(after):], true
		}
	}
	return nil, nil, text, false
}

// An anyTag is a tag in any form, and the text after it.
type anyTag struct {
	name, value, rest []byte
	damaged           []byte // its line, if that has no reading
}

// cutAnyTag reads what text starts with as a tag. final says that no more will come. It reports false if it needs more.
func cutAnyTag(text []byte, final bool) (t anyTag, sure bool) {
	var isTag bool
	t.name, t.value, t.rest, isTag = CutTag(text)
	if isTag {
		return t, true
	}
	if !final && !hasLines(text, mostTagLines) {
		return t, false
	}
	t.name, t.value, t.rest, isTag = cutSloppyTag(text)
	if !isTag {
		t.damaged = text[:ascii.LineLength(text)]
		t.name, _ = ascii.CutWord(t.damaged[1 : 1+nameEnds.Before(t.damaged[1:])])
		t.rest = text[len(t.damaged):]
	}
	return t, true
}

// StartsBrokenTag reports whether text starts with a tag whose value is on a later line. It is not sure if it needs more to say.
func StartsBrokenTag(text []byte, final bool) (does, sure bool) {
	name, end := cutName(text)
	endsEarly := end > 0 && end < len(text) && text[end] == '\n'
	if !endsEarly || len(name) > 0 && !isSymbol(name) {
		return false, true
	}
	t, sure := cutAnyTag(text, final)
	return sure && t.damaged == nil, sure
}

// mostTagLines is how many lines a broken tag may have.
const mostTagLines = 4

func hasLines(text []byte, count int) bool {
	for line := range bytes.Lines(text) {
		count--
		if count == 0 {
			return line[len(line)-1] == '\n'
		}
	}
	return false
}

// joinLines returns as many lines of text as may be one tag, with spaces for their ends.
func joinLines(text []byte) (joined []byte) {
	count := 0
	for line := range bytes.Lines(text) {
		if count == mostTagLines || count > 0 && (len(ascii.Trim(line)) == 0 || line[0] == '[') {
			break
		}
		bare := bytes.TrimRight(line, "\r\n")
		joined, count = append(append(joined, bare...), bytes.Repeat([]byte{' '}, len(line)-len(bare))...), count+1
		if bytes.HasSuffix(ascii.Trim(bare), []byte{']'}) {
			break
		}
	}
	return joined
}

// gluedTag returns the name and place of a tag that ends a line and does not start it. The place is 0 if there is none.
func gluedTag(line []byte) (name []byte, at int) {
	at = max(bytes.LastIndexByte(line, '['), 0)
	name, _, rest, ok := CutTag(line[at:])
	if !ok || !isSymbol(name) || len(ascii.Trim(rest)) > 0 {
		return nil, 0
	}
	return name, at
}

// appendUnescaped appends a tag's value without the backslashes that escape a quote or a backslash.
func appendUnescaped(dst, value []byte) []byte {
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) && (value[i+1] == '"' || value[i+1] == '\\') {
			i++
		}
		dst = append(dst, value[i])
	}
	return dst
}

// gluedEvent returns where the next game starts within a line that was cut off, or 0.
func gluedEvent(line []byte) int {
	if !bytes.HasSuffix(ascii.Trim(line), []byte(`"]`)) {
		return 0
	}
	if name, at := gluedTag(line); string(name) == "Event" {
		return at
	}
	return 0
}
