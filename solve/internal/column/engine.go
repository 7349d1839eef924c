package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var engineColumns = []*Column{
	{
		Name: "engine_move", Type: Text, For: subject.Playable, Requires: Engine, Added: true, Cost: Asking,
		Doc:  "With --engine CMD: its move, in UCI.",
		Fill: ofEngine(func(a *analysis.Analysis, c *Cell, lines []analysis.EngineLine) { c.setMove(a, lines[0].Moves[0]) }),
	},
	{
		Name: "engine_score", Type: Int, For: subject.Playable, Requires: Engine, Added: true, Cost: Asking,
		Doc:  "Its centipawns for the side to move, unless it sees a mate.",
		Fill: fillEngineScore(false),
	},
	{
		Name: "engine_mate", Type: Int, For: subject.Playable, Requires: Engine, Added: true, Cost: Asking,
		Doc:  "Its moves to mate, below 0 if the side to move is mated.",
		Fill: fillEngineScore(true),
	},
	{
		Name: "engine_line", Type: List, For: subject.Playable, Requires: Engine, Added: true, Cost: Asking,
		Doc:  "Its line, in UCI.",
		Fill: ofEngine(func(a *analysis.Analysis, c *Cell, lines []analysis.EngineLine) { c.setMoves(a, lines[0].Moves) }),
	},
	{
		Name: "engine_moves", Type: List, For: subject.Playable, Requires: EngineLines, Added: true, Cost: Asking, LooksLikeInput: true, OnlyBeside: engineScores,
		Doc: "With --engine-lines N: its N best moves, in its order.",
		Fill: ofEngine(func(a *analysis.Analysis, c *Cell, lines []analysis.EngineLine) {
			items := a.Text
			for _, line := range lines {
				items = a.Position.AppendUCI(nextItem(a, items), line.Moves[0])
			}
			c.setPlain(List, a.Keep(items))
		}),
	},
	engineScores,
}

var engineScores = &Column{
	Name: "engine_scores", Type: List, For: subject.Playable, Requires: EngineLines, Added: true, Cost: Asking,
	Doc: "Their scores, as 35 or #-3.",
	Fill: ofEngine(func(a *analysis.Analysis, c *Cell, lines []analysis.EngineLine) {
		var scores []string
		for _, line := range lines {
			if line.HasScore {
				scores = append(scores, line.Score.String())
			}
		}
		if len(scores) == len(lines) {
			c.setWords(a, scores)
		}
	}),
}

// ofEngine leaves the cell null where the engine has no view.
func ofEngine(fill func(*analysis.Analysis, *Cell, []analysis.EngineLine)) func(*analysis.Analysis, *Cell) {
	return func(a *analysis.Analysis, c *Cell) {
		if lines := a.EngineView(); len(lines) > 0 {
			fill(a, c, lines)
		}
	}
}

func fillEngineScore(wantsMate bool) func(*analysis.Analysis, *Cell) {
	return ofEngine(func(_ *analysis.Analysis, c *Cell, lines []analysis.EngineLine) {
		if best := lines[0]; best.HasScore && best.Score.IsMate == wantsMate {
			c.setInt(best.Score.Value)
		}
	})
}
