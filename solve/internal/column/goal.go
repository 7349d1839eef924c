package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var goalColumns = []*Column{
	{
		Name: "stipulation", Type: cell.Text, For: subject.Playable, AddedBy: option.StatedGoal, Cost: Listing, LooksLikeInput: true,
		Doc:      "What the record asks of the side to move: a goal as --goal spells it, win or draw.",
		ReadsAny: analysis.MayState,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if task, result := a.Stated(); task.Goal != nil {
				c.SetAny(cell.Text, a.Keep(append(a.Text, task.String()...)))
			} else if result != nil {
				c.SetWord(a, result.Name)
			}
		},
	},
	{
		Name: "caption", Type: cell.Text, For: subject.Playable, Cost: Asking, LooksLikeInput: true,
		Doc:   "The task in words, as White to play and mate in 2. It has a length only if that is proved. Null for a game.",
		Reads: []string{"bm", "dm", analysis.ContinuationField}, ReadsAny: analysis.MayState,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if caption := a.Caption(); caption != "" {
				c.SetAny(cell.Text, a.Keep(append(a.Text, caption...)))
			}
		},
	},
	goalResult,
	{
		Name: "solutions", Type: cell.List, For: subject.Playable, Requires: option.Goal, Added: true, Cost: Search,
		LooksLikeInput: true, OnlyBeside: goalResult,
		Doc:      "Every key, in UCI. For a help goal every whole line, as e7e5-f2f3-d8h4. Sorted as text; the first 1,000.",
		ReadsAny: analysis.MayState, Grade: grade.Solutions,
		Fill: func(a *analysis.Analysis, c *cell.Cell) { grade.SetSolutions(a, c, a.AskedTask()) },
	},
}

var goalResult = &Column{
	Name: "goal_result", Type: cell.Text, For: subject.Playable, Requires: option.Goal, Added: true, Cost: Search,
	Doc:      "With --goal: solved, none (proved: there is no solution) or unknown (out of --nodes).",
	ReadsAny: analysis.MayState, Grade: grade.GoalOutcome,
	Fill: func(a *analysis.Analysis, c *cell.Cell) { grade.SetOutcome(a, c, a.AskedTask()) },
}
