package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

func (pgnFormat) decode(rec *Record) {
	text := decodeTags(rec)
	rec.FEN = startFEN
	if len(rec.values[roleFEN]) > 0 {
		decodePosition(rec, rec.values[roleFEN])
	}
	rec.Kind, rec.SetupMove, rec.WholeGame = Puzzle, false, bytes.Equal(rec.FEN, startFEN)
	if variant := rec.values[roleVariant]; len(variant) > 0 {
		rec.setVariant(variant, true)
	}
	if rec.Err == nil {
		rec.Solution, rec.Err = mainLine(rec, text)
	}
}

// decodeTags returns the text after them.
func decodeTags(rec *Record) []byte {
	text := rec.Text
	for tags, length := rec.tags.find(&rec.places, text); length > 0; tags, length = rec.tags.find(&rec.places, text) {
		escaped := bytes.IndexByte(text[:length], '\\') >= 0
		for _, tag := range tags {
			rec.addTag(tag.name(text), tag.value(text), escaped)
		}
		text = text[length:]
	}
	for text = trimLeft(text); len(text) > 0 && (text[0] == '[' || text[0] == ';' || text[0] == '%'); text = trimLeft(text) {
		name, value, rest, ok := cutTag(text)
		if ok {
			rec.addTag(name, value, bytes.IndexByte(value, '\\') >= 0)
			text = rest
			continue
		}
		var line []byte
		line, text, _ = bytes.Cut(text, []byte{'\n'})
		if line[0] == '[' {
			rec.Err = code.BadRecord.Errorf("%s is no tag of the form [Name \"value\"]", code.Quote(trim(line)))
		}
	}
	return text
}
