package grade

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// AsPrompted is the answer to whatever the record's prompt asks.
var AsPrompted = &Kind{grade: gradeReply, role: promptAnswer}

// A task is what a prompt asks.
type task struct {
	*Column
	askedDepth int              // of the mate or the count
	goal       stipulation.Task // for a column that is about one
	isAssumed  bool             // nothing says that this is what was asked
}

// FillTask sets c to the name of the column that the subject's prompt asks for.
func (table *Table) FillTask(a *analysis.Analysis, c *cell.Cell) {
	if t, ok := table.taskToWrite(a, c, TaskField); ok {
		c.SetWord(a, t.Name)
	}
}

// FillPrompt sets c to the subject's prompt.
func (table *Table) FillPrompt(a *analysis.Analysis, c *cell.Cell) {
	if t, ok := table.taskToWrite(a, c, PromptField); ok {
		c.SetAny(cell.Text, a.Keep(t.appendPrompt(a.Text, a)))
	}
}

// FillAnswer sets c to the answer to the subject's prompt.
func (table *Table) FillAnswer(a *analysis.Analysis, c *cell.Cell) {
	if t, ok := table.taskToWrite(a, c, TrueAnswerField); ok {
		t.fillAnswer(a, c)
	}
}

// taskToWrite reports false where the task is not for the subject. Without --ask, a record that has a task of ours
// keeps it: c then gets the record's own field, and there is nothing to write either.
func (table *Table) taskToWrite(a *analysis.Analysis, c *cell.Cell, field string) (task, bool) {
	asked := table.askableNamed(a.Options.Ask)
	if asked == nil && !a.IsLaterPly() {
		stored := Answer{Fields: a.Record.Fields()}
		asked = table.askableNamed(string(stored.field(TaskField)))
		if text := stored.field(field); asked != nil && len(text) > 0 {
			c.SetInput(text)
			return task{}, false
		}
	}
	t := table.usualTask(a, a.Options.Mate, a.Options.Perft)
	if asked != nil {
		t = taskFor(asked, a.Options.Mate, a.Options.Perft)
	}
	t = t.withGoal(a, nil)
	lacksLine := t.For == subject.Puzzles && len(a.Line()) == 0
	return t, t.For[a.Kind] && t.Requires.IsSet(a.Options) && !lacksLine && !t.lacksGoal()
}

// withGoal takes the goal of a prompt, or else the one that the run or the record has.
func (t task) withGoal(a *analysis.Analysis, prompt []byte) task {
	if t.depth == ofGoal && a.Kind.Playable() {
		t.goal = cmp.Or(goalIn(prompt), a.AskedTask())
	}
	return t
}

func (t task) lacksGoal() bool { return t.depth == ofGoal && t.goal.Goal == nil }

func taskFor(c *Column, mateDepth, perftDepth int) task {
	if c.depth == ofPerft {
		return task{Column: c, askedDepth: perftDepth}
	}
	return task{Column: c, askedDepth: mateDepth}
}

// usualTask picks the distance for a route. For a position it picks its line under --whole-line, a solution of the run's goal,
// the key or else the count if it has a depth for one, and else the status.
func (table *Table) usualTask(a *analysis.Analysis, mateDepth, perftDepth int) task {
	switch {
	case a.Kind == subject.Route:
		return task{Column: table.byRole[usualOfRoute]}
	case a.Options.WholeLine:
		return task{Column: table.byRole[ownLine]}
	case a.Options.Goal != analysis.Goal{} && a.Kind.Playable():
		return task{Column: table.byRole[usualWithGoal]}
	case mateDepth > 0 && a.Kind.Playable():
		return task{Column: table.byRole[usualWithMate], askedDepth: mateDepth}
	case perftDepth > 0 && a.Kind.Playable():
		return task{Column: table.byRole[usualWithPerft], askedDepth: perftDepth}
	}
	return task{Column: table.byRole[usualOfPosition]}
}

// storedTask returns the task of a record that was read back. It goes by the flags, the record's task, its prompt,
// and last by what else it has.
func (table *Table) storedTask(a *analysis.Analysis, record *Answer) task {
	prompt := record.prompt
	mateDepth, perftDepth := depthsIn(prompt)
	if asked := table.named(a, record); asked != nil {
		return taskFor(asked, cmp.Or(mateDepth, a.Options.Mate), cmp.Or(perftDepth, a.Options.Perft))
	}
	switch truth := strings.ToLower(string(record.field(TrueAnswerField))); {
	case mateDepth+perftDepth > 0:
		return table.usualTask(a, mateDepth, perftDepth)
	case slices.Contains([]string{"normal", "check", "checkmate", "stalemate"}, truth):
		return table.usualTask(a, 0, 0)
	case len(record.mateIn) > 0 && prompt == nil:
		return table.usualTask(a, cmp.Or(a.Options.Mate, unstatedMate), 0)
	}
	t := table.usualTask(a, a.Options.Mate, a.Options.Perft)
	t.isAssumed = t.role == usualOfPosition
	return t
}

// named returns the column that the flags, the record's task or its prompt asks for, or nil.
func (table *Table) named(a *analysis.Analysis, record *Answer) *Column {
	if asked := cmp.Or(record.askedAs, table.askableNamed(a.Options.Ask)); asked != nil {
		return asked
	}
	if asked := table.askableNamed(string(bytes.TrimSpace(record.field(TaskField)))); asked != nil {
		return asked
	}
	if i := slices.IndexFunc(table.askable, func(c *Column) bool { return c.ask.isIn(record.prompt) }); i >= 0 {
		return table.askable[i]
	}
	return nil
}

func (theirs *Answer) field(name string) []byte {
	field, _ := theirs.Fields.Named(name)
	if field.JSON && string(field.Value) == "null" {
		return nil
	}
	return field.Value
}

// findPrompt returns the field of that name, or else any other that has a prompt of ours.
func (theirs *Answer) findPrompt() []byte {
	if prompt := theirs.field(PromptField); len(prompt) > 0 {
		return prompt
	}
	for _, field := range theirs.Fields {
		if bytes.Contains(field.Value, []byte(formLead[1:])) {
			return field.Value
		}
	}
	return nil
}

func depthsIn(prompt []byte) (mateDepth, perftDepth int) {
	if depth, ok := numberAfter(prompt, "a mate in "); ok {
		return min(cmp.Or(depth, unstatedMate), mate.MaxMoves), 0
	}
	if depth, _ := numberAfter(prompt, "(perft "); depth <= perft.MaxDepth {
		return 0, depth
	}
	return 0, 0
}

func numberAfter(text []byte, words string) (int, bool) {
	_, rest, _ := bytes.Cut(text, []byte(words))
	n, err := strconv.Atoi(string(rest[:len(rest)-len(bytes.TrimLeft(rest, digits))]))
	return n, err == nil
}
