package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// statedGoals tests who is to move, and proves each stated goal that has a search.
// It leaves direct mates to forcedMates, as a record has many more ways to claim one, and only counts their keys.
var statedGoals = &Check{
	For: wholePlayable,
	Findings: []string{
		"contradiction", "not_forced", "wrong_answer", "shorter_mate", "second_solution", "out_of_budget",
	},
	Tests: []string{"stipulation"}, Reads: []string{"solution", "solutions"}, ReadsAny: (*Plan).readsStipulation,
	Applies: func(t *trial) bool { return len(t.Statements()) > 0 },
	Solves:  (*trial).solveGoal,
	Test: func(t *trial) error {
		turn := t.Position.Turn()
		var proved []stipulation.Task
		for _, s := range t.Statements() {
			switch {
			case s.IsAside:
				t.Note("%s, which is not taken for the stipulation", s)
			case s.ToMove != "" && s.ToMove != t.known.movesFirst && !t.saysToMove(turn):
				t.Find(s.Failure(), "contradiction", "%s, but it is %s's move", s, turn)
			case !t.canSearchFor(s) || slices.Contains(proved, s.Task()):
			case !s.Goal.ForcesMate:
				proved = append(proved, s.Task())
				t.proveGoal(s, t.givenSolutions(s.Task()))
			case t.statedSolutions() > 0 && t.provesWin("") && s.Least == s.Most:
				proved = append(proved, s.Task())
				t.countKeys(s)
			}
		}
		return nil
	},
}

// untestedGoals owns up to those that no check has settled. A forced mate proves a win.
var untestedGoals = &Check{
	For: wholePlayable, Findings: []string{"untested"}, ReadsAny: (*Plan).readsStipulation,
	Test: func(t *trial) error {
		for _, s := range t.Statements() {
			switch {
			case !s.IsOtherGoal() || t.canSearchFor(s):
			case s.Goal.Wins && (t.provesWin(s.Solver) || t.known.endsInNoWin):
			case s.IsResult() && t.known.hasTestedResult:
			default:
				t.Find(analysis.Unknown, "untested", "%s, which is not tested: %s", s, t.whyUntested(s))
			}
		}
		isUncounted := t.statedSolutions() > 0 && !t.known.hasCounted && !t.hasAnsweredGoal()
		if isUncounted && t.Verdict == analysis.OK {
			t.Find(analysis.Unknown, "untested", "the number of solutions is not tested, as only those of a goal with one length are counted")
		}
		return nil
	},
}

func (t *trial) whyUntested(s analysis.Statement) string {
	switch {
	case t.hasOtherRules():
		return "only direct, self and help play by the usual rules can be proved"
	case s.IsResult():
		return "without a forced mate, that needs --syzygy or --engine"
	case s.Task().Goal == nil:
		return "it gives no length"
	}
	return "it is " + t.Position.Turn().String() + "'s move"
}

func (p *Plan) readsStipulation(field string) bool {
	return analysis.MayState(field) || column.Reaches(p.options.Stipulation, field)
}

func (t *trial) statesOtherGoal() bool {
	return slices.ContainsFunc(t.Statements(), analysis.Statement.IsOtherGoal)
}

// statesOtherPlay reports whether the sides do not play to win, as in a helpmate.
func (t *trial) statesOtherPlay() bool {
	return slices.ContainsFunc(t.Statements(), func(s analysis.Statement) bool { return s.Goal.ChangesPlay })
}

func (t *trial) hasOtherRules() bool {
	return slices.ContainsFunc(t.Statements(), func(s analysis.Statement) bool { return s.Goal.ChangesRules })
}

func (t *trial) saysToMove(side rules.Color) bool {
	return slices.ContainsFunc(t.Statements(), func(s analysis.Statement) bool { return s.ToMove == side.String() })
}

// statedSolutions returns how many the record says that it has, or 0.
func (t *trial) statedSolutions() (count int) {
	for _, s := range t.Statements() {
		count = max(count, s.Solutions)
	}
	return count
}

// provesWin takes the side that is to win, or "" for either.
func (t *trial) provesWin(side string) bool {
	return t.known.mater != "" && !t.known.hasFlawedMate && (side == "" || side == t.known.mater)
}

func (t *trial) canSearchFor(s analysis.Statement) bool {
	return s.Task().Goal != nil && s.IsFor(t.Position.Turn()) && !t.hasOtherRules()
}
