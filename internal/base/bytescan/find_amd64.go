//go:build !purego

package bytescan

import "github.com/puzzlemill/puzzlemill/internal/base/cpulevel"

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
