package column

import (
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var taskColumns = []*Column{
	{
		Name: grade.TaskField, Type: cell.Text, For: subject.Good, AddedBy: option.Ask, LooksLikeInput: true, OnlyBeside: prompt,
		Doc: "The column that the prompt asks for: that of --ask, else the record's own task, " +
			"else distance, solutions with --goal, mate_keys with --mate, perft with --perft, or status.",
		Reads: []string{grade.TaskField}, ReadsAny: analysis.MayState,
		Fill: func(a *analysis.Analysis, c *cell.Cell) { Graded().FillTask(a, c) },
	},
	prompt,
	{
		Name: grade.TrueAnswerField, Type: cell.Text, For: subject.Good, Cost: Search, AddedBy: option.Ask, LooksLikeInput: true,
		Doc:   "The answer to the prompt.",
		Reads: []string{grade.TaskField, grade.TrueAnswerField}, ReadsAny: analysis.MayState,
		Grade: grade.AsPrompted,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { Graded().FillAnswer(a, c) },
	},
}

var prompt = &Column{
	Name: grade.PromptField, Type: cell.Text, For: subject.Good, AddedBy: option.Ask, LooksLikeInput: true,
	Doc:   "The question in plain words, with the form of its answer.",
	Reads: []string{grade.TaskField, grade.PromptField}, ReadsAny: analysis.MayState,
	Fill: func(a *analysis.Analysis, c *cell.Cell) { Graded().FillPrompt(a, c) },
}

// Graded returns the columns that name a kind of answer. It is set apart from its declaration, as some columns use it.
var Graded func() *grade.Table

func init() {
	Graded = sync.OnceValue(func() *grade.Table {
		var columns []*grade.Column
		for c := range All {
			if c.Grade != nil {
				graded := grade.Column{Kind: c.Grade, Name: c.Name, For: c.For, Requires: c.Requires, Fill: c.Fill, FillAt: c.FillAt}
				columns = append(columns, &graded)
			}
		}
		return grade.NewTable(columns)
	})
}
