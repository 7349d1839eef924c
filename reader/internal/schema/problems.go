package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// isHelpOrSelf reports whether a cell starts with a stipulation such as h#2, s=3 or "Helpmate in 2".
func isHelpOrSelf(cell []byte) bool {
	const shortest = len("h#2")
	if len(cell) < shortest {
		return false
	}
	isSigned := bytes.IndexByte([]byte("hHsS"), cell[0]) >= 0 && (cell[1] == '#' || cell[1] == '=') && ascii.IsDigit(cell[2])
	first, _ := ascii.CutWord(cell)
	return isSigned || slices.ContainsFunc(helpAndSelfWords, func(word string) bool { return ascii.IsWord(first, word) })
}

var helpAndSelfWords = []string{"helpmate", "selfmate", "helpstalemate", "selfstalemate"}

// statesEvenPlay reports whether some row has such a stipulation. Its solution has an even length without any setup move.
func (a *assigner) statesEvenPlay() bool {
	return slices.ContainsFunc(a.rows, func(row [][]byte) bool { return slices.ContainsFunc(row, isHelpOrSelf) })
}
