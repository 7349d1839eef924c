//go:build !amd64 || purego

package report

import "github.com/puzzlemill/puzzlemill/solve"

func appendUsualCells(dst []byte, cells []solve.Cell, _ byte) ([]byte, []solve.Cell) {
	return dst, cells
}
