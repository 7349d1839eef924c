package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var plyColumns = []*Column{
	Ply,
	{
		Name: "move", Type: Text, For: subject.Plies, Requires: EachPly, Added: true, LooksLikeInput: true, OnlyBeside: Ply,
		Doc: "With --each-ply: the last of those moves, in UCI.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Shown > 0 {
				c.setPlain(Text, a.Keep(a.Position.AppendUCI(a.Text, a.Played[a.Shown-1])))
			}
		},
	},
}

// Ply marks our own output as that of --each-ply.
var Ply = &Column{
	Name: "ply", Type: Int, For: subject.Plies, Requires: EachPly, Added: true,
	Doc:  "With --each-ply: how many moves of the line lead to this position.",
	Fill: func(a *analysis.Analysis, c *Cell) { c.setInt(a.Shown) },
}
