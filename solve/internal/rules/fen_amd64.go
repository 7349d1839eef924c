//go:build !purego

package rules

import (
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// setUsualFEN reads a whole FEN if it is good and has nothing rare in it. Failing that, it
// returns the length of a good board field that it has read with White to move, or 0.
func (p *Position) setUsualFEN(fen []byte, chess960 bool) (length int, whole bool) {
	if cpulevel.Current == cpulevel.Portable {
		return 0, false
	}
	return readFENAVX2(p, fen, chess960, &fenLanes)
}

//go:noescape
func readFENAVX2(p *Position, fen []byte, chess960 bool, t *fenTables) (length int, whole bool)

// fenTables are the constants of readFENAVX2.
type fenTables struct {
	space, slash, zero, one, nine, upperCase, allOnes byteLanes

	slotBase, letters byteLanes    // a man's upper-case letter less the base is its slot
	planes            [3]byteLanes // by slot: all ones where the man's code has each of its bits
	fileBits          byteLanes
	eight             fourLanes
	selectPlane       [4][8]uint32
	minors, majors    [3]fourLanes // all ones where a role's code lacks each bit
	placeValues       byteLanes
	pairValues        [8]uint16
	leastCounters     [4]uint32
	counters          [256]counterPlaces // by which of a FEN's last eight bytes are no digits
}

// counterPlaces say where the two numbers at the end of a FEN are. Both lengths are 0 if they are not usual.
// The kernel relies on their size: see counterPlacesShift.
type counterPlaces struct {
	digits       [8]byte // a shuffle that gives each number four places
	last, length uint32  // the bytes of the last number, and of both, with the space between
}

var fenLanes = func() (t fenTables) {
	t.space, t.slash, t.zero, t.one, t.nine = repeated(" "), repeated("/"), repeated("0"), repeated("1"), repeated("\x09")
	t.upperCase, t.allOnes, t.slotBase = repeated("\xdf"), repeated("\xff"), repeated("C")
	t.fileBits, t.eight = repeated("\x01\x02\x04\x08\x10\x20\x40\x80\x00\x00\x00\x00\x00\x00\x00\x00"), fourLanes{8, 8, 8, 8}
	t.placeValues, t.pairValues, t.leastCounters = repeated("\x0a\x01"), [8]uint16{100, 1, 100, 1}, [4]uint32{0, 1}
	for plane := range t.selectPlane {
		for i := range 8 {
			t.selectPlane[plane][i] = uint32(plane + i%2*4)
		}
	}
	for role := Pawn; role <= King; role++ {
		slot, code := max(role.Letter(), 'C')-'C', role+1
		t.letters[slot], t.letters[slot+16] = role.Letter(), role.Letter()
		for plane := range t.planes {
			switch {
			case code>>plane&1 != 0:
				t.planes[plane][slot], t.planes[plane][slot+16] = 0xff, 0xff
			case role < Queen:
				t.minors[plane][role] = Everywhere
			default:
				t.majors[plane][role-Queen] = Everywhere
			}
		}
	}
	for others := range t.counters {
		t.counters[others] = placeCounters(uint8(others))
	}
	return t
}()

func placeCounters(others uint8) (places counterPlaces) {
	last := bits.LeadingZeros8(others)
	first := bits.LeadingZeros8(others << (last + 1))
	if min(first, last) == 0 || max(first, last) > 3 {
		return places
	}
	const nothing = 0x80
	places.digits = [8]byte{nothing, nothing, nothing, nothing, nothing, nothing, nothing, nothing}
	places.last, places.length = uint32(last), uint32(first+1+last)
	for i := range first {
		places.digits[3-i] = byte(6 - last - i)
	}
	for i := range last {
		places.digits[7-i] = byte(7 - i)
	}
	return places
}
