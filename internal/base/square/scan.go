package square

import (
	"bytes"
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// MaxCoordinate bounds the coordinates of an infinite board, either way.
const MaxCoordinate = 1_000_000_000_000_000_000

// A List is what Scan found.
type List struct {
	Squares  []image.Point
	Numeric  bool   // some square was written as coordinates
	Reversed bool   // the end was named before the start, as in "to a8 from g2"
	Rest     []byte // the text from the first thing that is no square
	Err      error
}

// Scan appends up to most squares, written as names or as pairs of
// numbers, to dst. Punctuation and the words for a route's ends are passed over.
func Scan(dst []image.Point, text []byte, origin, most int) List {
	list := List{Squares: dst}
	var x int
	var halfPair []byte // the text from an x that still lacks its y
	for len(text) > 0 && len(list.Squares) < most {
		r, size := utf8.DecodeRune(text)
		switch {
		case ascii.IsDigit(text[0]) || text[0] == '-' && len(text) > 1 && ascii.IsDigit(text[1]):
			number, rest, err := cutCoordinate(text)
			if err != nil {
				list.Err = err
			}
			if halfPair == nil {
				x, halfPair = number, text
			} else {
				list.Squares = append(list.Squares, image.Pt(x-origin, number-origin))
				list.Numeric, halfPair = true, nil
			}
			text = rest
			if len(rest) > 0 && rest[0] == '-' {
				text = rest[1:] // a dash straight after a number joins, and is no sign
			}
		case ascii.IsLetter(text[0]) && halfPair == nil:
			if p, rest, ok := Cut(text); ok {
				list.Squares, text = append(list.Squares, p), rest
				continue
			}
			rest := bytes.TrimLeftFunc(text, func(r rune) bool { return r < utf8.RuneSelf && ascii.IsLetter(byte(r)) })
			end := EndNamed(text[:len(text)-len(rest)])
			if end == 0 {
				return List{Rest: text, Squares: list.Squares}
			}
			list.Reversed = list.Reversed || end == Target && len(list.Squares) == 0
			text = rest
		case strings.ContainsRune(" \t,;:-=>$'\"()[]→–—‘’“”\u00a0", r):
			text = text[size:]
		default:
			return List{Rest: text, Squares: list.Squares}
		}
	}
	list.Rest = halfPair
	if len(text) > 0 {
		list.Rest = text
	}
	if list.Rest != nil {
		list.Err = nil
	}
	return list
}

// An End is one of the two ends of a route.
type End uint8

// The ends.
const (
	Start End = iota + 1
	Target
)

// EndNamed returns the end that a word names, or 0.
func EndNamed(word []byte) End {
	is := func(name string) bool { return ascii.IsWord(word, name) }
	switch {
	case is("start") || is("from"):
		return Start
	case is("end") || is("to") || is("target"):
		return Target
	}
	return 0
}

func cutCoordinate(text []byte) (number int, rest []byte, err error) {
	end := 1
	for end < len(text) && ascii.IsDigit(text[end]) {
		end++
	}
	number, err = strconv.Atoi(string(text[:end]))
	if err != nil || number > MaxCoordinate || number < -MaxCoordinate {
		return 0, text[end:], code.TooLarge.Errorf("the coordinate %s is past the limit of 10^18", code.Quote(text[:end]))
	}
	return number, text[end:], nil
}
