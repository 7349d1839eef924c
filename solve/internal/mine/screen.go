package mine

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// firstEval is Lichess's for the initial position, in centipawns.
const firstEval = 20

// glanceSlack is the win chance by which a ply may fall short at a glance, and still get a closer look.
const glanceSlack = 0.2

// An estimate is a position's worth to the side to move.
type estimate struct {
	engine.Score
	isKnown bool
	isGiven bool // by the game's own [%eval] or its end, and not by a glance
}

// slack returns by how much a lead that rests on some estimates may fall short.
func slack(a, b estimate) float64 {
	if a.isGiven && b.isGiven {
		return 0
	}
	return glanceSlack
}

// estimateGame goes backwards, so that what the engine has learnt of later positions helps it with earlier ones.
// It takes in every ply, wanted or not, as each score depends on the searches before it.
func (m *Miner) estimateGame() {
	g := &m.Game
	positions := append(make([]rules.Position, 0, len(g.Played)+1), *g.Start())
	for ply, move := range g.Played {
		positions = append(positions, positions[ply])
		positions[ply+1].Play(move)
	}
	m.estimates = make([]estimate, len(positions))
	inquiry, limits := g.Inquire(), g.Options.Engine.Limits.Glance()
	for ply := range slices.Backward(positions) {
		m.estimates[ply] = m.givenEstimate(&positions[ply], ply)
		if m.estimates[ply].isGiven {
			continue
		}
		if lines := inquiry.Ask(&positions[ply], limits, 1); len(lines) > 0 {
			m.estimates[ply] = estimate{Score: lines[0].Latest, isKnown: lines[0].HasScore}
		}
	}
}

func (m *Miner) givenEstimate(p *rules.Position, ply int) estimate {
	if score, isOver := analysis.ScoreOfEnd(p); isOver {
		return estimate{score, true, true}
	}
	value, isMate, isGiven := m.Game.Eval(ply)
	if ply == 0 && p.FEN() == rules.StartFEN {
		value, isGiven = firstEval, true
	}
	score := engine.Score{Value: value, IsMate: isMate}
	if p.Turn() == rules.Black {
		score = score.Negated()
	}
	return estimate{score, isGiven, isGiven}
}

// mayBe reports whether the engine should look closely at the ply in hand for one kind, by the estimates.
func (m *Miner) mayBe(kind Kinds) bool {
	g := &m.Game
	if !m.asksEngine {
		return false
	}
	if moves, _ := g.Count(); moves < 2 || g.Repetitions() > 1 {
		return false
	}
	if m.estimates == nil {
		m.estimateGame()
	}
	now := m.estimates[g.Shown]
	allows := func(other estimate, lead func(now, other engine.Score, swing float64) float64) bool {
		return !now.isKnown || !other.isKnown || lead(now.Score, other.Negated(), m.plan.Swing) > -slack(now, other)
	}
	if kind == Chances {
		return allows(m.estimates[g.Shown-1], chanceLead)
	}
	return len(g.Line()) > 0 && !g.Line()[0].IsNull() && allows(m.estimates[g.Shown+1], mistakeLead)
}
