package judge

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// goalFindings are those that another goal, or none, might not have given.
var goalFindings = []string{"not_forced", "shorter_mate", "second_solution", "wrong_length", "wrong_result", "contradiction"}

// noteGuesses names what was guessed of a record that has a fault, and the flag that settles it.
func (t *trial) noteGuesses() {
	hasFault := t.Verdict == analysis.Wrong || t.Verdict == analysis.Doubtful
	if !hasFault || t.program != nil || !t.Kind.Playable() {
		return
	}
	if slices.ContainsFunc(t.Findings, func(finding string) bool { return slices.Contains(goalFindings, finding) }) {
		t.noteWords()
	}
	isOfTheDump := len(t.field("PuzzleId")) > 0
	if t.Record.SetupMove && t.Record.MustBeEven && !isOfTheDump {
		t.Note("the first move is guessed to be the opponent's; if it is the solver's, give --setup-move no")
	}
}

// noteWords passes over a field that is known to hold the stipulation.
func (t *trial) noteWords() {
	i := slices.IndexFunc(t.Statements(), func(s analysis.Statement) bool {
		isMeant := s.Source == analysis.InFlag || s.Source == analysis.InTheme || strings.EqualFold(s.Source, "stipulation")
		return !isMeant && (s.Goal.ForcesMate || s.IsOtherGoal())
	})
	if i < 0 || t.plan.options.Stipulation != "" || t.hasNoted("--stipulation") {
		return
	}
	if s := t.Statements()[i]; !t.hasNoted(s.String()) {
		t.Note("%s", s)
	}
	t.Note("if that is not the goal, see --stipulation")
}

func (t *trial) hasNoted(words string) bool {
	return slices.ContainsFunc(t.Details, func(detail string) bool { return strings.Contains(detail, words) })
}
