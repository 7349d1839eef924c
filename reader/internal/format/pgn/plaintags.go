package pgn

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
)

// A PlainTag is the offsets of a line that is exactly [Name "value"], with no other quote or bracket.
type PlainTag struct{ start, open, close uint16 }

// Name returns its part of the text that the tag was found in.
func (t PlainTag) Name(text []byte) []byte { return text[t.start+1 : t.open-1] }

// Value returns its part of that text, with any escapes left in.
func (t PlainTag) Value(text []byte) []byte { return text[t.open+1 : t.close] }

// PlainTags has room for those of one window.
type PlainTags [tagWindow / len(`[A ""]`)]PlainTag

// tagWindow holds the tags of most games, and little of what follows them.
const tagWindow = 512

// Find returns some of the plain tags that text starts with, and the length of their lines. It is CutTag for many lines at once.
func (p *PlainTags) Find(places *bytescan.Places, text []byte) (tags []PlainTag, length int) {
	if len(text) == 0 || text[0] != '[' {
		return nil, 0
	}
	count, length := p.cut(text, places.Find(text[:min(len(text), tagWindow)], '"'))
	return p[:count], length
}

// cutInGo takes the places of the quotes in text.
func (p *PlainTags) cutInGo(text []byte, quotes []uint16) (count, length int) {
	for ; len(quotes) >= 2; quotes = quotes[2:] {
		open, end := int(quotes[0]), int(quotes[1])+len(`"]`)
		if end >= len(text) || open < length+len("[A ") {
			break
		}
		if lacksBracket := text[length] != '[' || text[end-1] != ']'; lacksBracket {
			break
		}
		if hasOddSpaces := text[open-1] != ' ' || text[open-2] <= ' ' || text[length+1] <= ' '; hasOddSpaces {
			break
		}
		if text[end] == '\r' && end+1 < len(text) {
			end++
		}
		if text[end] != '\n' {
			break
		}
		p[count] = PlainTag{uint16(length), quotes[0], quotes[1]}
		count, length = count+1, end+1
	}
	hasOneEach := func(sign byte) bool { return bytes.Count(text[:length], []byte{sign}) == count }
	if !hasOneEach('\n') || !hasOneEach('[') || !hasOneEach(']') {
		return 0, 0
	}
	return count, length
}
