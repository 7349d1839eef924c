package jsonscan

import (
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var structure = ascii.NewSet(`"{}[]`)

// ShallowLength is a quicker ValueLength for an object that is whole, and not nested deeply. For any other it returns 0.
func ShallowLength(text []byte) int {
	const deepest = 6
	open := uint64('}') // the closers that are due, a byte each
	for at := 1; uint(at) < uint(len(text)); at++ {
		switch sign := text[at]; {
		case !structure[sign]:
		case sign == '"':
			at = quoteAfter(text, at+1)
		case sign == byte(open):
			open >>= 8
			if open == 0 {
				return at + 1
			}
		case sign == '}' || sign == ']' || open>>(8*(deepest-1)) != 0:
			return 0
		case sign == '{' && startsAnother(text, at, []byte{'{', byte(open) - 2}):
			return 0
		default:
			open = open<<8 | uint64(sign+2) // in ASCII, } and ] come two after their openers
		}
	}
	return 0
}

// quoteAfter returns where a string ends that goes on at an offset, or the length of text if it is not closed on its line.
func quoteAfter(text []byte, at int) int {
	const swap, backslashes = ('"' ^ ' ') * word.Ones, '\\' * word.Ones // the first makes a quote the least of what can be printed
	for at+8 <= len(text) {
		eight := binary.LittleEndian.Uint64(text[at : at+8])
		stops := word.FirstBelow(eight^swap, ' '+1) | word.FirstBelow(eight^backslashes, 1)
		if stops == 0 {
			at += 8
			continue
		}
		at += bits.TrailingZeros64(stops) >> 3
		if text[at] == '"' {
			return at
		}
		break
	}
	if end := stringEnd(text, at-1); end >= 0 && text[end] == '"' {
		return end
	}
	return len(text)
}

// TrimCommas passes over what stands between two items.
func TrimCommas(text []byte) []byte {
	for len(text) > 0 && blanksAndCommas[text[0]] {
		text = text[1:]
	}
	return text
}
