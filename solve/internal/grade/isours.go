package grade

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// The tests for Kind.isOurs. Where an empty field passes, it answers that there is nothing.

// isNoNumber tells the side to move from the move's number.
func isNoNumber(text []byte) bool {
	_, isNumber := number.Whole(bare(text))
	return !isNumber
}

// isNoTruth tells a reason for a draw from whether a game was drawn.
func isNoTruth(text []byte) bool {
	return isNoNumber(text) && !slices.Contains([]string{"true", "false", "yes", "no"}, strings.ToLower(string(bare(text))))
}

// isCount tells a number of moves or men from a list of them.
func isCount(text []byte) bool {
	text = bare(text)
	_, isNumber := number.Whole(bytes.TrimLeft(text, "+-"))
	return isNumber || len(text) == 0
}

// isNoFileName tells a knight's path from a picture's.
func isNoFileName(text []byte) bool { return !bytes.ContainsAny(bare(text), `/\.`) }

func has(sign string) func([]byte) bool {
	return func(text []byte) bool { return bytes.Contains(text, []byte(sign)) || string(text) == "[]" }
}

func never([]byte) bool { return false }

// isUCIList tells moves from a count or a description of them, by the first word.
func isUCIList(text []byte) bool {
	for word := range list.Words(text) {
		_, rest, hasFrom := square.Cut(word)
		_, _, hasTo := square.Cut(rest)
		return hasFrom && hasTo && word[0] >= 'a' && rest[0] != 'x'
	}
	return string(text) == "[]"
}
