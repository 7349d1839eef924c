package column

import (
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var gameURL = &Column{
	Name: "game_url", Type: cell.Text, For: subject.Puzzles, Reads: service.Fields,
	Doc: "The puzzle's GameUrl; for a mined one, its game's link, at the move where that is one of Lichess or Chess.com.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if a.Game == nil {
			c.SetInput(service.PuzzleLink(a.Record))
			return
		}
		before := a.Game.Previous()
		setup := service.Move{Side: service.Side(before.Turn()), Number: before.MoveNumber(), Index: a.Game.Shown - 1}
		c.SetInput(service.LinkToMove(a.Game.Record, setup))
	},
}
