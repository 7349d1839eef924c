// Package ascii looks at text a byte at a time, which is all that the syntax of any input needs.
package ascii

import (
	"bytes"
	"unicode/utf8"
)

// ByteOrderMark may start a file, and any line of files that were joined.
const ByteOrderMark = "\ufeff"

// A Set says of each byte whether it is a member.
type Set [256]bool

// NewSet returns the set of some bytes.
func NewSet(members string) (set Set) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// Trim removes white space and NUL bytes from both ends.
func Trim(text []byte) []byte {
	text = TrimLeft(text)
	for len(text) > 0 && IsBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

// TrimLeft is Trim for the start alone.
func TrimLeft(text []byte) []byte {
	for len(text) > 0 && IsBlank(text[0]) {
		text = text[1:]
	}
	return text
}

// IsBlank counts the end-of-file mark of DOS as blank too.
func IsBlank(c byte) bool { return blanks[c] }

// Blanks are the bytes of which IsBlank holds.
const Blanks = " \t\r\n\f\x00\x1a"

var blanks = NewSet(Blanks)

// IsDigit reports whether c is 0 to 9.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsAlphanumeric reports whether c is a letter or a digit.
func IsAlphanumeric(c byte) bool { return IsLetter(c) || IsDigit(c) }

// IsLetter reports whether c is a to z, in either case.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

// NameRune maps any rune but an ASCII letter or digit to _, which is harmless in the name of a tag or a file.
func NameRune(r rune) rune {
	if r < utf8.RuneSelf && IsAlphanumeric(byte(r)) {
		return r
	}
	return '_'
}

// CutWord returns the first word of text, and the rest without its leading blanks.
func CutWord(text []byte) (word, rest []byte) {
	end := 0
	for end < len(text) && !IsBlank(text[end]) {
		end++
	}
	return text[:end], TrimLeft(text[end:])
}

// IsWord reports whether text is the lower-case word, in any case.
func IsWord(text []byte, word string) bool {
	return len(text) == len(word) && bytes.EqualFold(text, []byte(word))
}

// AppendBare appends the letters and digits of name in lower case, as far as dst has room.
func AppendBare(dst, name []byte) []byte {
	for _, c := range name {
		if IsAlphanumeric(c) && len(dst) < cap(dst) {
			dst = append(dst, c|0x20)
		}
	}
	return dst
}

// LineLength returns the length of the first line of text, without its LF.
func LineLength(text []byte) int {
	line, _, _ := bytes.Cut(text, []byte{'\n'})
	return len(line)
}

// HasPrefix reports whether text starts with one of the prefixes, in which ? is any byte.
func HasPrefix(text []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		i := 0
		for i < len(prefix) && i < len(text) && (prefix[i] == '?' || prefix[i] == text[i]) {
			i++
		}
		if i == len(prefix) {
			return true
		}
	}
	return false
}

// Before returns the length of text up to the first member of s.
func (s *Set) Before(text []byte) (length int) {
	for length < len(text) && !s[text[length]] {
		length++
	}
	return length
}

// Nibbles returns a set of ASCII as two tables for VPSHUFB. A byte is a member if the entries for its high and low four bits share a bit.
func (s *Set) Nibbles() (high, low [32]byte) {
	for c, isMember := range s[:0x80] {
		if isMember {
			high[c>>4], low[c&15] = 1<<(c>>4), low[c&15]|1<<(c>>4)
		}
	}
	copy(high[16:], high[:16])
	copy(low[16:], low[:16])
	return high, low
}
