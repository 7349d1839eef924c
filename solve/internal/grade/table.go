// Package grade owns prompts, replies and the comparing of answers. It knows no column by name:
// a column names its Kind of answer, and is seen here as a Column of a Table.
package grade

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// The fields that a stored task is read from, and that of a model's reply.
const (
	TaskField       = "task"
	PromptField     = "prompt"
	TrueAnswerField = "answer"
	ReplyField      = "reply"
)

// A Column is what grading needs of one.
type Column struct {
	*Kind
	Name     string
	For      subject.Kinds
	Requires *option.Option
	Fill     func(*analysis.Analysis, *cell.Cell)
	FillAt   func(a *analysis.Analysis, c *cell.Cell, depth int) // for a count, at another depth than the run's

	table *Table
}

func (c *Column) compute(a *analysis.Analysis, into *cell.Cell) {
	into.Type = cell.Null
	if c.For[a.Kind] {
		c.Fill(a, into)
	}
}

// A Table is all the columns that have a Kind. Goroutines may share it.
type Table struct {
	Gradable []*Column
	// Reply is no column of ours, but a model's answer to the prompt. It is scored apart from the true answer that may stand beside it.
	Reply *Column

	askable []*Column
	byRole  [roleCount]*Column
}

// NewTable keeps the order of the columns.
func NewTable(columns []*Column) *Table {
	table := new(Table)
	table.Reply = &Column{Kind: AsPrompted, Name: ReplyField, For: subject.Good, table: table}
	for _, c := range columns {
		c.table, table.byRole[c.role] = table, c
		if c.IsGradable() {
			table.Gradable = append(table.Gradable, c)
		}
		if c.ask != nil {
			table.askable = append(table.askable, c)
		}
	}
	return table
}

// askableNamed returns nil if there is none.
func (table *Table) askableNamed(name string) *Column {
	for _, c := range table.askable {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// IsTask reports whether a text is the name of a column that can be asked for.
func (table *Table) IsTask(text []byte) bool { return table.askableNamed(string(text)) != nil }

// IsSolution reports whether a task asks for the record's own line.
func (table *Table) IsSolution(task string) bool {
	c := table.askableNamed(task)
	return c != nil && c.role == ownLine
}

// CheckAsk refuses a column that no prompt can ask for. Only to write the prompt does the run need the column's option.
func (table *Table) CheckAsk(run *analysis.Options) error {
	name := run.Ask
	var names []string
	for _, c := range table.askable {
		switch {
		case c.Name != name:
			names = append(names, c.Name)
		case run.WholeLine && c.role != ownLine:
			return fmt.Errorf("--whole-line is for a puzzle's solution, and not for --ask %s; a whole mate is --ask mate_line", name)
		case !run.Judges && !c.Requires.IsSet(run):
			return fmt.Errorf("--ask %s needs %s", name, c.Requires.Usage)
		default:
			return nil
		}
	}
	hint := cmp.Or(suggest.Hint(name, names), "; there are "+strings.Join(names, ", "))
	return fmt.Errorf("--ask: %q is no column that can be graded%s", name, hint)
}
