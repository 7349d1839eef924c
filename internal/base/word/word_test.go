package word

import (
	"encoding/binary"
	"math/rand/v2"
	"regexp"
	"testing"
)

// sample returns eight bytes, most of them from favourites.
func sample(random *rand.Rand, favourites string) (text [8]byte, loaded uint64) {
	for i := range text {
		text[i] = favourites[random.IntN(len(favourites))]
		if random.IntN(5) == 0 {
			text[i] = byte(random.Uint32())
		}
	}
	return text, binary.LittleEndian.Uint64(text[:])
}

func TestMasksAgreeWithALoopOverBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		text, loaded := sample(random, "\x00\x1f !/09:`az{\x7f\x80\xa0\xff")
		check := func(name string, got uint64, holds func(byte) bool) {
			var want uint64
			for i, c := range text {
				if holds(c) {
					want |= 0x80 << (8 * i)
				}
			}
			if name == "FirstBelow" { // only the lowest bit is promised
				got, want = got&-got, want&-want
			}
			if got != want {
				t.Fatalf("%s(%q) = %016x, want %016x", name, text, got, want)
			}
		}
		check("Matches", Matches(loaded, text[3]), func(c byte) bool { return c == text[3] })
		check("Outside", Outside(loaded, 'a', 'z'), func(c byte) bool { return c < 'a' || c > 'z' })
		check("NonDigits", NonDigits(loaded), func(c byte) bool { return c < '0' || c > '9' })
		check("FirstBelow", FirstBelow(loaded, ' '), func(c byte) bool { return c < ' ' })
	}
}

func TestLastTwoNumbersAgreesWithARegularExpression(t *testing.T) {
	random, ending := rand.New(rand.NewPCG(2, 2)), regexp.MustCompile(` (\d+) (\d+)$`)
	for range 20_000 {
		text, loaded := sample(random, "  0159")
		var want [2]int
		if m := ending.FindSubmatch(text[:]); m != nil {
			want = [2]int{len(m[2]), len(m[1])}
		}
		if last, before := LastTwoNumbers(loaded); [2]int{last, before} != want {
			t.Fatalf("%q: got %d and %d, want %v", text, last, before, want)
		}
	}
}
