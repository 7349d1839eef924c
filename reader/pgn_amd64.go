//go:build !purego

package reader

import "github.com/puzzlemill/puzzlemill/internal/cpulevel"

// plainMovetext returns the length of some start of text that has none of gameStops, other
// than in whole comments of one line. It is a shortcut, and need not find all of it.
func plainMovetext(text []byte) (length int) {
	if cpulevel.Current == cpulevel.Portable {
		return 0
	}
	return plainMovetextAVX2(text, &movetextLanes)
}

//go:noescape
func plainMovetextAVX2(text []byte, t *movetextTables) (length int)

// movetextTables are the constants of the kernels, each with a byte for every lane.
type movetextTables struct {
	open, close, newline [32]byte
	stops                [32]byte // the other gameStops that are ASCII, by their low four bits
}

var movetextLanes = func() (t movetextTables) {
	for i := range 32 {
		t.open[i], t.close[i], t.newline[i] = '{', '}', '\n'
		t.stops[i] = "\x01\x00\x00\x00\x00\x00\x00\x00()*;\x00-\x00/"[i%16]
	}
	return t
}()
