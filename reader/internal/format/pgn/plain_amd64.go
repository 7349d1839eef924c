//go:build !purego

package pgn

import (
	"slices"
	"unsafe"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// plainMovetext returns the length of some start of text that has none of gameStops, other
// than in whole comments of one line. It is a shortcut, and need not find all of it.
func plainMovetext(text []byte) (length int) {
	if cpulevel.Current == cpulevel.Portable {
		return plainMovetextInGo(text)
	}
	return plainMovetextAVX2(text, &movetextLanes)
}

//go:noescape
func plainMovetextAVX2(text []byte, t *movetextTables) (length int)

// appendPlainMoves is appendPlainMovesInGo, though it may stop elsewhere.
func appendPlainMoves(line, text []byte, at int) ([]byte, int) {
	const reach = 64 + 16 // of the kernel, from the start of a block
	if cpulevel.Current == cpulevel.Portable || len(text)-at < reach {
		return appendPlainMovesInGo(line, text, at)
	}
	line = slices.Grow(line, len(text)-at)
	written, read := copyMovesAVX2(line[len(line):cap(line)], text[at:len(text)-reach+1], &movetextLanes)
	line, at = line[:len(line)+written], at+read
	if len(text)-at < reach {
		return appendPlainMovesInGo(line, text, at)
	}
	return line, at
}

// copyMovesAVX2 starts blocks only within text, but reads on past it. It writes no further than it reads.
//
//go:noescape
func copyMovesAVX2(room, text []byte, t *movetextTables) (written, read int)

// cut is cutInGo, though it leaves out the tags at the very end of text.
func (p *PlainTags) cut(text []byte, quotes []uint16) (count, length int) {
	const register = 32
	if cpulevel.Current == cpulevel.Portable || len(text) < register {
		return p.cutInGo(text, quotes)
	}
	return plainTagsAVX2(p, text, quotes, &movetextLanes)
}

//go:noescape
func plainTagsAVX2(p *PlainTags, text []byte, quotes []uint16, t *movetextTables) (count, length int)

// movetextTables are the constants of the kernels, each with a byte for every lane. The kernels
// find them by name, load each whole into a register, and index secondInMove by any byte.
type movetextTables struct {
	open, close, newline, dot, zero, nine [32]byte
	// These are sets for VPSHUFB, with each member at the place of its low four bits.
	stops, asides, spaces, tagSigns [32]byte

	secondInMove ascii.Set
}

// Each line compiles only if both lengths are equal.
var (
	_ [256]byte         = [unsafe.Sizeof(movetextTables{}.secondInMove)]byte{}
	_ [10*32 + 256]byte = [unsafe.Sizeof(movetextTables{})]byte{}
)

var movetextLanes = func() (t movetextTables) {
	set := func(members string) (lanes [32]byte) {
		lanes[0], lanes[16] = 1, 1 // or a zero byte would find itself
		for _, c := range []byte(members) {
			lanes[c%16], lanes[c%16+16] = c, c
		}
		return lanes
	}
	for i := range 32 {
		t.open[i], t.close[i], t.newline[i], t.dot[i], t.zero[i], t.nine[i] = '{', '}', '\n', '.', '0', 9
	}
	t.stops, t.asides, t.spaces = set(";()*-/"), set(";()%$"), set(" \t\n\v\f\r")
	t.tagSigns = set("[]\n")
	t.secondInMove = secondInMove
	return t
}()
