package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// statedGoals tests who is to move, and proves each stated goal that has a search.
// It leaves direct mates to forcedMates, as a record has many more ways to claim one.
var statedGoals = &Check{
	For: wholePlayable, Findings: []string{"contradiction", "not_forced", "wrong_answer", "out_of_budget"},
	Tests: []string{"stipulation"}, ReadsAny: (*Plan).readsStipulation,
	Applies: func(t *trial) bool { return len(t.stipulations()) > 0 },
	Test: func(t *trial) error {
		turn := t.Position.Turn()
		for _, s := range t.stipulations() {
			switch {
			case s.IsAside:
				t.Note("%s, which is not taken for the stipulation", s)
			case s.ToMove != "" && s.ToMove != t.known.movesFirst && !t.saysToMove(turn):
				t.Find(s.failure(), "contradiction", "%s, but it is %s's move", s, turn)
			case t.canSearchFor(s):
				t.proveGoal(s)
			}
		}
		return nil
	},
}

// untestedGoals owns up to those that no check has settled. A forced mate proves a win.
var untestedGoals = &Check{
	For: wholePlayable, Findings: []string{"untested"}, ReadsAny: (*Plan).readsStipulation,
	Test: func(t *trial) error {
		for _, s := range t.stipulations() {
			switch {
			case !s.isOtherGoal() || t.canSearchFor(s):
			case s.Goal.Wins && (t.provesWin(s.Solver) || t.known.endsInNoWin):
			case s.isResult() && t.known.hasTestedResult:
			default:
				t.Find(analysis.Unknown, "untested", "%s, which is left out: only a mate against any defence can be proved", s)
			}
		}
		return nil
	},
}

// isResult reports whether it asks for a win or a draw.
func (s statement) isResult() bool { return s.Goal == stipulation.Win || s.Goal == stipulation.Draw }

// isOtherGoal reports whether it asks for something, and that is no direct mate.
func (s statement) isOtherGoal() bool { return s.Goal != stipulation.NoGoal && !s.Goal.ForcesMate }

func (t *trial) statesOtherGoal() bool {
	return slices.ContainsFunc(t.stipulations(), statement.isOtherGoal)
}

// statesOtherPlay reports whether the sides do not play to win, as in a helpmate.
func (t *trial) statesOtherPlay() bool {
	return slices.ContainsFunc(t.stipulations(), func(s statement) bool { return s.Goal.ChangesPlay })
}

// provesWin takes the side that is to win, or "" for either.
func (t *trial) provesWin(side string) bool {
	return t.known.mater != "" && !t.known.hasFlawedMate && (side == "" || side == t.known.mater)
}

func (t *trial) canSearchFor(s statement) bool {
	hasLength := 0 < s.Least && s.Least <= mate.MaxMoves
	solverMoves := s.Solver == "" || s.Solver == t.Position.Turn().String()
	hasOtherRules := slices.ContainsFunc(t.stipulations(), func(s statement) bool { return s.Goal.ChangesRules })
	return s.isOtherGoal() && s.Goal.Search != nil && hasLength && solverMoves && !hasOtherRules
}

// proveGoal also holds the record's line to it: that starts with a key, and if it is of full length, ends in the goal.
func (t *trial) proveGoal(s statement) {
	p := &t.Position
	proof := s.Goal.Search(stipulation.Problem{Position: p, Moves: s.Least, Nodes: t.Options.Nodes, Mates: t.NewSearch()})
	hasAllMoves := (len(t.Line())+1)/2 >= s.Least
	switch {
	case proof.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "%s, which is not settled within --nodes", s)
	case proof.Outcome == mate.None:
		t.Find(s.failure(), "not_forced", "%s, but there is no such %s", s, s.Goal.Name)
	case t.HasLine() && !slices.Contains(proof.Keys, t.Line()[0]):
		t.Find(s.failure(), "wrong_answer", "%s is no key; the %s is by %s",
			numbered(p, t.Line()[0]), s.Goal.Name, sanSeries(p, proof.Keys, "or"))
	case t.HasLine() && hasAllMoves && !s.Goal.Check(&t.Final, p.Turn()):
		t.Find(s.failure(), "contradiction", "%s, but the line ends in no %s", s, s.Goal.Name)
	default:
		t.Pass()
		t.Note("%s in %d by %s", s.Goal.Name, proof.Moves, sanSeries(p, proof.Keys, "or"))
	}
}
