package column

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var perftColumns = []*Column{
	perftCount,
	{
		Name: "divide", Type: cell.List, For: subject.Playable, Requires: Perft, Cost: Search, Items: branchItems,
		Doc:  "The same for each first move, as e2e4:600.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) { fillDivide(a, c, a.Options.Perft) }, Grade: gradeCount(fillDivide),
		ask: &question{
			text: "For each legal move, how many different sequences of exactly {depth} legal half-moves start with it (perft {depth})?", lacking: "legal move",
			form: form{words: "each move in UCI and its count, as e2e4:600, with spaces between them", value: branchValue, many: true, pairs: true},
		},
	},
}

var perftCount = &Column{
	Name: "perft", Type: cell.Int, For: subject.Playable, Requires: Perft, Added: true, Cost: Search, Same: sameNumber,
	Doc:  "With --perft N: the number of leaves N plies down.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) { fillPerft(a, c, a.Options.Perft) }, Grade: gradeCount(fillPerft),
	ask: &question{text: "How many different sequences of exactly {depth} legal half-moves are there (perft {depth})?", form: aNumber},
}

func fillPerft(a *analysis.Analysis, c *cell.Cell, depth int) {
	c.Type, c.Int = cell.Int, a.Perft(depth)
}

func fillDivide(a *analysis.Analysis, c *cell.Cell, depth int) {
	a.Perft(depth) // for its Refusal
	items := a.Text
	for _, b := range a.Divide(depth) {
		items = number.Append(append(a.Position.AppendUCI(cell.NextItem(a, items), b.Move), ':'), b.Leaves)
	}
	c.SetPlain(cell.List, a.Keep(items))
}

// gradeCount goes as deep as the prompt says, or else the run.
func gradeCount(fill func(*analysis.Analysis, *cell.Cell, int)) func(*Column, *analysis.Analysis, Answer) analysis.Verdict {
	return func(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
		depth := cmp.Or(theirs.askedDepth, a.Options.Perft)
		switch {
		case depth == 0 && len(theirs.Text) > 0:
			a.Report().Note("%s needs %s to be graded", c.Name, c.Requires)
			fallthrough
		case depth == 0:
			return analysis.NoVerdict
		case !c.For[a.Kind]:
			return c.gradeByCell(a, theirs)
		}
		var ours cell.Cell
		fill(a, &ours, depth)
		return c.gradeAgainst(a, &ours, theirs)
	}
}

func branchValue(a *analysis.Analysis, word string) (string, reply.Likeness) {
	if count, likeness := numberValue(a, word); likeness == reply.Clear {
		return count, reply.Trailer
	}
	return squareItems("", "").value(a, word)
}
