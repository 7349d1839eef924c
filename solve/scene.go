package solve

import (
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/scene"
)

// Scene draws and explains the row for package report, which alone can name its parts. Unlike the row, the result may be kept.
func (r *Row) Scene(details picture.Details) *picture.Scene {
	return scene.Of(&r.solver.analysis, details)
}

// MayBeDrawn reports whether a Scene may depend on one of the input's own fields: one that sets a task, or says how a line goes on.
func MayBeDrawn(field string) bool {
	return analysis.MayState(field) || column.Reaches(analysis.ContinuationField, field)
}
