package grade

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
)

// The kinds of answer about perft.
var (
	LeafCounts = &Kind{
		items: branchItems, grade: gradeCount, depth: ofPerft,
		ask: &question{
			text:    "For each legal move, how many different sequences of exactly {depth} legal half-moves start with it (perft {depth})?",
			lacking: "legal move",
			form: form{
				words: "each move in UCI and its count, as e2e4:600, with spaces between them",
				value: branchValue, many: true, pairs: true,
			},
		},
	}
	LeafCount = &Kind{
		same: sameNumber, grade: gradeCount, depth: ofPerft, role: usualWithPerft,
		ask: &question{
			text: "How many different sequences of exactly {depth} legal half-moves are there (perft {depth})?",
			form: aNumber,
		},
	}
)

// gradeCount goes as deep as the prompt says, or else the run.
func gradeCount(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	depth := cmp.Or(theirs.askedDepth, a.Options.Perft)
	switch {
	case depth == 0 && len(theirs.Text) > 0:
		a.Report().Note("%s needs %s to be graded", c.Name, c.Requires.Usage)
		fallthrough
	case depth == 0:
		return analysis.NoVerdict
	case !c.For[a.Kind]:
		return c.gradeByCell(a, theirs)
	}
	var ours cell.Cell
	c.FillAt(a, &ours, depth)
	return c.gradeAgainst(a, &ours, theirs)
}

func branchValue(a *analysis.Analysis, word string) (string, reply.Likeness) {
	if count, likeness := numberValue(a, word); likeness == reply.Clear {
		return count, reply.Trailer
	}
	return squareValue(a, word)
}
