package analysis

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Result returns the result in which a playable subject or its line ends, as PGN spells it, or "" if play goes on.
func (a *Analysis) Result() string {
	if a.Kind == subject.Puzzle {
		return ResultOf(a.FinalStatus(), a.Final.Turn())
	}
	return ResultOf(a.Status(), a.Turn())
}

// ResultOf is Result for the status of the side to move.
func ResultOf(status rules.Status, turn rules.Color) string {
	switch status {
	case rules.Checkmate:
		return [2]string{rules.White: "0-1", rules.Black: "1-0"}[turn]
	case rules.Stalemate:
		return "1/2-1/2"
	}
	return ""
}
