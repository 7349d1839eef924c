package column

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var engineSource = &Source{Option: option.Engine, Cost: Asking, Prepare: prepareEngine, Columns: engineColumns, Group: "position"}

func prepareEngine(run *analysis.Options, _ []string) (Opener, error) {
	explain := withInstallHint
	if run.Engine.IsCompared { // its author needs no other
		explain = func(err error) error { return err }
	}
	open, err := run.Engine.Find(run)
	return func(ctx context.Context) analysis.Source {
		return &analysis.Engine{Program: open(ctx), Explain: explain}
	}, explain(err)
}

func withInstallHint(err error) error {
	if !errors.Is(err, engine.ErrNeverStarts) || errors.Is(err, engine.ErrNoOption) {
		return err
	}
	return fmt.Errorf(`%w. Stockfish is a free UCI engine: "apt install stockfish" puts it in /usr/games, `+
		`and there are "brew install stockfish" and stockfishchess.org`, err)
}

var engineColumns = []*Column{
	{
		Name: "engine_move", Type: cell.Text, For: subject.Playable, Added: true,
		Doc:  "With --engine CMD: its move, in UCI.",
		Fill: ofEngine(func(a *analysis.Analysis, c *cell.Cell, lines []analysis.EngineLine) { c.SetMove(a, lines[0].Moves[0]) }),
	},
	{
		Name: "engine_score", Type: cell.Int, For: subject.Playable, Added: true,
		Doc:  "Its centipawns for the side to move, unless it sees a mate.",
		Fill: fillEngineScore(false),
	},
	{
		Name: "engine_mate", Type: cell.Int, For: subject.Playable, Added: true,
		Doc:  "Its moves to mate, below 0 if the side to move is mated.",
		Fill: fillEngineScore(true),
	},
	{
		Name: "engine_line", Type: cell.List, For: subject.Playable, Added: true,
		Doc:  "Its line, in UCI.",
		Fill: ofEngine(func(a *analysis.Analysis, c *cell.Cell, lines []analysis.EngineLine) { c.SetMoves(a, lines[0].Moves) }),
	},
	{
		Name: "engine_moves", Type: cell.List, For: subject.Playable, Requires: option.EngineLines, Added: true,
		LooksLikeInput: true, OnlyBeside: engineScores,
		Doc: "With --engine-lines N: its N best moves, in its order.",
		Fill: ofEngine(func(a *analysis.Analysis, c *cell.Cell, lines []analysis.EngineLine) {
			items := a.Text
			for _, line := range lines {
				items = a.Position.AppendUCI(cell.NextItem(a, items), line.Moves[0])
			}
			c.SetPlain(cell.List, a.Keep(items))
		}),
	},
	engineScores,
}

var engineScores = &Column{
	Name: "engine_scores", Type: cell.List, For: subject.Playable, Requires: option.EngineLines, Added: true,
	Doc: "Their scores, as 35 or #-3.",
	Fill: ofEngine(func(a *analysis.Analysis, c *cell.Cell, lines []analysis.EngineLine) {
		var scores []string
		for _, line := range lines {
			if line.HasScore {
				scores = append(scores, line.Score.String())
			}
		}
		if len(scores) == len(lines) {
			c.SetWords(a, scores)
		}
	}),
}

// ofEngine leaves the cell null where the engine has no view.
func ofEngine(fill func(*analysis.Analysis, *cell.Cell, []analysis.EngineLine)) func(*analysis.Analysis, *cell.Cell) {
	return func(a *analysis.Analysis, c *cell.Cell) {
		if lines := a.EngineView(); len(lines) > 0 {
			fill(a, c, lines)
		}
	}
}

func fillEngineScore(wantsMate bool) func(*analysis.Analysis, *cell.Cell) {
	return ofEngine(func(_ *analysis.Analysis, c *cell.Cell, lines []analysis.EngineLine) {
		if best := lines[0]; best.HasScore && best.Score.IsMate == wantsMate {
			c.SetInt(best.Score.Value)
		}
	})
}
