package judge

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// What the checks of an engine share.

var notForEngines = &Check{
	For: subject.Good, Final: true, Findings: []string{"unsupported"},
	Applies: func(t *trial) bool { return !t.Kind.Playable() || t.Position.Faults() != 0 },
	Test: func(t *trial) error {
		if t.Kind.Playable() {
			t.Find(analysis.Unknown, "unsupported", "engines are not made for a position with %s", t.Position.Faults().AppendTo(nil))
		} else {
			t.Find(analysis.Unknown, "unsupported", "an engine takes only positions on the 8x8 board")
		}
		return nil
	},
}

var (
	noMoveToFind   = undecided(subject.Playable, func(t *trial) bool { return t.Status() >= rules.Stalemate }, "no_claim", "there is no move to find")
	nothingToScore = undecided(subject.Playable, nil, "no_claim", "the record has no line, bm or am to score the engine on")
)

// enginePosition returns the row's position as the record reaches it, so that the engine makes those moves itself.
func (t *trial) enginePosition() engine.Position {
	start := t.Start()
	if start.Faults() != 0 || slices.ContainsFunc(t.Played[:t.Shown], rules.Move.IsNull) {
		return engine.Position{FEN: t.Position.FEN(), Chess960: start.Chess960()}
	}
	return engine.Position{FEN: start.FEN(), Moves: strings.Fields(string(start.AppendUCIList(nil, t.Played[:t.Shown]))), Chess960: start.Chess960()}
}

// askEngine returns the engine's opinion and its best move, which is 0 if that is not legal.
func (t *trial) askEngine(p *rules.Position, at engine.Position, limits string) (engine.Opinion, rules.Move, error) {
	opinion, err := t.client.Search(at, limits, 0)
	if err != nil {
		return opinion, 0, err
	}
	after := *p
	for i, text := range opinion.Main().Moves {
		m, refusal := after.ParseMove([]byte(text))
		if refusal != nil {
			t.Find(analysis.Wrong, "illegal_pv", "move %d of its principal variation, %s, %s in %s", i+1, code.Quote(text), refusal.Reason, after.FEN())
			break
		}
		after.Play(m)
	}
	best, refusal := p.ParseMove([]byte(opinion.Best))
	if refusal != nil {
		t.Find(analysis.Wrong, "illegal_move", "its best move %s %s in %s", code.Quote(opinion.Best), refusal.Reason, p.FEN())
	}
	return opinion, best, nil
}
