// Package printable keeps the input's control characters away from a terminal.
package printable

import (
	"bytes"
	"strings"
	"unicode"
)

// Line returns text as one line, with U+FFFD for each control character and invalid byte.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return ' '
		}
		return visible(r)
	}, text)
}

// Lines is Line, but keeps line breaks.
func Lines(text []byte) []byte { return bytes.Map(visible, text) }

func visible(r rune) rune {
	switch {
	case r == '\n':
		return r
	case r == '\t':
		return ' '
	case r == '\r':
		return -1
	case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
		return unicode.ReplacementChar
	}
	return r
}
