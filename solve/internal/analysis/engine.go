package analysis

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// EngineOptions say which engine gives its view, and how long it may think.
type EngineOptions struct {
	Words, UCIOptions []string
	Limits            engine.Limits
	Timeout           time.Duration
	Lines             int // of engine_moves; 0 is none
}

// An Engine is one process, which the Analyses of a goroutine share. It starts when it is first asked.
type Engine struct {
	engine.Client
	Err error // why it cannot be used at all
}

// NewEngine returns nil if o is.
func (o *EngineOptions) NewEngine(ctx context.Context) *Engine {
	if o == nil {
		return nil
	}
	return &Engine{Client: engine.Client{Context: ctx, Words: o.Words, Options: o.UCIOptions, Timeout: o.Timeout}}
}

// An EngineLine is one of an engine's best moves, with what it expects to follow. All of its one or more moves are legal.
type EngineLine struct {
	Score    engine.Score
	HasScore bool
	Moves    []rules.Move
}

// EngineView returns what Ask does for the subject's position, within the run's limits.
func (a *Analysis) EngineView() []EngineLine {
	if o := a.Options.Engine; o != nil && !a.known.asked {
		a.view, a.known.asked = a.Ask(&a.Position, o.Limits, max(o.Lines, 1)), true
	}
	return a.view
}

// CanAsk reports whether a position has a move to find, and none of the faults on which engines crash.
func CanAsk(p *rules.Position) bool { return p.Faults() == 0 && p.Status() < rules.Stalemate }

// Ask returns up to so many of the engine's lines, its choice first. It gets the position alone, so the answer
// does not depend on the moves that led there. There are none unless CanAsk, or if the engine fails, which Refusal then says.
func (a *Analysis) Ask(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	if a.known.refused || a.Engine.Err != nil || !CanAsk(p) {
		return nil
	}
	a.Slow()
	opinion, err := a.Engine.Search(engine.Position{FEN: p.FEN(), Chess960: p.Chess960()}, limits.String(), most)
	if _, isOnce := errors.AsType[*engine.Failure](err); err != nil && !isOnce && !errors.Is(err, engine.ErrNoChess960) {
		a.Engine.Err = err
	}
	var lines []EngineLine
	if err == nil {
		lines, err = playLines(p, opinion)
	}
	if err != nil {
		a.Refuse(code.EngineFailed.Errorf("%v; it was asked about %s", err, p.FEN()))
	}
	return lines[:min(len(lines), most)]
}

// AskScores is Ask for a caller who can do nothing with a line that has no score.
func (a *Analysis) AskScores(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := a.Ask(p, limits, most)
	if slices.ContainsFunc(lines, func(line EngineLine) bool { return !line.HasScore }) {
		a.Refuse(code.EngineFailed.Errorf("it gives no score for its move in %s", p.FEN()))
		return nil
	}
	return lines
}

func playLines(p *rules.Position, opinion engine.Opinion) (lines []EngineLine, err error) {
	// An engine that is stopped may not have printed the line of its last choice.
	chosen := opinion.Main()
	chosen.Moves = []string{opinion.Best}
	if i := slices.IndexFunc(opinion.Lines, func(line engine.Line) bool { return len(line.Moves) > 0 && line.Moves[0] == opinion.Best }); i >= 0 {
		chosen = opinion.Lines[i]
	}
	for _, said := range append([]engine.Line{chosen}, opinion.Lines...) {
		line, after := EngineLine{Score: said.Score, HasScore: said.HasScore}, *p
		for _, text := range said.Moves {
			m, refusal := after.ParseMove([]byte(text))
			if refusal != nil {
				return nil, fmt.Errorf("its move %s %s in %s", code.Quote(text), refusal.Reason, after.FEN())
			}
			after.Play(m)
			line.Moves = append(line.Moves, m)
		}
		if len(line.Moves) > 0 && !slices.ContainsFunc(lines, func(other EngineLine) bool { return other.Moves[0] == line.Moves[0] }) {
			lines = append(lines, line)
		}
	}
	return lines, nil
}
