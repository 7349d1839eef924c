package mine

import (
	"math"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// longestTactic, in plies, ends a line in which every move is forced for ever.
const longestTactic = 2 * longestMate

// doubtful has the leads that a search short of the full limits leaves to the next. The first search may only refuse.
var doubtful = [...]struct{ from, to float64 }{{-0.15, math.Inf(1)}, {0, 0.05}}

// A trial is the close look at one ply. The engine starts it afresh, so it does not depend on which other plies had one.
type trial struct {
	*Miner
	inquiry *analysis.Inquiry
	limits  engine.Limits // the full ones
}

func (m *Miner) newTrial() trial { return trial{m, m.Game.Inquire(), m.Game.Options.Engine.Limits} }

// scoreBeside returns the solver's score where the opponent is to move.
func (t trial) scoreBeside(p *rules.Position, limits engine.Limits) (score engine.Score) {
	score, isOver := analysis.ScoreOfEnd(p)
	if isOver {
		return score.Negated()
	}
	if lines := t.inquiry.AskLatest(p, limits, 1); len(lines) > 0 {
		score = lines[0].Score
	}
	return score.Negated()
}

// A claim returns the lead of what else is claimed of the best lines.
// It may ask within the limits, which are those of the stage before, as the engine has just seen most of what it needs.
type claim func(best []analysis.EngineLine, limits engine.Limits) float64

// settle asks within rising limits, until it is clear whether the solver has one good move of which the claim holds.
func (t trial) settle(p *rules.Position, also claim) (best []analysis.EngineLine, holds bool) {
	stages := t.limits.Rising()
	for i, limits := range stages {
		from, to := 0.0, 0.0
		if i < len(stages)-1 {
			from, to = doubtful[i].from, doubtful[i].to
		}
		best = t.inquiry.AskLatest(p, limits, 2)
		lead := soleLead(p, best, t.plan.Gap)
		if lead > from && also != nil {
			lead = min(lead, also(best, stages[max(i-1, 0)]))
		}
		if lead <= from || lead > to {
			return best, lead > to
		}
	}
	return nil, false
}

// asChance is the claim of a chance. It takes the game's own word where that has both scores.
func (t trial) asChance(best []analysis.EngineLine, limits engine.Limits) float64 {
	g, now := &t.Game, best[0].Score
	before := t.estimates[g.Shown-1]
	switch {
	case before.isGiven && t.estimates[g.Shown].isGiven:
		return over(now, winning)
	case before.isGiven:
		return chanceLead(now, before.Negated(), t.plan.Swing)
	}
	return chanceLead(now, t.scoreBeside(g.Previous(), limits), t.plan.Swing)
}

// asMistake is the claim of a mistake.
func (t trial) asMistake(best []analysis.EngineLine, limits engine.Limits) float64 {
	played := t.Game.Line()[0]
	if i := slices.IndexFunc(best, func(line analysis.EngineLine) bool { return line.Moves[0] == played }); i >= 0 {
		return mistakeLead(best[0].Score, best[i].Score, t.plan.Swing)
	}
	return mistakeLead(best[0].Score, t.scoreOfPlayed(limits), t.plan.Swing)
}

func (t trial) scoreOfPlayed(limits engine.Limits) engine.Score {
	var next rules.Position
	t.Game.Position.After(t.Game.Line()[0], &next)
	return t.scoreBeside(&next, limits)
}

// throwsAwayMate reports whether the game's move is a mistake, where the solver has a proved mate.
func (m *Miner) throwsAwayMate() bool {
	t := m.newTrial()
	return mistakeLead(engine.Mating, t.scoreOfPlayed(t.limits), m.plan.Swing) > 0
}

// solution follows the engine for as long as the solver has one good move. None may score less than least centipawns.
// A mate counts only once our own search has proved it. Any other line comes with some themes, and sets the game's Stakes.
func (t trial) solution(ofKey claim, least int) (line []rules.Move, theme string) {
	g := &t.Game
	best, isSole := t.settle(&g.Position, ofKey)
	if !isSole {
		return nil, ""
	}
	p, ofSolution, worthKeeping := g.Position, best[0].Score, 0
	var met []rules.Hash
	var onward []rules.Move // the engine's line after the last move that is worth keeping
	for ; len(line) < longestTactic; best, isSole = t.next(&p) {
		if len(best) == 0 {
			return nil, ""
		}
		score, isSolvers := best[0].Score, len(line)%2 == 0
		if !isSolvers {
			score = score.Negated()
		}
		choices, _ := p.CountMoves()
		p.Play(best[0].Moves[0])
		if p.Status() == rules.Checkmate && isSolvers {
			return t.provedMate(len(line)/2 + 1), ""
		}
		if isSolvers && choices > 1 && !isSole {
			break
		}
		repeats := g.Occurrences(&p) > 0 || slices.Contains(met, p.Hash())
		if !score.AtLeast(least) || repeats && score.AtLeast(winning) {
			return nil, ""
		}
		if repeats { // which is one way to hold a game
			break
		}
		line, met = append(line, best[0].Moves[0]), append(met, p.Hash())
		if isSolvers && choices > 1 {
			worthKeeping, theme, onward = len(line), themeOf(score), best[0].Moves[1:]
		}
		if _, isOver := analysis.ScoreOfEnd(&p); isOver {
			break
		}
	}
	if worthKeeping == 0 || ofSolution.Mates() {
		return nil, ""
	}
	g.Stakes.Solution = ofSolution
	line = line[:worthKeeping]
	return line, strings.Join(append(t.themesToCome(line, onward), theme), " ")
}

// twoMoveThemes show only when the solver takes his prize, which may be after the solution.
var twoMoveThemes = []string{"discoveredAttack", "fork", "skewer", "trappedPiece"}

func (m *Miner) themesToCome(line, onward []rules.Move) []string {
	if len(onward) < 2 {
		return nil
	}
	end := m.Game.Position
	for _, move := range append(slices.Clip(line), onward[0]) {
		end.Play(move)
	}
	if !end.Captures(onward[1]) {
		return nil
	}
	found := m.finder.Append(nil, themes.Puzzle{Start: &m.Game.Position, Moves: slices.Concat(line, onward[:2])})
	return slices.DeleteFunc(found, func(theme string) bool { return !slices.Contains(twoMoveThemes, theme) })
}

// next returns the engine's lines after the key, and where the solver has a choice, whether he has one good move.
func (t trial) next(p *rules.Position) (best []analysis.EngineLine, isSole bool) {
	if choices, _ := p.CountMoves(); choices > 1 && p.Turn() == t.Game.Turn() {
		return t.settle(p, nil)
	}
	return t.inquiry.AskLatest(p, t.limits.Brief(), 1), false
}

// themeOf returns the dump's word for the score with which a solution ends.
func themeOf(score engine.Score) string {
	switch {
	case score.AtLeast(crushing):
		return "crushing"
	case score.AtLeast(winning):
		return "advantage"
	}
	return "equality"
}
