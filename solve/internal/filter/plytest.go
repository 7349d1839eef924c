package filter

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// isKnownAtPly reports whether a ply of a game settles c for the puzzle that may be mined there.
func (c *condition) isKnownAtPly() bool {
	needsPuzzle := c.seesBoard || slices.ContainsFunc(c.columns, func(used *column.Column) bool { return !used.KnownAtPly })
	return !needsPuzzle && !slices.ContainsFunc(c.operands, func(operand *condition) bool { return !operand.isKnownAtPly() })
}

// PlyTest returns one that is false of a ply if the expression would be of any puzzle mined there. It is nil if no ply can tell.
func (e *Evaluator) PlyTest() func(ply *analysis.Analysis) bool {
	needed := []*condition{e.root}
	if e.root.operator == "and" {
		needed = slices.Clone(e.root.operands)
	}
	needed = slices.DeleteFunc(needed, func(c *condition) bool { return !c.isKnownAtPly() })
	if len(needed) == 0 {
		return nil
	}
	return func(ply *analysis.Analysis) bool {
		return !slices.ContainsFunc(needed, func(c *condition) bool {
			holds, err := e.holds(ply, c)
			return !holds && err == nil
		})
	}
}
