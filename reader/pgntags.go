package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
)

// cutTag reads [Name "value"] from the start of a line. The value ends at the first
// quote before a bracket, since exporters forget to escape the quotes inside it.
func cutTag(text []byte) (name, value, rest []byte, ok bool) {
	if len(text) == 0 || text[0] != '[' {
		return nil, nil, text, false
	}
	open := bytes.IndexByte(text, '"')
	if open < 0 {
		return nil, nil, text, false
	}
	name = trim(text[1:open])
	for at := open + 1; at < len(text) && text[at] != '\n' && len(name) > 0; at++ {
		if text[at] != '"' {
			continue
		}
		if after := trimLeft(text[at+1:]); len(after) > 0 && after[0] == ']' && (text[at-1] != '\\' || len(trimLeft(after[1:min(2, len(after))])) == 0) {
			return name, text[open+1 : at], after[1:], true
		}
	}
	return nil, nil, text, false
}

// A plainTag is the offsets of a line that is exactly [Name "value"], with no other quote.
type plainTag struct{ start, open, close uint16 }

func (t plainTag) name(text []byte) []byte  { return text[t.start+1 : t.open-1] }
func (t plainTag) value(text []byte) []byte { return text[t.open+1 : t.close] }

// plainTags has room for those of one window.
type plainTags [tagWindow / len(`[A ""]`)]plainTag

// tagWindow holds the tags of most games, and little of what follows them.
const tagWindow = 512

// find returns some of the plain tags that text starts with, and the length of their lines. It is cutTag for many lines at once.
func (p *plainTags) find(places *bytescan.Places, text []byte) (tags []plainTag, length int) {
	if len(text) == 0 || text[0] != '[' {
		return nil, 0
	}
	tags = p[:0]
	for quotes := places.Find(text[:min(len(text), tagWindow)], '"'); len(quotes) >= 2; quotes = quotes[2:] {
		open, end := int(quotes[0]), int(quotes[1])+len(`"]`)
		if end >= len(text) || open < length+len("[A ") || text[length] != '[' || text[end-1] != ']' ||
			text[open-1] != ' ' || text[open-2] <= ' ' || text[length+1] <= ' ' {
			break
		}
		if text[end] == '\r' && end+1 < len(text) {
			end++
		}
		if text[end] != '\n' {
			break
		}
		tags, length = append(tags, plainTag{uint16(length), quotes[0], quotes[1]}), end+1
	}
	if bytes.Count(text[:length], []byte{'\n'}) != len(tags) {
		return nil, 0
	}
	return tags, length
}

// addTag keeps a tag as a field, and as the value of its role.
func (r *Record) addTag(name, value []byte, escaped bool) {
	if escaped {
		value = bytes.ReplaceAll(bytes.ReplaceAll(value, []byte(`\"`), []byte(`"`)), []byte(`\\`), []byte(`\`))
	}
	r.fields = append(r.fields, Field{})
	field := &r.fields[len(r.fields)-1] // filled in place, as copying a fresh struct stalls the processor
	field.Name, field.Value = name, value
	if mayHaveRole(name) {
		r.values[roleOfTag(name)] = trim(value)
	}
}

var tagRoles = map[string]role{"fen": roleFEN, "variant": roleVariant, "id": roleID, "puzzleid": roleID, "rating": roleRating, "themes": roleThemes}

// idleTagStarts has, for each first letter, the second letters with which no name in tagRoles starts.
var idleTagStarts = func() (idle [256]uint32) {
	const letters = 1<<27 - 2
	for c := 'a'; c <= 'z'; c++ {
		idle[c] = letters
	}
	for name := range tagRoles {
		idle[name[0]] &^= 1 << (name[1] & 31)
	}
	return idle
}()

// mayHaveRole is a quick test that most tags fail.
func mayHaveRole(name []byte) bool {
	return len(name) >= 2 && (!isLetter(name[1]) || idleTagStarts[name[0]|0x20]>>(name[1]&31)&1 == 0)
}

func roleOfTag(name []byte) role {
	var buffer [10]byte
	return tagRoles[string(appendBare(buffer[:0], name))]
}
