package analysis

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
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

// resultWords ends with the one for a game that goes on.
var resultWords = [...][]byte{[]byte("1-0"), []byte("0-1"), []byte("1/2-1/2"), []byte("*")}

// ResultTag returns the Result tag of the subject as a game, and the mark that ends its moves. What the input says outweighs what the line ends in.
func (a *Analysis) ResultTag(given []byte, withLine bool) (tag []byte, mark string) {
	mark = movetext.Result(given)
	if withLine && !a.IsLaterPly() && (mark == "" || mark == "*") {
		mark = cmp.Or(a.Record.Result(), mark)
	}
	if withLine && (mark == "" || mark == "*" && !a.Record.FromPGN()) {
		mark = a.Result()
	}
	i := slices.IndexFunc(resultWords[:], func(word []byte) bool { return string(word) == mark })
	if i < 0 {
		i, mark = len(resultWords)-1, "*"
	}
	if len(given) > 1 && a.Record.FromPGN() && movetext.Result(given) == "" { // such as a forfeit
		return given, mark
	}
	return resultWords[i], mark
}
