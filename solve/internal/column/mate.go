package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var mateColumns = []*Column{
	{
		Name: "mate_result", Type: cell.Text, For: subject.Playable, Requires: option.Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "With --mate N: mate, none (proved: no mate within N) or unknown (out of --nodes). " +
			"With --any-mate also found: a mate that may not be the shortest.",
		Grade: grade.MateOutcome,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetWord(a, a.AskedMate().Outcome.String()) },
	},
	{
		Name: "mate_in", Type: cell.Int, For: subject.Playable, Requires: option.Mate, Added: true, Cost: Search,
		Chart: Chart{Title: "Mate in", Place: 6, Bucket: 1},
		Doc:   "The shortest forced mate, in moves.",
		Grade: grade.MateLength,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.SetInt(proof.Moves)
			}
		},
	},
	{
		Name: "mate_keys", Type: cell.List, For: subject.Playable, Requires: option.Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc:   "Every first move that mates so fast, in UCI.",
		Grade: grade.AnyKey,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome == mate.Mate {
				c.SetMoves(a, proof.Keys)
			}
		},
	},
	{
		Name: "mate_line", Type: cell.List, For: subject.Playable, Requires: option.Mate, Added: true, Cost: Search, LooksLikeInput: true,
		Doc: "One line against the longest defence, in UCI; ties go to the first move as text. " +
			"Of a mate that is only found, the longest line of its proof.",
		Grade: grade.MateLine,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.AskedMate().Outcome >= mate.Mate && a.MateLine() != nil {
				c.SetMoves(a, a.MateLine())
			}
		},
	},
	{
		Name: "mate_at_most", Type: cell.Int, For: subject.Playable, Requires: option.AnyMate, Added: true, Cost: Search,
		Doc:   "With --any-mate: the length of a forced mate that was proved, shortest or not.",
		Grade: grade.MateBound,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if proof := a.AskedMate(); proof.Outcome >= mate.Mate {
				c.SetInt(proof.Moves)
			}
		},
	},
}
