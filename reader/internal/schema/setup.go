package schema

import (
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// AboutSetupMove is the About of that guess.
const AboutSetupMove = "setup move"

// NoSetupMove returns why the columns alone rule out a setup move, or "" if the lines must show it.
func (r *Roles) NoSetupMove() string {
	switch name := r.NameOf(Moves); {
	case name == nil:
		return ""
	case r.Column[Lead] > 0:
		return "a game leads to the solution"
	case slices.ContainsFunc(r.schemas, func(s *schema) bool { return s.hasSolverFirst && s.ownsLine(r) }):
		return "the solutions of " + r.Schema() + " have none"
	case r.HasGames():
		return "the lines are whole games"
	case slices.ContainsFunc(r.schemas, func(s *schema) bool { return s.ownsLine(r) }):
	case r.hasEvenPlay:
		return "the solution of a helpmate or a selfmate has an even length without one"
	case isEngineName(name):
		return fmt.Sprintf("%q is an engine's line", name)
	case IsGameName(name):
		return fmt.Sprintf("%q is PGN", name)
	}
	return ""
}

func (r *Roles) expectsSetupMove() bool {
	return slices.ContainsFunc(r.schemas, func(s *schema) bool { return s.hasSetupMove && s.ownsLine(r) })
}

// SetupEvidence counts the shapes of an input's first lines.
type SetupEvidence struct {
	IsOfFirst bool // one line is to stand for all, so a schema outweighs it

	lines, even, numbered, games int
}

// Add counts a line. isGame says that it starts as a game does, or came as PGN.
func (e *SetupEvidence) Add(line []byte, isGame bool) {
	e.lines++
	if isGame {
		e.games++
	} else if movetext.IsNumbered(line) {
		e.numbered++
	}
	if movetext.Count(line)%2 == 0 {
		e.even++
	}
}

// Decide reports whether the lines have the shape of the Lichess dump, and so start with the opponent's move.
// It adds that guess to some notes.
func (e *SetupEvidence) Decide(columns *Roles, notes *Notes) (hasSetupMove bool) {
	odd := e.lines - e.even
	reason := fmt.Sprintf("%d of the first %d lines have an even length", e.even, e.lines)
	isMost := func(count int) bool { return 4*count >= 3*e.lines }
	fitsSchema := columns.expectsSetupMove() && (e.even >= odd || e.IsOfFirst)
	switch {
	case 2*e.games >= e.lines:
		reason = "the lines are whole games"
	case 2*e.numbered > e.lines-e.games:
		reason = "the lines have move numbers, as a book's solutions do"
	case isMost(e.even) || fitsSchema:
		notes.Guess(AboutSetupMove, "yes", reason+", as in the Lichess dump")
		return true
	case !isMost(odd):
		notes.Warn("%s, so none is taken to start with the opponent's move; --setup-move yes or no settles it", reason)
	}
	notes.Guess(AboutSetupMove, "no", reason)
	return false
}
