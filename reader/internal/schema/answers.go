package schema

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// An answer is a key that is no input, if it stands beside the other that is named.
type answer struct{ name, beside string }

// answerNames are what others call columns that look like moves, but are no line. A schema may name more.
var answerNames = []string{"bm", "am", "lastmove", "eco", "enpassant", "ep"}

// MayBeAnswer reports whether a column of that name is no line in some file, though it may look like moves.
func (c *Choices) MayBeAnswer(name []byte) bool {
	isNamed := func(a answer) bool { return ascii.IsWord(name, a.name) }
	return c.isAnswerAnywhere(name) || IsCopy(name) || slices.ContainsFunc(answersOf(schemas), isNamed)
}

// answersOf returns those of some schemas, and ours.
func answersOf(some []*schema) []answer {
	answers := slices.Clip(ourAnswers)
	for _, s := range some {
		answers = append(answers, s.answers...)
	}
	return answers
}

func (c *Choices) isAnswerAnywhere(name []byte) bool {
	return c.isClaimed(name) || isAmong(name, answerNames...)
}

func (c *Choices) isClaimed(name []byte) bool {
	return slices.ContainsFunc(c.Answers, func(chosen string) bool { return strings.EqualFold(string(name), chosen) })
}

// isGraded reports whether a column holds the replies, which must never set their own question.
func (c *Choices) isGraded(name []byte) bool {
	return c.HasReplies && (c.isClaimed(name) || isAmong(name, "reply"))
}

// isAnswer reports whether a column is no input, or does not belong with the position.
func (a *assigner) isAnswer(i int) bool {
	name, parent := a.Names[i], a.meaning[i].Parent
	isListed := slices.ContainsFunc(answersOf(a.schemas), func(known answer) bool {
		return ascii.IsWord(name, known.name) && (known.beside == "" || hasName(a.Names, known.beside))
	})
	if isListed || a.isAnswerAnywhere(name) {
		return true
	}
	isInObject := parent != "" && hasName(a.Names, parent)
	isElsewhere := isInObject && a.Has(FEN) && parent != a.parentOf(FEN)
	// Our own src.Moves starts from src.FEN, and not from the fen beside it.
	return isElsewhere || IsCopy(name) != IsCopy(a.NameOf(FEN))
}

func hasName(names [][]byte, wanted string) bool {
	return slices.ContainsFunc(names, func(name []byte) bool { return string(name) == wanted })
}
