package analysis

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Result returns the result in which a playable subject or its line ends, as PGN spells it, or "" if play goes on.
func (a *Analysis) Result() string {
	var status rules.Status
	turn := a.Turn()
	if a.Kind == subject.Puzzle {
		status, turn = a.FinalStatus(), a.Final.Turn()
	} else {
		status = a.Status()
	}
	switch status {
	case rules.Checkmate:
		return [2]string{rules.White: "0-1", rules.Black: "1-0"}[turn]
	case rules.Stalemate:
		return "1/2-1/2"
	}
	return ""
}
