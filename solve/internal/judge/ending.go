package judge

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// lineEnding holds the result, and a stated win, to a line that the rules end.
var lineEnding = &Check{
	For: subject.Puzzles, Findings: []string{"contradiction"}, Reads: []string{"Result"}, ReadsAny: (*Plan).readsStipulation,
	Applies: (*trial).HasLine,
	Test: func(t *trial) error {
		ending, result := t.endingByRule()
		if ending == "" {
			return nil
		}
		isTry := !t.IsGame() && t.Record.MayBeAnnotated() && t.solverGoesWrong()
		given := t.Record.Result()
		isDecided := given == "1-0" || given == "0-1" || given == drawn
		isTryThatDraws := isTry && result == drawn
		if isDecided && given != result && !isTryThatDraws {
			verdict := analysis.Wrong
			if result == drawn && t.IsGame() { // the clock or an arbiter may have decided it
				verdict = analysis.Doubtful
			}
			t.Find(verdict, "contradiction", "the result is %s, but the line ends %s", given, ending)
		}
		for _, s := range t.Statements() {
			losesIt := result == drawn || s.Solver == t.Final.Turn().String()
			if s.Goal.Wins && losesIt && !isTry {
				t.known.endsInNoWin = true
				t.Find(s.Failure(), "contradiction", "%s, but the line ends %s", s, ending)
			}
		}
		return nil
	},
}

// oppositeResult doubts a win for the other side beside a goal in words that is proved. It may tell of the game that the position is from.
var oppositeResult = &Check{
	For: wholePlayable, Findings: []string{"contradiction"}, Reads: []string{"Result"}, ReadsAny: (*Plan).readsStipulation,
	Applies: func(t *trial) bool { return t.Verdict == analysis.OK && len(t.Statements()) > 0 },
	Test: func(t *trial) error {
		loser := map[string]string{"1-0": "black", "0-1": "white"}[t.Record.Result()]
		for _, s := range t.Statements() {
			isProvedByMate := (s.Goal.ForcesMate || s.Goal.Wins) && t.provesWin(s.Solver)
			isProved := isProvedByMate || s.IsResult() && t.known.hasTestedResult
			if isProved && loser == cmp.Or(s.Solver, t.known.mater, t.Position.Turn().String()) {
				t.Find(analysis.Doubtful, "contradiction", "%s, which holds for %s, but the result is %s", s, loser, t.Record.Result())
				break
			}
		}
		return nil
	},
}

const drawn = "1/2-1/2"

// endingByRule words how the line ends, and gives its result. Both are "" if play goes on.
func (t *trial) endingByRule() (ending, result string) {
	switch {
	case t.FinalStatus() == rules.Checkmate:
		return [2]string{rules.White: "with white mated", rules.Black: "with black mated"}[t.Final.Turn()], t.Result()
	case t.FinalStatus() == rules.Stalemate:
		return "in stalemate", drawn
	case t.Final.InsufficientMaterial():
		return "with too few men to mate", drawn
	case t.Final.FiftyMoves() && !t.IsGame(): // players need not claim these two
		return "in a draw by the fifty-move rule", drawn
	case t.Final.HalfmoveClock() >= leastPliesToRepeat && !t.IsGame() && t.endsInThirdRepetition():
		return "in a threefold repetition", drawn
	}
	return "", ""
}

const leastPliesToRepeat = 8

func (t *trial) endsInThirdRepetition() bool {
	p, last, earlier := *t.Start(), t.Final.Hash(), 0
	for _, m := range t.Played {
		if p.Hash() == last {
			earlier++
		}
		p.Play(m)
	}
	return earlier >= 2
}
