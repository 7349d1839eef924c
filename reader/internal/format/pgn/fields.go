package pgn

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
)

var amongTags = ascii.NewSet("[;%{")

// Tags are those of one game after another, with the room for cutting them.
type Tags struct {
	Fields []field.Field

	scratch []byte // holds values without their escapes
	plain   PlainTags
	places  bytescan.Places
}

// Cut sets Fields to the tags of a game.
// It returns the text after them, with any comments in braces among them put first.
// The error names the last tag that is damaged.
func (t *Tags) Cut(game []byte) (afterTags []byte, err error) {
	t.Fields, t.scratch = t.Fields[:0], t.scratch[:0]
	afterTags = t.cutPlain(game)
	var comments []byte
	for text := ascii.TrimLeft(afterTags); len(text) > 0 && amongTags[text[0]]; text = ascii.TrimLeft(text) {
		if text[0] == '{' {
			rest := SkipComments(text)
			if !StartsWithTag(rest) {
				break
			}
			comments, text = append(comments, text[:len(text)-len(rest)]...), rest
		}
		name, value, rest, ok := CutTag(text)
		if !ok {
			name, value, rest, ok = cutSloppyTag(text)
		}
		if ok {
			t.Fields = field.Append(t.Fields, name, t.unescaped(value))
			text, afterTags = rest, rest
			continue
		}
		var line []byte
		line, text, _ = bytes.Cut(text, []byte{'\n'})
		switch line[0] {
		case '[':
			err = code.BadRecord.Errorf("%s is no tag of the form [Name \"value\"]", code.Quote(ascii.Trim(line)))
		case '%':
			afterTags = text
		}
	}
	if comments != nil {
		return append(comments, afterTags...), err
	}
	return afterTags, err
}

// cutPlain is a shortcut over the first of the tags. It returns what follows them.
func (t *Tags) cutPlain(text []byte) []byte {
	for tags, length := t.plain.Find(&t.places, text); length > 0; tags, length = t.plain.Find(&t.places, text) {
		before := len(t.Fields)
		t.Fields = slices.Grow(t.Fields, len(tags))[:before+len(tags)]
		added := t.Fields[before:]
		setFields(added, tags, text)
		if bytes.IndexByte(text[:length], '\\') >= 0 {
			for i := range added {
				added[i].Value = t.unescaped(added[i].Value)
			}
		}
		text = text[length:]
	}
	return text
}

func setFields(fields []field.Field, tags []PlainTag, text []byte) {
	for i, tag := range tags[:len(fields)] {
		f := &fields[i]
		f.Name, f.Value, f.JSON = tag.Name(text), tag.Value(text), false
	}
}

func (t *Tags) unescaped(value []byte) []byte {
	if bytes.IndexByte(value, '\\') < 0 {
		return value
	}
	start := len(t.scratch)
	t.scratch = appendUnescaped(t.scratch, value)
	return t.scratch[start:len(t.scratch):len(t.scratch)]
}
