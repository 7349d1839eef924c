package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// EngineOptions say which engine gives its view, and how long it may think.
type EngineOptions struct {
	ProgramOptions
	Limits     engine.Limits
	IsCompared bool // it is under test, and no help
}

// An Engine is the Source of Options.Engine.
type Engine struct {
	*Program
	Explain func(fatal error) error // adds what the user can do about it
}

// Err returns Fatal, explained.
func (e *Engine) Err() error { return e.Explain(e.Fatal) }

// Engine returns nil if the run has none.
func (a *Analysis) Engine() *Engine { return SourceOf[*Engine](a) }

// An EngineLine is one of an engine's best moves, with what it expects to follow. All of its one or more moves are legal.
type EngineLine struct {
	Score    engine.Score
	Latest   engine.Score // see engine.Line.Latest
	HasScore bool
	Moves    []rules.Move
}

// EngineView returns what Inquiry.Ask does for the subject's position, within the run's limits.
func (a *Analysis) EngineView() []EngineLine {
	switch o := a.Options; {
	case o.Engine == nil:
	case o.Engine.IsCompared:
		a.Report() // the search that it is judged on comes first
		if !a.known.asked {
			a.KeepView(a.askCompared())
		}
	case !a.known.asked:
		a.view, a.known.asked = a.Inquire().Ask(&a.Position, o.Engine.Limits, max(o.EngineLines, 1)), true
	}
	return a.view
}

// askCompared is for a position on which the engine has not been judged. A failure leaves it without a view.
func (a *Analysis) askCompared() engine.Opinion {
	if !a.Kind.Playable() || !canAsk(&a.Position) {
		return engine.Opinion{}
	}
	a.Slow()
	opinion, err := a.Engine().Search(a.EnginePosition(), a.Options.Engine.Limits, a.Options.EngineLines)
	if engine.IsFatal(err) {
		a.Engine().Fatal = err
	}
	return opinion
}

// EnginePosition returns the subject's position as the record reaches it, so that an engine makes those moves itself.
func (a *Analysis) EnginePosition() engine.Position {
	start, moves := a.Start(), a.Played[:a.Shown]
	if start.Faults() != 0 || slices.ContainsFunc(moves, rules.Move.IsNull) {
		return engine.Position{FEN: a.Position.FEN(), Chess960: start.Chess960()}
	}
	return engine.Position{FEN: start.FEN(), Moves: strings.Fields(string(start.AppendUCIList(nil, moves))), Chess960: start.Chess960()}
}

// KeepView takes the first search of a judged engine for the EngineView. Its lines end before any illegal move.
func (a *Analysis) KeepView(opinion engine.Opinion) {
	if !a.known.asked {
		lines, _ := playLines(&a.Position, opinion) // the judge reports that
		a.view, a.known.asked = lines[:min(len(lines), max(a.Options.EngineLines, 1))], true
	}
}

// canAsk reports whether a position has a move to find, and none of the faults on which engines crash.
func canAsk(p *rules.Position) bool { return p.Faults() == 0 && p.Status() < rules.Stalemate }

// IsDeclined reports whether an engine has ended on a position that no game can reach, as Stockfish does by design.
func IsDeclined(p *rules.Position, err error) bool {
	failure, ok := errors.AsType[*engine.Failure](err)
	return ok && failure.Code == engine.Crash && p.HasTooManyPromoted()
}

// playLines also returns, with an error, what is legal of the lines. Without a legal choice there are none.
func playLines(p *rules.Position, opinion engine.Opinion) (lines []EngineLine, err error) {
	for _, said := range append([]engine.Line{opinion.Chosen()}, opinion.Lines...) {
		after := *p
		moves, refusal := after.PlayLine(said.Moves)
		if refusal != nil {
			err = cmp.Or(err, fmt.Errorf("its move %s %s in %s", code.Quote(said.Moves[len(moves)]), refusal.Reason, after.FEN()))
		}
		line := EngineLine{Score: said.Score, Latest: said.Latest(), HasScore: said.HasScore, Moves: moves}
		if len(lines)+len(line.Moves) == 0 {
			break
		}
		if len(line.Moves) > 0 && !slices.ContainsFunc(lines, func(other EngineLine) bool { return other.Moves[0] == line.Moves[0] }) {
			lines = append(lines, line)
		}
	}
	return lines, err
}
