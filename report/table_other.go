//go:build !amd64 || purego

package report

import "github.com/puzzlemill/puzzlemill/solve"

func writeUsualCells([]byte, []solve.Cell, byte) (count, length int) { return 0, 0 }
