package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// decodeTags returns the text after them, with any comments in braces among them put first.
func decodeTags(rec *Record) []byte {
	text := rec.Text
	for tags, length := rec.tags.Find(&rec.places, text); length > 0; tags, length = rec.tags.Find(&rec.places, text) {
		escaped := bytes.IndexByte(text[:length], '\\') >= 0
		for _, tag := range tags {
			rec.addTag(tag.Name(text), tag.Value(text), escaped)
		}
		text = text[length:]
	}
	afterTags, comments := text, []byte(nil)
	for text = ascii.TrimLeft(text); len(text) > 0 && (text[0] == '[' || text[0] == ';' || text[0] == '%' || text[0] == '{'); text = ascii.TrimLeft(text) {
		if text[0] == '{' {
			rest := pgn.SkipComments(text)
			if !startsWithTag(rest) {
				break
			}
			comments, text = append(comments, text[:len(text)-len(rest)]...), rest
		}
		name, value, rest, ok := pgn.CutTag(text)
		if !ok {
			name, value, rest, ok = pgn.CutSloppyTag(text)
		}
		if ok {
			rec.addTag(name, value, bytes.IndexByte(value, '\\') >= 0)
			text, afterTags = rest, rest
			continue
		}
		var line []byte
		line, text, _ = bytes.Cut(text, []byte{'\n'})
		switch line[0] {
		case '[':
			rec.Err = code.BadRecord.Errorf("%s is no tag of the form [Name \"value\"]", code.Quote(ascii.Trim(line)))
		case '%':
			afterTags = text
		}
	}
	if comments != nil {
		return rec.keep(comments, afterTags)
	}
	return afterTags
}

// addTag keeps a tag as a field, and as the value of its role.
func (r *Record) addTag(name, value []byte, escaped bool) {
	if escaped {
		start := len(r.scratch)
		r.scratch = pgn.AppendUnescaped(r.scratch, value)
		value = r.since(start)
	}
	r.fields = append(r.fields, Field{})
	field := &r.fields[len(r.fields)-1] // filled in place, as copying a fresh struct stalls the processor
	field.Name, field.Value = name, value
	if mayHaveRole(name) {
		r.values[roleOfTag(name)] = ascii.Trim(value)
	}
}

// isSetUp reports whether tags say that the game starts from a position of its own.
func isSetUp(tags []Field) bool {
	for i := range tags {
		if string(tags[i].Name) == "SetUp" {
			return string(tags[i].Value) == "1"
		}
	}
	return false
}

var tagRoles = map[string]sniff.Role{"fen": sniff.FEN, "variant": sniff.Variant, "id": sniff.ID, "puzzleid": sniff.ID, "rating": sniff.Rating, "themes": sniff.Themes}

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
	return len(name) >= 2 && (!ascii.IsLetter(name[1]) || idleTagStarts[name[0]|0x20]>>(name[1]&31)&1 == 0)
}

func roleOfTag(name []byte) sniff.Role {
	var buffer [10]byte
	return tagRoles[string(ascii.AppendBare(buffer[:0], name))]
}
