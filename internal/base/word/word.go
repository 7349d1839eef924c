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

// Within sets the top bit of each byte of ASCII text that is from low to high. The other bits mean nothing.
func Within(text uint64, low, high byte) uint64 {
	return (text + uint64(0x80-low)*Ones) ^ (text + uint64(0x7f-high)*Ones)
}

// NonDigits sets the top bit of each byte of text that is no digit.
func NonDigits(text uint64) uint64 {
	text ^= '0' * Ones
	return (text&^highs + (0x80-10)*Ones | text) & highs
}

// LastTwoNumbers returns the digits in each of two numbers that end text, each after a space. Both are 0 if it does not end so.
func LastTwoNumbers(text uint64) (last, before int) {
	const gatherHighs = 0x0002040810204081
	e := &endings[NonDigits(text)*gatherHighs>>56]
	if (text^' '*Ones)&e.gaps != 0 {
		return 0, 0
	}
	return int(e.last), int(e.before)
}

// An ending is the lengths of two numbers that end a word, and the bytes before each.
type ending struct {
	gaps         uint64
	last, before uint8
}

// endings is indexed by a bit for each byte that is no digit.
var endings = func() (table [256]ending) {
	for others := range table {
		last := bits.LeadingZeros8(uint8(others))
		before := bits.LeadingZeros8(uint8(others << (last + 1)))
		if last > 0 && before > 0 && before < 8 {
			table[others] = ending{0xff<<(56-8*last) | 0xff<<(48-8*(last+before)), uint8(last), uint8(before)}
		}
	}
	return table
}()
