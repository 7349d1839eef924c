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

// EngineView returns what Ask does for the subject's position, within the run's limits.
func (a *Analysis) EngineView() []EngineLine {
	switch o := a.Options; {
	case o.Engine == nil:
	case o.Engine.IsCompared:
		a.Report() // the search that it is judged on comes first
		if !a.known.asked {
			a.KeepView(a.askCompared())
		}
	case !a.known.asked:
		a.view, a.known.asked = a.Ask(&a.Position, o.Engine.Limits, max(o.EngineLines, 1)), true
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

// Ask returns up to so many of the engine's lines, its choice first. It gets the position alone, so the answer
// does not depend on the moves that led there. There are none unless canAsk, or if the engine fails, which Refusal then says.
func (a *Analysis) Ask(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	return a.Inquire().Ask(p, limits, most)
}

// A search is Search or SearchOn.
type search func(*Engine, engine.Position, engine.Limits, int) (engine.Opinion, error)

// askAll may return one line more than is asked for, where the engine's choice is none of its lines.
func (a *Analysis) askAll(search search, p *rules.Position, limits engine.Limits, most int) []EngineLine {
	e := a.Engine()
	if a.known.refused || e.Fatal != nil || !canAsk(p) {
		return nil
	}
	a.Slow()
	opinion, err := search(e, engine.Position{FEN: p.FEN(), Chess960: p.Chess960()}, limits, most)
	if full := a.Options.Engine.Limits; err == nil && !opinion.HasMove() && limits != full { // too short a search for some engines
		return a.askAll(search, p, full, most)
	}
	if engine.IsFatal(err) {
		e.Fatal = err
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
	return a.Inquire().AskScores(p, limits, most)
}

// An Inquiry is a series of questions about one subject, in which the engine remembers its earlier searches.
// The same series gets the same answers, if the engine is asked nothing else meanwhile.
type Inquiry struct {
	analysis *Analysis
	next     search
}

// Inquire starts one.
func (a *Analysis) Inquire() *Inquiry { return &Inquiry{a, (*Engine).Search} }

// Ask is that of the Analysis.
func (q *Inquiry) Ask(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := q.askAll(p, limits, most)
	return lines[:min(len(lines), most)]
}

func (q *Inquiry) askAll(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	if !canAsk(p) {
		return nil
	}
	lines := q.analysis.askAll(q.next, p, limits, most)
	q.next = (*Engine).SearchOn
	return lines
}

// AskScores is that of the Analysis.
func (q *Inquiry) AskScores(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := q.askAll(p, limits, most)
	if len(lines) == 0 {
		return nil
	}
	lines = slices.DeleteFunc(lines, func(line EngineLine) bool { return !line.HasScore })
	if len(lines) == 0 {
		q.analysis.Refuse(code.EngineFailed.Errorf("it gives no score for its move in %s", p.FEN()))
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
