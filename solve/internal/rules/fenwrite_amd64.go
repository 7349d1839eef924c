//go:build !purego

package rules

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// AppendBoard appends the FEN's first field to dst.
func (p *Position) AppendBoard(dst []byte) []byte {
	if cpulevel.Current == cpulevel.Portable {
		return p.appendBoardInGo(dst)
	}
	dst = slices.Grow(dst, len(boardText{}))
	room := (*boardText)(dst[len(dst):cap(dst)])
	return dst[:len(dst)+writeBoardAVX2(room, p, &boardLanes)]
}

// boardText has room for the longest board, and for the whole register that the last rank is stored from.
type boardText [7*9 + 16]byte

//go:noescape
func writeBoardAVX2(dst *boardText, p *Position, t *boardTables) (length int)

// boardTables are the constants of writeBoardAVX2.
type boardTables struct {
	spread   [2]byteLanes // shuffles that give each square its rank's byte, for four ranks each
	fileBits byteLanes
	letters  byteLanes // by 1 + the role, and 8 more for Black
	literal  byteLanes
	// ranks has a shuffle for each set of occupied files, whose last byte is the length of the text. Any
	// other byte is the file of a man, or a digit or the slash with the top bit set, which shuffles in nothing.
	ranks [256][1 << rankShuffleShift]byte
}

// A rank's shuffle fills one 16-byte register.
const (
	rankShuffleShift = 4
	rankLengthAt     = 1<<rankShuffleShift - 1
)

var boardLanes = func() (t boardTables) {
	const literal = 0x80
	t.fileBits, t.letters, t.literal = repeated("\x01\x02\x04\x08\x10\x20\x40\x80"), repeated("?PNBRQK??pnbrqk?"), repeated("\x80")
	for sq := range 64 {
		t.spread[sq/32][sq%32] = byte(sq / 8)
	}
	for occupied := range t.ranks {
		text := t.ranks[occupied][:0]
		for file := range 8 {
			switch {
			case occupied>>file&1 != 0:
				text = append(text, byte(file))
			case file == 0 || occupied>>(file-1)&1 != 0:
				text = append(text, literal|'1')
			default:
				text[len(text)-1]++
			}
		}
		t.ranks[occupied][rankLengthAt] = byte(len(append(text, literal|'/')))
	}
	return t
}()
