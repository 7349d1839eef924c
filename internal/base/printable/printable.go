// Package printable makes the input's text fit to be shown: free of control characters, and wrapped.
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

// Wrap breaks text into lines of at most width bytes, but for longer words.
func Wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// XML is Line without the two other characters that XML forbids.
func XML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Line(text), "\ufffe", "\ufffd"), "\uffff", "\ufffd")
}
