//go:build !purego

package bytescan

import (
	"unsafe"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// placeSize is that of the words that the kernels write.
const placeSize = 2

// Each line compiles only if both lengths are equal. The most that a kernel stores at once is a register of 64 bytes.
var (
	_ [placeSize]byte = [unsafe.Sizeof(Places{}[0])]byte{}
	_ [64]byte        = [unsafe.Sizeof(Places{}) - Window*placeSize]byte{}
)

func (p *Places) find(text []byte, c byte) int {
	switch {
	case cpulevel.Current == cpulevel.AVX512:
		return findAVX512(p, text, c, &laneNumbers)
	case cpulevel.Current == cpulevel.AVX2 && len(text) >= 32:
		return findAVX2(p, text, c)
	}
	return p.findInGo(text, c)
}

var laneNumbers = func() (numbers [64]byte) {
	for i := range numbers {
		numbers[i] = byte(i)
	}
	return numbers
}()

//go:noescape
func findAVX512(p *Places, text []byte, c byte, lanes *[64]byte) int

// findAVX2 needs 32 bytes of text.
//
//go:noescape
func findAVX2(p *Places, text []byte, c byte) int

// passASCII returns the length of some start of text that is all ASCII.
func passASCII(text []byte) (length int) {
	if cpulevel.Current == cpulevel.Portable {
		return 0
	}
	return passASCIIAVX2(text)
}

//go:noescape
func passASCIIAVX2(text []byte) (length int)
