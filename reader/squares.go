package reader

import (
	"bytes"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/code"
	"github.com/puzzlemill/puzzlemill/internal/square"
)

// A squareList is what scanSquares found.
type squareList struct {
	squares  []image.Point
	numeric  bool   // some square was written as coordinates
	reversed bool   // the end was named before the start, as in "to a8 from g2"
	rest     []byte // the text from the first thing that is no square
	err      error
}

// scanSquares appends up to most squares, written as names or as pairs of
// numbers, to dst. Punctuation and the words for a route's ends are passed over.
func scanSquares(dst []image.Point, text []byte, origin, most int) squareList {
	list := squareList{squares: dst}
	var x int
	var halfPair []byte // the text from an x that still lacks its y
	for len(text) > 0 && len(list.squares) < most {
		r, size := utf8.DecodeRune(text)
		switch {
		case isDigit(text[0]) || text[0] == '-' && len(text) > 1 && isDigit(text[1]):
			number, rest, err := cutCoordinate(text)
			if err != nil {
				list.err = err
			}
			if halfPair == nil {
				x, halfPair = number, text
			} else {
				list.squares = append(list.squares, image.Pt(x-origin, number-origin))
				list.numeric, halfPair = true, nil
			}
			if text = rest; len(rest) > 0 && rest[0] == '-' {
				text = rest[1:] // a dash straight after a number joins, and is no sign
			}
		case isLetter(text[0]) && halfPair == nil:
			if p, rest, ok := square.Cut(text); ok {
				list.squares, text = append(list.squares, p), rest
				continue
			}
			rest := bytes.TrimLeftFunc(text, func(r rune) bool { return r < utf8.RuneSelf && isLetter(byte(r)) })
			end := endNamed(text[:len(text)-len(rest)])
			if end == 0 {
				return squareList{rest: text, squares: list.squares}
			}
			list.reversed = list.reversed || end == roleTo && len(list.squares) == 0
			text = rest
		case strings.ContainsRune(" \t,;:-=>$'\"()[]→–—‘’“”\u00a0", r):
			text = text[size:]
		default:
			return squareList{rest: text, squares: list.squares}
		}
	}
	if list.rest = halfPair; len(text) > 0 {
		list.rest = text
	}
	if list.rest != nil {
		list.err = nil
	}
	return list
}

// endNamed returns roleFrom or roleTo for a word that names an end of a route, and 0 for any other.
func endNamed(word []byte) role {
	switch {
	case isWord(word, "start") || isWord(word, "from"):
		return roleFrom
	case isWord(word, "end") || isWord(word, "to") || isWord(word, "target"):
		return roleTo
	}
	return 0
}

func cutCoordinate(text []byte) (number int, rest []byte, err error) {
	end := 1
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	number, err = strconv.Atoi(string(text[:end]))
	if err != nil || number > maxCoordinate || number < -maxCoordinate {
		return 0, text[end:], code.TooLarge.Errorf("the coordinate %s is past the limit of 10^18", code.Quote(text[:end]))
	}
	return number, text[end:], nil
}
