package filter

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// A function looks at the board. Like a column that is null, it makes its part false for a subject that has none.
type function struct {
	name  string
	check func(argument string) error
	// bind returns what expr calls, which must have the types of its own.
	bind func(board *boardView) any
}

// A boardView is the subject that an Evaluator is at.
type boardView struct{ *analysis.Analysis }

var functions = []function{
	{"at", checkSquare, func(b *boardView) any { return b.at }},
	{"men", checkLetters, func(b *boardView) any { return b.men }},
}

func functionNamed(name string) (function, bool) {
	for _, f := range functions {
		if f.name == name {
			return f, true
		}
	}
	return function{}, false
}

func checkSquare(name string) error {
	if _, rest, ok := square.Cut([]byte(name)); !ok || len(rest) > 0 {
		return fmt.Errorf(`at() takes a square such as "e4", not %q`, name)
	}
	return nil
}

func checkLetters(letters string) error {
	if letters == "" || strings.Trim(letters, "KQRBNPkqrbnp") != "" {
		return fmt.Errorf(`men() takes FEN letters such as "Qq", not %q`, letters)
	}
	return nil
}

// at returns the FEN letter of the man on a square, or "".
func (b *boardView) at(name string) (string, error) {
	place, _, _ := square.Cut([]byte(name))
	if board := b.Squares(); square.On(place, board.Size) && board.At(place) != 0 {
		return string(rune(board.At(place))), checkSquare(name)
	}
	return "", checkSquare(name)
}

// men counts those with any of the letters.
func (b *boardView) men(letters string) (count int, err error) {
	board := b.Squares()
	for i, letter := range []byte(letters) {
		if !slices.Contains([]byte(letters[:i]), letter) {
			count += bytes.Count(board.Men, []byte{letter})
		}
	}
	return count, checkLetters(letters)
}
