package grade

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A question is how a prompt asks for a column. Stored prompts are told apart by its text, which must therefore never change.
type question struct {
	// In text, {depth} is that of the mate or the count, {goal} the goal, {target} the knight's, {line} the record's, and {given} its own FEN.
	text string
	form form
	// lacking is what there may be none of, and nothing the word for that if it is not "none".
	lacking, nothing string
	hidesTurn        bool
	ofRoute          *question // if a route is asked in other words
	ofHelp           *question // likewise, for a goal in which both sides work together

	// These stand in for the column's own.
	answer func(a *analysis.Analysis, c *cell.Cell)
	grade  func(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict
}

func (t task) questionOf(a *analysis.Analysis) *question {
	switch {
	case a.Kind == subject.Route && t.ask.ofRoute != nil:
		return t.ask.ofRoute
	case t.ask.ofHelp != nil && t.goal.Goal != nil && t.goal.Goal.Helps:
		return t.ask.ofHelp
	}
	return t.ask
}

// formLead starts the last sentence of every prompt.
const formLead = " Answer with only "

// appendPrompt offers "none" only under --ask, as the usual prompts are the same in every release.
func (t task) appendPrompt(dst []byte, a *analysis.Analysis) []byte {
	q := t.questionOf(a)
	dst = describe(dst, a, q.hidesTurn)
	for i, part := range q.parts() {
		switch {
		case i%2 == 0:
			dst = append(dst, part...)
		case part == "depth":
			dst = strconv.AppendInt(dst, int64(t.askedDepth), 10)
		case part == "goal":
			dst = appendGoal(dst, &a.Position, t.goal)
		case part == "target":
			dst = a.AppendRouteSquare(dst, a.Record.Route.To)
		case part == "line":
			dst = a.Position.AppendUCIList(dst, a.Line())
		case len(a.Record.FEN) > 0:
			dst = fmt.Appendf(dst, " It was given as %s.", a.Record.FEN)
		}
	}
	words := q.form.words
	if t.role == ownLine && a.Options.WholeLine {
		words = wholeLineWords
	}
	dst = append(append(dst, formLead...), words...)
	if q.form.appendChoices != nil {
		dst = q.form.appendChoices(dst)
	}
	if q.lacking != "" && a.Options.Ask != "" {
		dst = fmt.Appendf(dst, `, or with the word "%s" if there is no %s`, cmp.Or(q.nothing, reply.Nothing), q.lacking)
	}
	return append(dst, '.')
}

// parts returns the fixed words and the names of the gaps, in turns.
func (q *question) parts() []string { return strings.Split(strings.ReplaceAll(q.text, "}", "{"), "{") }

func (q *question) isIn(prompt []byte) bool {
	if q == nil {
		return false
	}
	for i, part := range q.parts() {
		if i%2 == 0 && !bytes.Contains(prompt, []byte(part)) {
			return q.ofRoute.isIn(prompt) || q.ofHelp.isIn(prompt)
		}
	}
	return true
}

// fillAnswer leaves the cell null where a search has not settled it.
func (t task) fillAnswer(a *analysis.Analysis, c *cell.Cell) {
	q := t.questionOf(a)
	if q.answer != nil {
		q.answer(a, c)
	} else {
		t.compute(a, c)
	}
	switch {
	case c.Type != cell.Null && c.Type < cell.Text:
		c.SetWord(a, c.String())
	case c.Type != cell.Null && len(c.Text) > 0:
		c.Type = cell.Text
	case q.lacking != "" && t.maySayNone(a):
		c.SetWord(a, cmp.Or(q.nothing, reply.Nothing))
	default:
		c.Type = cell.Null
	}
}

// maySayNone reports whether an empty answer means that there is none. A search must prove that, and only --ask offers the word.
func (t task) maySayNone(a *analysis.Analysis) bool {
	switch t.depth {
	case ofMate:
		return a.Options.Ask != "" && a.AskedMate().Outcome == mate.None
	case ofGoal:
		return a.Options.Ask != "" && a.Solve(t.goal).Outcome == mate.None
	}
	return true
}
