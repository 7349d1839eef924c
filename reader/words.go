package reader

import "bytes"

func byteSet(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

// trim removes white space and NUL bytes from both ends.
func trim(text []byte) []byte {
	text = trimLeft(text)
	for len(text) > 0 && isBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}

func trimLeft(text []byte) []byte {
	for len(text) > 0 && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

// isBlank counts the end-of-file mark of DOS as blank too.
func isBlank(c byte) bool {
	return blanks[c]
}

var blanks = byteSet(" \t\r\n\f\x00\x1a")

func isDigit(c byte) bool { return c-'0' < 10 }

func isLetter(c byte) bool { return c|0x20-'a' < 26 }

// cutWord returns the first word of text, and the rest without its leading blanks.
func cutWord(text []byte) (word, rest []byte) {
	end := 0
	for end < len(text) && !isBlank(text[end]) {
		end++
	}
	return text[:end], trimLeft(text[end:])
}

// isWord reports whether text is the lower-case word, in any case.
func isWord(text []byte, word string) bool {
	return len(text) == len(word) && bytes.EqualFold(text, []byte(word))
}

// appendBare appends the letters and digits of name in lower case, as far as dst has room.
func appendBare(dst, name []byte) []byte {
	for _, c := range name {
		if (isLetter(c) || isDigit(c)) && len(dst) < cap(dst) {
			dst = append(dst, c|0x20)
		}
	}
	return dst
}

// lineLength returns the length of the first line of text, without its LF.
func lineLength(text []byte) int {
	line, _, _ := bytes.Cut(text, []byte{'\n'})
	return len(line)
}
