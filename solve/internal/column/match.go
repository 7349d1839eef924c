package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var matchColumns = []*Column{{
	Name: "match_ply", Type: cell.Int, For: subject.Playable, Requires: option.Match, Added: true,
	Doc: "With --match: the first ply of the record at which the last pattern is met; 0 is its start.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if len(a.Matches) > 0 {
			c.SetInt(a.Matches[0])
		}
	},
}}
