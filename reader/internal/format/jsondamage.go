package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// Where a record of JSON ends that is damaged or too large.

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

// lengthOfMembers measures an object in a list that has lost its first brace, and whose first value is at valueAt.
func lengthOfMembers(text []byte, valueAt int, final bool) int {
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

func (j *JSON) skip(c *cursor) bool {
	j.follow(c, -1)
	defer j.follow(c, 1)
	if j.Lines && len(j.outer) == 0 {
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
			ended = j.top.opener != '{' // where it may be the key
		case j.inString:
		case sign == '{' || sign == '[':
			j.skipped++
		case (sign == '}' || sign == ']') && j.skipped == 0:
			c.pass(at)
			return true
		case sign == '}' || sign == ']':
			j.skipped, ended = j.skipped-1, true
		default:
			ended = sign == ','
		}
		at++
		if ended && !j.inString && j.skipped == 0 {
			c.pass(at)
			return true
		}
	}
	c.pass(at)
	return false
}
