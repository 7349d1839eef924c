package schema

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// A Place says which position of a record's moves is in question.
type Place uint8

// The places.
const (
	AsRead       Place = iota // where the line starts, after any moves that lead there
	AtEnd                     // where the line ends
	AtEndOfGames              // the same, but only of a game from the initial position
	AtStart                   // where the moves that lead to the line start, as they are a part of it
)

const aboutPlace = "in question"

// askingNames are those of the fields that verify grades as answers about a position, as it does ourQuestions.
var askingNames = []string{"answer", "reply", "bm", "am"}

// findAnswer notes a column that asks about the end of the game beside it.
func (a *assigner) findAnswer() {
	if a.AsksPosition == No || slices.ContainsFunc(a.schemas, func(s *schema) bool { return s.areGames }) {
		return
	}
	for i, name := range a.Names {
		isOurQuestion := slices.Contains(ourQuestions, string(name)) && a.holds(i, isNotOfInitialPosition)
		hasAskingName := a.meaning[i].Role == None && isAmong(name, askingNames...) && !IsCopy(name)
		if isOurQuestion || hasAskingName {
			a.askedBy = name
		}
	}
}

// isNotOfInitialPosition tells an answer from what we write for a game, whose first position has 20 moves and no mate.
func isNotOfInitialPosition(cell []byte) bool {
	return !slices.Contains([]string{"20", "none", "unknown"}, string(cell)) && movetext.Count(cell) != 20
}

// isAskedAtEnd reports whether a position that a game leads to is the one in question.
func (a *assigner) isAskedAtEnd() bool {
	return a.AtEnd == Open && (a.askedBy != nil || a.AsksPosition == Yes)
}

// SettlePlace also adds that guess to the notes, unless the place is the usual one.
func (r *Roles) SettlePlace(c *Choices) Place {
	const byFlag = "--at says so"
	mayBeGames := !r.Has(Lead) && (!r.Has(FEN) || r.HasOptionalStart())
	switch {
	case c.AtEnd == No && r.hasGuessedLead:
		r.Guess(aboutPlace, "start", byFlag)
		return AtStart
	case c.AtEnd == No:
		r.Guess(aboutPlace, "start", byFlag)
	case r.hasGuessedLead:
		r.Guess(aboutPlace, "end", "a second line goes on from the game")
	case c.AtEnd == Yes:
		r.Guess(aboutPlace, "end", byFlag)
		return AtEnd
	case mayBeGames && c.AsksPosition == Yes:
		r.Guess(aboutPlace, "end of a game", "an answer about a position is to be graded")
		return AtEndOfGames
	case mayBeGames && r.askedBy != nil && r.Has(Moves, Input):
		r.Guess(aboutPlace, "end of a game", fmt.Sprintf("%q stands beside the moves", r.askedBy))
		return AtEndOfGames
	}
	return AsRead
}
