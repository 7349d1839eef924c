//go:build !purego

package report

import (
	"unsafe"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/solve"
)

// appendUsualCells is a shortcut for appendRow, through the first cells that are short and need no escaping, as far as dst has room.
// It appends a delimiter after each, and returns the other cells.
func appendUsualCells(dst []byte, cells []solve.Cell, delimiter byte) ([]byte, []solve.Cell) {
	if cpulevel.Current == cpulevel.Portable {
		return dst, cells
	}
	count, length := writeCellsAVX2(dst[len(dst):cap(dst)], cells, delimiter, &wordLanes)
	return dst[:len(dst)+length], cells[count:]
}

// writeCellsAVX2 may read all the capacity of a cell's text, and write all of room.
//
//go:noescape
func writeCellsAVX2(room []byte, cells []solve.Cell, delimiter byte, t *wordTables) (count, length int)

// What the kernel needs to know of a Cell.
const (
	cellSize     = unsafe.Sizeof(solve.Cell{})
	cellTypeAt   = unsafe.Offsetof(solve.Cell{}.Type)
	cellPlainAt  = unsafe.Offsetof(solve.Cell{}.Plain)
	cellIntAt    = unsafe.Offsetof(solve.Cell{}.Int)
	cellTextAt   = unsafe.Offsetof(solve.Cell{}.Text)
	intCell      = solve.Int
	firstTextual = solve.Text // the types before it are Null, Int and Bool, in that order
)

// Each line compiles only if both lengths are equal.
var (
	_ [1]byte = [unsafe.Sizeof(solve.Cell{}.Type)]byte{}
	_ [3]byte = [solve.Text]byte{}
	_ [2]byte = [solve.Bool]byte{}
	_ [1]byte = [solve.Int]byte{}
)

// wordTables are the Nibbles of wordBytes, and the mask of a nibble in every lane.
type wordTables struct{ high, low, nibble [32]byte }

var wordLanes = func() (t wordTables) {
	t.high, t.low = wordBytes.Nibbles()
	for i := range t.nibble {
		t.nibble[i] = 15
	}
	return t
}()
