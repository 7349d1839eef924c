// Package bytescan finds every place of a byte in some text at once. Searching for
// one after another costs a call and a mispredicted branch for each line or cell.
package bytescan

import (
	"bytes"
	"unicode/utf8"
)

// Window is the most text that one search looks at.
const Window = 4096

// Places are offsets into a window. The kernels rely on their size, and write up to overrun past the last that they find.
type Places [Window + overrun]uint16

const overrun = 32

// Find returns the offsets of c in the first Window bytes of text. They are kept in p.
func (p *Places) Find(text []byte, c byte) []uint16 {
	return p[:p.find(text[:min(len(text), Window)], c)]
}

// IsUTF8 is utf8.Valid, and quicker over ASCII.
func IsUTF8(text []byte) bool { return utf8.Valid(text[passASCII(text):]) }

func (p *Places) findInGo(text []byte, c byte) (count int) {
	for at := 0; ; at, count = at+1, count+1 {
		gap := bytes.IndexByte(text[at:], c)
		if gap < 0 {
			return count
		}
		at += gap
		p[count] = uint16(at)
	}
}
