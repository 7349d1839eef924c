package solve

import (
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// Game returns the row's position and line for package report, which alone can name the type.
// It reports false unless the row is of a position on the 8x8 board.
func (r *Row) Game() (export.Game, bool) { return column.GameOf(&r.solver.analysis) }
