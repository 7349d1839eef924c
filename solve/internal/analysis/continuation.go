package analysis

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// ContinuationField is our own column of the Continuation, when it is read again.
const ContinuationField = "continuation"

const (
	leastGain           = 2   // in pawns
	leastScoreWithGain  = 150 // in centipawns; a solution that gets less only holds the game
	longestContinuation = 10  // in plies
)

type sequel struct {
	moves []rules.Move
	shows bool
}

// Continuation returns how play goes on after a Puzzle's line, until the solver's gain shows on the board. It reports false
// unless the line itself shows the gain, or the record's own continuation does, or the engine's play.
func (a *Analysis) Continuation() ([]rules.Move, bool) {
	if !a.known.continued {
		a.sequel, a.known.continued = a.findSequel(), true
	}
	return a.sequel.moves, a.sequel.shows
}

func (a *Analysis) findSequel() sequel {
	if !a.HasLine() || a.IsGame() {
		return sequel{}
	}
	if a.showsGain(&a.Final) {
		return sequel{shows: true}
	}
	if stored := a.storedSequel(); stored.shows || a.Engine() == nil || a.Options.Engine.IsCompared {
		return stored
	}
	return a.enginesSequel()
}

// showsGain reports whether play is over, or the solver has won material that cannot be taken back at once.
func (a *Analysis) showsGain(p *rules.Position) bool {
	if p.Status() >= rules.Stalemate {
		return true
	}
	solver := a.Position.Turn()
	lead := motif.Balance(p, solver)
	if p.Turn() != solver {
		lead -= motif.Loot(p)
	} else if p.Checkers() != 0 { // which may only put off taking back
		return false
	}
	before, _ := a.Setup()
	onlyTakesBack := before != nil && lead <= motif.Balance(before, solver) && lead < leastGain
	return lead >= motif.Balance(&a.Position, solver)+leastGain && !onlyTakesBack
}

func (a *Analysis) storedSequel() sequel {
	field, _ := a.Record.Field(ContinuationField)
	end, words := a.Final, []string(nil)
	for word := range list.Words(bytes.TrimSpace(field.Value)) {
		words = append(words, string(word))
	}
	moves, refusal := end.PlayLine(words)
	return sequel{moves, refusal == nil && a.showsGain(&end)}
}

// enginesSequel asks for each move, as the far end of an engine's line is hardly searched.
func (a *Analysis) enginesSequel() (s sequel) {
	inquiry, limits, p := a.Inquire(), a.Options.Engine.Limits.Brief(), a.Final
	for !s.shows && len(s.moves) < longestContinuation {
		lines := inquiry.AskScores(&p, limits, 1)
		if len(lines) == 0 {
			return sequel{}
		}
		score := lines[0].Score
		if p.Turn() != a.Position.Turn() {
			score = score.Negated()
		}
		if !score.AtLeast(leastScoreWithGain) {
			return sequel{}
		}
		p.Play(lines[0].Moves[0])
		s = sequel{append(s.moves, lines[0].Moves[0]), a.showsGain(&p)}
	}
	return s
}
