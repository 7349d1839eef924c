package grade

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
)

// The kinds of answer that the endgame tables give.
var (
	TableResult = &Kind{
		same: sameText, grade: gradeByTables,
		ask: &question{
			text: "With best play, does the side to move win, draw or lose? Take the halfmove clock to be 0. " +
				"A win that the fifty-move rule spoils is a cursed_win, and a loss that it saves is a blessed_loss.",
			form: oneOf("one word: win, cursed_win, draw, blessed_loss or loss",
				"win cursed_win draw blessed_loss loss wins:win draws:draw drawn:draw lose:loss loses:loss"),
		},
	}
	TableDistance = &Kind{same: sameNumber, grade: gradeByTables}
	TableMoves    = &Kind{items: uciItems, grade: gradeByTables}
)

// gradeByTables takes null for a missing table, and not for an answer.
func gradeByTables(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	var ours cell.Cell
	if a.Tables() != nil {
		c.compute(a, &ours)
	}
	switch {
	case ours.Type != cell.Null:
		return c.gradeAgainst(a, &ours, theirs)
	case len(theirs.Text) > 0:
		a.Report().Find(analysis.Unknown, "untested", "%s needs %s, with the position's tables, to be graded", c.Name, c.Requires.Usage)
		return analysis.Unknown
	}
	return analysis.NoVerdict
}
