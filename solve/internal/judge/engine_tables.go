package judge

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// engineEndgame asks about a position that has no move to find, if the endgame tables can judge the answer.
var engineEndgame = &Check{
	For: subject.Playable, Final: true, Findings: append([]string{"untested"}, searchFindings...),
	Applies: func(t *trial) bool { return t.Tables() != nil && t.outlook(&t.Position, t.Position.Turn()).isKnown },
	Test: func(t *trial) error {
		best, err := t.askEngine(&t.Position, t.EnginePosition())
		if t.IsHeldToTables {
			t.Pass()
		} else if best != 0 {
			t.Find(analysis.Unknown, "untested", "the tables do not settle whether %s keeps the result", t.Position.SAN(best))
		}
		return err
	},
}

// holdToTables finds an engine's move that throws a result away. An engine plays games, so the fifty-move rule counts.
func (t *trial) holdToTables(p *rules.Position, m rules.Move) {
	if t.Tables() == nil || m == 0 {
		return
	}
	next := *p
	next.Play(m)
	before := t.outlook(p, p.Turn())
	if !before.isKnown {
		return
	}
	after := t.outlook(&next, p.Turn())
	switch {
	case !after.isKnown:
	case after.atBest() < before.atWorst():
		t.IsHeldToTables, t.ThrowsResult = true, true
		t.Find(analysis.Wrong, "throws_result", "it plays %s in %s, which turns %s into %s%s",
			p.SAN(m), p.FEN(), before, after, t.betterMoves(p, before.atWorst()))
	case after.atWorst() >= before.atBest():
		t.IsHeldToTables = true
	}
}
