package column

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The ways in which an answer can mean what a cell does.

func sameText(_ *analysis.Analysis, ours *Cell, theirs []byte) bool {
	return bytes.EqualFold(theirs, ours.Text)
}

func sameStatus(a *analysis.Analysis, ours *Cell, theirs []byte) bool {
	return sameText(a, ours, theirs) || strings.EqualFold(string(theirs), "mate") && string(ours.Text) == rules.Checkmate.String()
}

func sameNumber(_ *analysis.Analysis, ours *Cell, theirs []byte) bool {
	digits, isNegative := bytes.CutPrefix(bytes.TrimPrefix(theirs, []byte{'+'}), []byte{'-'})
	n, ok := number.Whole(digits)
	if isNegative {
		n = -n
	}
	return ok && int64(n) == ours.Int
}

func sameTruth(_ *analysis.Analysis, ours *Cell, theirs []byte) bool {
	return slices.Contains([2][]string{{"false", "no", "0", "f"}, {"true", "yes", "1", "t"}}[ours.Int], strings.ToLower(string(theirs)))
}

// sameItems ignores order and letter case.
func sameItems(_ *analysis.Analysis, ours *Cell, theirs []byte) bool {
	return slices.Equal(sortedItems(ours.Text, 0), sortedItems(theirs, 0))
}

// sameMen is sameItems for men such as Re3, whose squares alone will do.
func sameMen(a *analysis.Analysis, ours *Cell, theirs []byte) bool {
	return sameItems(a, ours, theirs) || slices.Equal(sortedItems(ours.Text, 1), sortedItems(theirs, 0))
}

// sameLegalMoves takes any notation, where there are bitboards to read it with.
func sameLegalMoves(a *analysis.Analysis, ours *Cell, theirs []byte) bool {
	if !a.Kind.Playable() {
		return sameItems(a, ours, theirs)
	}
	return areTheMoves(a, theirs, a.Moves())
}

func areTheMoves(a *analysis.Analysis, theirs []byte, ours []rules.Move) bool {
	moves, illegal := a.Position.ParseMoves(theirs)
	return illegal == nil && slices.Equal(slices.Sorted(slices.Values(moves)), slices.Sorted(slices.Values(ours)))
}

// sortedItems returns a list's items in lower case, each without its first skip bytes.
func sortedItems(text []byte, skip int) (sorted []string) {
	for item := range list.Words(bytes.ToLower(text)) {
		sorted = append(sorted, string(item[skip:]))
	}
	slices.Sort(sorted)
	return sorted
}
