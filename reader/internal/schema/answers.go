package schema

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// answerNames are what others call columns that look like moves, but are no line. A schema may name more.
var answerNames = []string{"bm", "am", "lastmove", "eco", "enpassant", "ep"}

// MayBeAnswer reports whether a column of that name is no line in some file, though it may look like moves.
func (c *Choices) MayBeAnswer(name []byte) bool {
	return c.isAnswerAnywhere(name) || IsCopy(name) || slices.ContainsFunc(schemas, func(s *schema) bool {
		return slices.ContainsFunc(s.answers, func(a answer) bool { return ascii.IsWord(name, a.name) })
	})
}

func (c *Choices) isAnswerAnywhere(name []byte) bool {
	isChosen := slices.ContainsFunc(c.Answers, func(chosen string) bool { return strings.EqualFold(string(name), chosen) })
	return isChosen || isAmong(name, answerNames...)
}

// isAnswer reports whether a column is no input, or does not belong with the position.
func (a *assigner) isAnswer(i int) bool {
	name, parent := a.Names[i], a.meaning[i].Parent
	if a.isAnswerAnywhere(name) || slices.ContainsFunc(a.schemas, func(s *schema) bool { return s.hasAnswer(name, a.Names) }) {
		return true
	}
	isInObject := parent != "" && hasName(a.Names, parent)
	isElsewhere := isInObject && a.Has(FEN) && parent != a.parentOf(FEN)
	// Our own src.Moves starts from src.FEN, and not from the fen beside it.
	return isElsewhere || IsCopy(name) != IsCopy(a.NameOf(FEN))
}
