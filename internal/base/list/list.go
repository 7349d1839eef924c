// Package list reads lists of words as people write them, and joins words into a sentence.
package list

import (
	"encoding/binary"
	"iter"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var separators = [256]bool{
	' ': true, '\t': true, '\n': true, '\r': true, ',': true, ';': true, '|': true, '[': true, ']': true, '"': true, '\'': true,
}

// Items yields the items of a list, whether it is joined by spaces or commas or spelled as in JSON or Python.
func Items(list []byte) iter.Seq[[]byte] {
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

// IsPlain is a quick test for words of letters and digits with one space between them. It says no to under eight bytes.
func IsPlain(list []byte) bool {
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

// Series joins items as "a, b and c".
func Series(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}
