package analysis

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// An Inquiry is a series of questions about one subject, in which the engine remembers its earlier searches.
// The same series gets the same answers, if the engine is asked nothing else meanwhile.
type Inquiry struct {
	analysis *Analysis
	next     search
}

// Inquire starts one.
func (a *Analysis) Inquire() *Inquiry { return &Inquiry{a, (*Engine).Search} }

// Ask returns up to so many of the engine's lines, its choice first. It gets the position alone, so the answer
// does not depend on the moves that led there. There are none unless canAsk, or if the engine fails, which Refusal then says.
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

// AskScores is Ask for a caller who can do nothing with a line that has no score.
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

// AskLatest is AskScores with each line's Latest for its Score.
// Otherwise a second move might seem worse only as its last search was cut short.
func (q *Inquiry) AskLatest(p *rules.Position, limits engine.Limits, most int) []EngineLine {
	lines := q.AskScores(p, limits, most)
	for i := range lines {
		lines[i].Score = lines[i].Latest
	}
	return lines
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
