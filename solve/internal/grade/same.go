package grade

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The ways in which an answer can mean what a cell does.

func sameText(_ *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
	return bytes.EqualFold(theirs, ours.Text)
}

func sameStatus(a *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
	return sameText(a, ours, theirs) || strings.EqualFold(string(theirs), "mate") && string(ours.Text) == rules.Checkmate.String()
}

func sameNumber(_ *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
	n, ok := number.Signed(theirs)
	return ok && int64(n) == ours.Int
}

func sameTruth(_ *analysis.Analysis, ours *cell.Cell, theirs []byte) bool {
	return slices.Contains([2][]string{{"false", "no", "0", "f"}, {"true", "yes", "1", "t"}}[ours.Int], strings.ToLower(string(theirs)))
}
