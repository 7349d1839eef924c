package analysis

import (
	"cmp"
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
}

// An Engine is one process, which the Analyses of a goroutine share. It starts when it is first asked.
type Engine struct {
	engine.Client
	Err error // why it cannot be used at all
}

// NewEngine returns nil if the run has none.
func (o *Options) NewEngine(ctx context.Context) *Engine {
	e := o.Engine
	if e == nil {
		return nil
	}
	return &Engine{Client: engine.Client{Context: ctx, Words: e.Words, Options: e.UCIOptions, Timeout: e.Timeout, Remarks: &o.Remarks}}
}

// An EngineLine is one of an engine's best moves, with what it expects to follow. All of its one or more moves are legal.
type EngineLine struct {
	Score    engine.Score
	HasScore bool
	Moves    []rules.Move
}

// EngineView returns what Ask does for the subject's position, within the run's limits.
func (a *Analysis) EngineView() []EngineLine {
	if o := a.Options; o.JudgesEngine {
		a.Report()
		if !a.known.asked {
			a.AskComparedEngine()
		}
	} else if o.Engine != nil && !a.known.asked {
		a.view, a.known.asked = a.Ask(&a.Position, o.Engine.Limits, max(o.EngineLines, 1)), true
	}
	return a.view
}

// KeepView takes the first search of a judged engine for the EngineView. Its lines end before any illegal move.
func (a *Analysis) KeepView(opinion engine.Opinion) {
	if !a.known.asked {
		lines, _ := playLines(&a.Position, opinion) // the judge reports that
		a.view, a.known.asked = lines[:min(len(lines), max(a.Options.EngineLines, 1))], true
	}
}

// CanAsk reports whether a position has a move to find, and none of the faults on which engines crash.
func CanAsk(p *rules.Position) bool { return p.Faults() == 0 && p.Status() < rules.Stalemate }

// IsDeclined reports whether an engine has ended on a position that no game can reach, as Stockfish does by design.
func IsDeclined(p *rules.Position, err error) bool {
	failure, ok := errors.AsType[*engine.Failure](err)
	return ok && failure.Code == engine.Crash && p.HasTooManyPromoted()
}

// Ask returns up to so many of the engine's lines, its choice first. It gets the position alone, so the answer
// does not depend on the moves that led there. There are none unless CanAsk, or if the engine fails, which Refusal then says.
func (a *Analysis) Ask(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := a.askAll(p, limits, most)
	return lines[:min(len(lines), most)]
}

// askAll may return one line more than is asked for, where the engine's choice is none of its lines.
func (a *Analysis) askAll(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	if a.known.refused || a.Engine.Err != nil || !CanAsk(p) {
		return nil
	}
	a.Slow()
	opinion, err := a.Engine.Search(engine.Position{FEN: p.FEN(), Chess960: p.Chess960()}, limits, most)
	if engine.IsFatal(err) {
		a.Engine.Err = err
	}
	if IsDeclined(p, err) {
		return nil
	}
	var lines []EngineLine
	if err == nil {
		lines, err = playLines(p, opinion)
	}
	if err != nil {
		a.Refuse(code.EngineFailed.Errorf("%v; it was asked about %s", err, p.FEN()))
		return nil
	}
	return lines
}

// AskScores is Ask for a caller who can do nothing with a line that has no score.
func (a *Analysis) AskScores(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := a.askAll(p, limits, most)
	if len(lines) == 0 {
		return nil
	}
	lines = slices.DeleteFunc(lines, func(line EngineLine) bool { return !line.HasScore })
	if len(lines) == 0 {
		a.Refuse(code.EngineFailed.Errorf("it gives no score for its move in %s", p.FEN()))
	}
	return lines[:min(len(lines), most)]
}

// playLines also returns, with an error, what is legal of the lines. Without a legal choice there are none.
func playLines(p *rules.Position, opinion engine.Opinion) (lines []EngineLine, err error) {
	for _, said := range append([]engine.Line{opinion.Chosen()}, opinion.Lines...) {
		after := *p
		moves, refusal := after.PlayLine(said.Moves)
		if refusal != nil {
			err = cmp.Or(err, fmt.Errorf("its move %s %s in %s", code.Quote(said.Moves[len(moves)]), refusal.Reason, after.FEN()))
		}
		line := EngineLine{Score: said.Score, HasScore: said.HasScore, Moves: moves}
		if len(lines)+len(line.Moves) == 0 {
			break
		}
		if len(line.Moves) > 0 && !slices.ContainsFunc(lines, func(other EngineLine) bool { return other.Moves[0] == line.Moves[0] }) {
			lines = append(lines, line)
		}
	}
	return lines, err
}
