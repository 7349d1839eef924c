package mine

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// These are Lichess's, in centipawns for the solver and in moves.
const (
	winning     = 200
	crushing    = 600
	wonAlready  = 300
	firstEval   = 20
	longestMate = 15
)

// longestTactic, in plies, ends a line in which every move is forced for ever.
const longestTactic = 2 * longestMate

// An estimate is a position's worth to the side to move, from the game's own [%eval] or a brief search.
type estimate struct {
	engine.Score
	ply     int
	isBrief bool
}

// estimateOf reports false where neither is to be had.
func (m *Miner) estimateOf(p *rules.Position, ply int) (estimate, bool) {
	g := &m.Game
	if m.estimate.ply == ply {
		return m.estimate, true
	}
	value, isMate, isGiven := g.Eval(ply)
	if ply == 0 && p.FEN() == rules.StartFEN {
		value, isGiven = firstEval, true
	}
	made := estimate{Score: engine.Score{Value: value, IsMate: isMate}, ply: ply, isBrief: !isGiven}
	if !isGiven {
		lines := g.AskScores(p, g.Options.Engine.Limits.Brief(), 1)
		if len(lines) == 0 {
			return made, false
		}
		made.Score = lines[0].Score
	} else if p.Turn() == rules.Black {
		made.Score = made.Negated()
	}
	m.estimate = made
	return made, true
}

// isChance reports whether the setup move has turned the solver's score from before into a win.
func isChance(before, after engine.Score, swing float64, least int) bool {
	return after.Mates() && after.Value < longestMate ||
		!before.AtLeast(wonAlready+1) && after.AtLeast(least) && after.WinChance() > before.WinChance()+swing
}

// tactic returns the solution of the ply in hand, if it is a chance, and for one that is no mate its theme.
func (m *Miner) tactic() (line []rules.Move, theme string) {
	g := &m.Game
	if moves, _ := g.Count(); moves < 2 || g.Repetitions() > 1 {
		return nil, ""
	}
	ofOpponent, hasBefore := m.estimateOf(g.Previous(), g.Shown-1)
	after, hasAfter := m.estimateOf(&g.Position, g.Shown)
	before, swing, least := ofOpponent.Negated(), m.plan.Swing, winning
	if after.isBrief { // it may see only a part of the win, and the full search has the last word
		swing, least = swing/2, least/4
	}
	if !hasBefore || !hasAfter || !isChance(before, after.Score, swing, least) {
		return nil, ""
	}
	best := g.AskScores(&g.Position, g.Options.Engine.Limits, 2)
	if len(best) == 0 || after.isBrief && !isChance(before, best[0].Score, m.plan.Swing, winning) {
		return nil, ""
	}
	g.Stakes.Solution = best[0].Score
	return m.solution(best)
}

// solution follows the engine from its first lines for as long as the solver has one good move.
// A mate counts only once our own search has proved it.
func (m *Miner) solution(best []analysis.EngineLine) (line []rules.Move, theme string) {
	g := &m.Game
	p, worthKeeping, seesMate := g.Position, 0, false
	var met []rules.Hash
	for ; len(line) < longestTactic; best = g.AskScores(&p, g.Options.Engine.Limits, 2-len(line)%2) {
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
			return m.provedMate(len(line)/2 + 1), ""
		}
		seesMate = seesMate || len(line) == 0 && score.Mates()
		if isSolvers && choices > 1 && (len(best) < 2 || score.WinChance() <= best[1].Score.WinChance()+m.plan.Gap) {
			break
		}
		if !score.AtLeast(winning) || g.Occurrences(&p) > 0 || slices.Contains(met, p.Hash()) {
			return nil, ""
		}
		line, met = append(line, best[0].Moves[0]), append(met, p.Hash())
		if isSolvers && choices > 1 {
			worthKeeping, theme = len(line), "advantage"
			if score.AtLeast(crushing + 1) {
				theme = "crushing"
			}
		}
	}
	if worthKeeping == 0 || seesMate {
		return nil, ""
	}
	return line[:worthKeeping], theme
}
