package solve

import (
	"encoding/binary"
	"iter"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
	"github.com/puzzlemill/puzzlemill/reader"
)

// The columns that repeat what the input says.

func (s *Solver) fillFile(c *Cell) { s.setEscaped(c, Text, append(s.text, s.rec.File...)) }

func (s *Solver) fillLine(c *Cell) { c.setInt(int(s.rec.Line)) }

func (s *Solver) fillRecord(c *Cell) { c.setInt(int(s.rec.Number)) }

func (s *Solver) fillID(c *Cell) { c.setInput(s.rec.ID()) }

func (s *Solver) fillKind(c *Cell) {
	if s.facts&hasPly != 0 {
		s.setWord(c, reader.Position.String())
	} else if s.rec.Kind != reader.Unknown {
		s.setWord(c, s.rec.Kind.String())
	}
}

func (s *Solver) fillInput(c *Cell) {
	text, fen := s.rec.Text, s.rec.FEN
	c.setInput(text)
	// A FEN that parsed holds nothing to escape, so it need not be scanned again.
	c.Plain = s.facts&hasBitboards != 0 && len(fen) > 0 && len(fen) == len(text) && &fen[0] == &text[0]
}

func (s *Solver) fillError(c *Cell) {
	if s.row.Err != nil {
		s.setEscaped(c, Text, append(s.text, s.row.Err.Error()...))
	}
}

func sourceColumn(name string) Column {
	return Column{Name: sourcePrefix + name, Type: Text, Group: "all", needs: hasRecord, fill: func(s *Solver, c *Cell) {
		if field, ok := s.rec.Field(name); ok && (!field.JSON || string(field.Value) != "null") {
			c.Type, c.Plain, c.Text = Text, false, field.Value
			if field.JSON {
				c.Type = JSON
			}
		}
	}}
}

// fillRating keeps a rating that is no whole number as text.
func (s *Solver) fillRating(c *Cell) {
	text := s.rec.Rating()
	if rating, ok := number.Whole(text); ok {
		c.setInt(rating)
	} else {
		c.setInput(text)
	}
}

func (s *Solver) fillThemes(c *Cell) {
	themes := s.rec.Themes()
	if len(themes) == 0 {
		return
	}
	if isPlainList(themes) {
		c.Type, c.Plain, c.Text = List, true, themes
		return
	}
	list := s.text
	for theme := range words(themes) {
		list = append(s.nextItem(list), theme...)
	}
	s.setEscaped(c, List, list)
}

// isPlainList is a quick test for words of letters and digits with one space between them. It says no to under eight bytes.
func isPlainList(list []byte) bool {
	last := len(list) - 8
	if last < 0 || list[0] == ' ' || list[len(list)-1] == ' ' {
		return false
	}
	var odd uint64
	for at := 0; at < last+7; at += 7 { // the words overlap, so that each pair of bytes is in one
		eight := binary.LittleEndian.Uint64(list[min(at, last):])
		spaces := word.Matches(eight, ' ')
		odd |= word.Outside(eight|0x20*word.Ones, 'a', 'z')&word.NonDigits(eight)&^spaces | spaces&(spaces<<8)
	}
	return odd == 0
}

var listSeparators = [256]bool{
	' ': true, '\t': true, '\n': true, '\r': true, ',': true, ';': true, '|': true, '[': true, ']': true, '"': true, '\'': true,
}

// words yields the items of a list, whether it is joined by spaces or commas or spelled as in JSON or Python.
func words(list []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for i := 0; i <= len(list); i++ {
			end := i
			if i < len(list) && !listSeparators[list[i]] {
				if list[i] != 0xa0 || i == 0 || list[i-1] != 0xc2 {
					continue
				}
				end-- // a no-break space
			}
			if end > start && !yield(list[start:end]) {
				return
			}
			start = i + 1
		}
	}
}
