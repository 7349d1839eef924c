// Package word looks at eight bytes of text at once, loaded as a little-endian integer, without a branch.
package word

import "math/bits"

// Ones times a byte is that byte in each place.
const Ones = 0x0101010101010101

const highs = Ones << 7

// Matches sets the top bit of each byte of text that equals c.
func Matches(text uint64, c byte) uint64 {
	text ^= uint64(c) * Ones
	return ^(text&^highs + ^uint64(highs) | text) & highs
}

// FirstBelow sets the top bit of the first byte of text that is below limit, which is ASCII. Later bits mean nothing.
func FirstBelow(text uint64, limit byte) uint64 { return (text - uint64(limit)*Ones) &^ text & highs }

// Outside sets the top bit of each byte of text that is not from low to high, which are ASCII.
func Outside(text uint64, low, high byte) uint64 {
	ascii := text &^ highs
	return (ascii + uint64(0x7f-high)*Ones | ^(ascii + uint64(0x80-low)*Ones) | text) & highs
}

// NonDigits sets the top bit of each byte of text that is no digit.
func NonDigits(text uint64) uint64 {
	text ^= '0' * Ones
	return (text&^highs + (0x80-10)*Ones | text) & highs
}

// LastTwoNumbers returns the digits in each of two numbers that end text, each after a space. Both are 0 if it does not end so.
func LastTwoNumbers(text uint64) (last, before int) {
	text = bits.ReverseBytes64(text)
	others := NonDigits(text)
	earlier := others & (others - 1)
	gaps := (others ^ earlier&(earlier-1)) >> 7 * 0xff
	last = bits.TrailingZeros64(others) / 8
	before = bits.TrailingZeros64(earlier)/8 - last - 1
	if earlier == 0 || last == 0 || before == 0 || (text^' '*Ones)&gaps != 0 {
		return 0, 0
	}
	return last, before
}
