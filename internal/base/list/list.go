// Package list reads lists of words as people write them, and joins words into a sentence.
package list

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"iter"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var separators = [256]bool{
	' ': true, '\t': true, '\n': true, '\r': true, ',': true, ';': true, '|': true, '[': true, ']': true, '"': true, '\'': true,
}

// Words yields the words of a list, whether it is joined by spaces or commas or spelled as in JSON or Python.
func Words(list []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		start := 0
		for i := 0; i <= len(list); i++ {
			end := i
			if i < len(list) && !separators[list[i]] {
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

// Items is Words for a list whose items may have spaces: those in quotes, or else those between commas, semicolons or bars.
func Items(list []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if IsPlain(list) {
			bytes.SplitSeq(list, []byte{' '})(yield)
			return
		}
		if itemEnds.Before(list) == len(list) && string(list) != "[null]" {
			Words(list)(yield)
			return
		}
		for rest := list; len(rest) > 0; {
			var item []byte
			rest = bytes.TrimLeft(rest, " \t\r\n\u00a0,;|[]{}")
			isNull := list[0] == '[' && ascii.HasPrefix(rest, "null", "None")
			item, rest = cutItem(rest)
			if len(item) > 0 && (!isNull || len(item) > len("null")) && !yield(item) {
				return
			}
		}
	}
}

var (
	itemEnds     = ascii.Set{',': true, ';': true, '|': true, '"': true, '\'': true}
	bareItemEnds = ascii.Set{',': true, ';': true, '|': true, ']': true, '}': true, '\n': true}
)

func cutItem(text []byte) (item, rest []byte) {
	if !ascii.HasPrefix(text, `"`, "'") {
		end := bareItemEnds.Before(text)
		return bytes.TrimSpace(text[:end]), text[end:]
	}
	for end := 1; end < len(text); end++ {
		if text[end] == '\\' {
			end++
		} else if text[end] == text[0] && (end+1 == len(text) || !ascii.IsLetter(text[end+1])) {
			return unescaped(text[:end+1]), text[end+1:]
		}
	}
	return bytes.TrimSpace(text[1:]), nil
}

// unescaped returns what stands between two quotes.
func unescaped(quoted []byte) []byte {
	var text string
	if bytes.IndexByte(quoted, '\\') >= 0 && json.Unmarshal(quoted, &text) == nil {
		return bytes.TrimSpace([]byte(text))
	}
	return bytes.TrimSpace(quoted[1 : len(quoted)-1])
}

// HasPhrase reports whether one of a list's Items has a space.
func HasPhrase(list []byte) bool {
	for item := range Items(list) {
		if bytes.IndexByte(item, ' ') >= 0 {
			return true
		}
	}
	return false
}

// IsPlain is a quick test for words of letters and digits with one space between them. It says no to under eight bytes.
func IsPlain(list []byte) bool {
	return len(list) >= 8 && list[0] != ' ' && list[len(list)-1] != ' ' && hasPlainWords(list)
}

// hasPlainWordsInGo reports whether eight bytes or more are all letters, digits and single spaces.
func hasPlainWordsInGo(list []byte) bool {
	const highs = word.Ones << 7
	plain, last := uint64(highs), len(list)-8
	for at := 0; at < last+7; at += 7 { // the words overlap, so that each pair of bytes is in one
		start := min(at, last)
		eight := binary.LittleEndian.Uint64(list[start : start+8])
		spaces := word.Within(eight, ' ', ' ')
		plain &= (word.Within(eight|0x20*word.Ones, 'a', 'z') | word.Within(eight, '0', '9') | spaces&^(spaces<<8)) &^ eight
	}
	return plain == highs
}

// Series joins items as "a, b and c".
func Series(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}
