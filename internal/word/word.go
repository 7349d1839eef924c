// Package word looks at eight bytes of text at once, loaded as a little-endian integer, without a branch.
package word

import "math/bits"

const (
	ones  = 0x0101010101010101
	highs = ones << 7
)

// Matches sets the top bit of each byte of text that equals c.
func Matches(text uint64, c byte) uint64 {
	text ^= uint64(c) * ones
	return ^(text&^highs + ^uint64(highs) | text) & highs
}

// LastTwoNumbers returns the digits in each of two numbers that end text, each after a space. Both are 0 if it does not end so.
func LastTwoNumbers(text uint64) (last, before int) {
	text ^= '0' * ones
	others := (text&^highs + (0x80-10)*ones | text) & highs
	last = bits.LeadingZeros64(others) / 8
	shift := (8*last + 8) & 63
	before = bits.LeadingZeros64(others<<shift) / 8
	const space = ' ' ^ '0'
	if last == 0 || before == 0 || last+before > 6 || text<<(8*last&63)>>56 != space || text<<shift<<(8*before&63)>>56 != space {
		return 0, 0
	}
	return last, before
}
