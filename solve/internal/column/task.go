package column

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var taskColumns = []*Column{Task, Prompt, TrueAnswer}

// Task and Prompt say what a reply is graded as. TrueAnswer is graded as one too.
var (
	Task = &Column{
		Name: taskName, Type: cell.Text, For: subject.Good, AddedBy: Ask, LooksLikeInput: true, OnlyBeside: Prompt,
		Doc:   "The column that the prompt asks for: that of --ask, else the record's own task, else distance, mate_keys with --mate, perft with --perft, or status.",
		Reads: []string{taskName},
		Fill:  ofTask(taskName, func(t task, a *analysis.Analysis, c *cell.Cell) { c.SetWord(a, t.Name) }),
	}
	Prompt = &Column{
		Name: promptName, Type: cell.Text, For: subject.Good, AddedBy: Ask, LooksLikeInput: true,
		Doc:   "The question in plain words, with the form of its answer.",
		Reads: []string{taskName, promptName},
		Fill: ofTask(promptName, func(t task, a *analysis.Analysis, c *cell.Cell) {
			c.SetAny(cell.Text, a.Keep(t.appendPrompt(a.Text, a)))
		}),
	}
	TrueAnswer = &Column{
		Name: trueAnswerName, Type: cell.Text, For: subject.Good, Cost: Search, AddedBy: Ask, Grade: gradeReply, LooksLikeInput: true,
		Doc:   "The answer to the prompt.",
		Reads: []string{taskName, trueAnswerName},
		Fill:  ofTask(trueAnswerName, task.fillAnswer),
	}
)

// The fields that a stored task is read from. Its columns cannot stand for them, as they are made of what reads them.
const taskName, promptName, trueAnswerName = "task", "prompt", "answer"

// Reply is no column of ours, but a model's answer to the prompt. It is scored apart from the true answer that may stand beside it.
var Reply = &Column{Name: "reply", For: subject.Good, Grade: gradeReply, LooksLikeInput: true}

// A task is what a prompt asks.
type task struct {
	*Column
	depth     int  // of the mate or the count
	isAssumed bool // nothing says that this is what was asked
}

// askable returns the columns with a question. It is set apart from its declaration, as some of them use it.
var askable func() []*Column

func init() {
	askable = sync.OnceValue(func() []*Column {
		return slices.DeleteFunc(slices.Collect(All), func(c *Column) bool { return c.ask == nil })
	})
}

// askableNamed returns nil if there is none.
func askableNamed(name string) *Column {
	for _, c := range askable() {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// IsTask reports whether a text is the name of a column that can be asked for.
func IsTask(text []byte) bool { return askableNamed(string(text)) != nil }

// IsSolution reports whether a task asks for the record's own line.
func IsSolution(task string) bool {
	c := askableNamed(task)
	return c != nil && c.ask == askSolution
}

// ofTask leaves the cell null where the task is not for the subject. Without --ask, a record that has a task of ours keeps it.
func ofTask(field string, fill func(task, *analysis.Analysis, *cell.Cell)) func(*analysis.Analysis, *cell.Cell) {
	return func(a *analysis.Analysis, c *cell.Cell) {
		asked := askableNamed(a.Options.Ask)
		if asked == nil && !a.IsLaterPly() {
			stored := Answer{Fields: a.Record.Fields()}
			asked = askableNamed(string(stored.field(taskName)))
			if text := stored.field(field); asked != nil && len(text) > 0 {
				c.SetInput(text)
				return
			}
		}
		t := usualTask(a, a.Options.Mate, a.Options.Perft)
		if asked != nil {
			t = taskFor(asked, a.Options.Mate, a.Options.Perft)
		}
		if t.For[a.Kind] && t.Requires.IsSet(a.Options) && (t.For != subject.Puzzles || len(a.Line()) > 0) {
			fill(t, a, c)
		}
	}
}

func taskFor(c *Column, mateDepth, perftDepth int) task {
	if c.Requires == Perft {
		return task{Column: c, depth: perftDepth}
	}
	return task{Column: c, depth: mateDepth}
}

// usualTask picks the distance for a route. For a position it picks the key or else the count, if it has a depth for one, and else the status.
func usualTask(a *analysis.Analysis, mateDepth, perftDepth int) task {
	switch {
	case a.Kind == subject.Route:
		return task{Column: distance}
	case mateDepth > 0 && a.Kind.Playable():
		return task{Column: mateKeys, depth: mateDepth}
	case perftDepth > 0 && a.Kind.Playable():
		return task{Column: perftCount, depth: perftDepth}
	}
	return task{Column: status}
}

// storedTask returns the task of a record that was read back. It goes by the flags, the record's task, its prompt, and last by what else it has.
func storedTask(a *analysis.Analysis, record Answer) task {
	prompt := record.prompt()
	mateDepth, perftDepth := depthsIn(prompt)
	asked := cmp.Or(record.AskedAs, askableNamed(a.Options.Ask), askableNamed(string(bytes.TrimSpace(record.field(taskName)))))
	if i := slices.IndexFunc(askable(), func(c *Column) bool { return asked == nil && c.ask.isIn(prompt) }); i >= 0 {
		asked = askable()[i]
	}
	switch truth := strings.ToLower(string(record.field(trueAnswerName))); {
	case asked != nil:
		return taskFor(asked, cmp.Or(mateDepth, a.Options.Mate), cmp.Or(perftDepth, a.Options.Perft))
	case mateDepth+perftDepth > 0:
		return usualTask(a, mateDepth, perftDepth)
	case slices.Contains([]string{"normal", "check", "checkmate", "stalemate"}, truth):
		return usualTask(a, 0, 0)
	case len(record.MateIn) > 0 && prompt == nil:
		return usualTask(a, cmp.Or(a.Options.Mate, unstatedMate), 0)
	}
	t := usualTask(a, a.Options.Mate, a.Options.Perft)
	t.isAssumed = t.Column == status
	return t
}

func (theirs Answer) field(name string) []byte {
	field, _ := theirs.Fields.Named(name)
	if field.JSON && string(field.Value) == "null" {
		return nil
	}
	return field.Value
}

// prompt returns the field of that name, or else any other that has a prompt of ours.
func (theirs Answer) prompt() []byte {
	if prompt := theirs.field(promptName); len(prompt) > 0 {
		return prompt
	}
	for _, field := range theirs.Fields {
		if bytes.Contains(field.Value, []byte(formLead)) {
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
