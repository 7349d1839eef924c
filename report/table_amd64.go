//go:build !purego

package report

import (
	"unsafe"

	"github.com/puzzlemill/puzzlemill/solve"
)

// writeUsualCells is a shortcut for appendRow, through the first cells that are short and need no escaping, as far as dst has room.
// It writes them past the end of dst, with a delimiter after each. It needs AVX2.
func writeUsualCells(dst []byte, cells []solve.Cell, delimiter byte) (count, length int) {
	return writeCellsAVX2(dst, cells, delimiter, &wordLanes)
}

// writeCellsAVX2 may read all the capacity of a cell's text, and write all that of dst.
//
//go:noescape
func writeCellsAVX2(dst []byte, cells []solve.Cell, delimiter byte, t *wordTables) (count, length int)

// What the kernel knows of a Cell, which the assembler cannot see in another package.
const (
	cellTypeAt, cellPlainAt, cellIntAt, cellTextAt = 0, 1, 8, 16
	cellSize                                       = 40
	intCell, firstTextual                          = 1, 3 // Null is below the former, and Bool between the two
)

// Each line compiles only if both lengths are equal.
var (
	_ [cellTypeAt]byte   = [unsafe.Offsetof(solve.Cell{}.Type)]byte{}
	_ [cellPlainAt]byte  = [unsafe.Offsetof(solve.Cell{}.Plain)]byte{}
	_ [cellIntAt]byte    = [unsafe.Offsetof(solve.Cell{}.Int)]byte{}
	_ [cellTextAt]byte   = [unsafe.Offsetof(solve.Cell{}.Text)]byte{}
	_ [cellSize]byte     = [unsafe.Sizeof(solve.Cell{})]byte{}
	_ [intCell]byte      = [solve.Int]byte{}
	_ [intCell + 1]byte  = [solve.Bool]byte{}
	_ [firstTextual]byte = [solve.Text]byte{}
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
