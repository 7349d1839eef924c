package judge

import (
	"fmt"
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
	noMoveToFind = undecided(subject.Playable, func(t *trial) bool { return t.Status() >= rules.Stalemate },
		"no_claim", "there is no move to find")
	nothingToScore = undecided(subject.Playable, nil, "no_claim", "the record has no line, bm or am to score the engine on")
)

// searchFindings are those of any search.
var searchFindings = []string{"illegal_pv", "false_pv", "illegal_move", "throws_result"}

func (t *trial) search(at engine.Position, limits engine.Limits) (engine.Opinion, error) {
	t.Slow()
	return t.client.Search(at, limits, t.program.Lines)
}

// askEngine returns the engine's best move, which is 0 if that is not legal.
func (t *trial) askEngine(p *rules.Position, at engine.Position) (rules.Move, error) {
	opinion, err := t.search(at, t.program.limits())
	return t.review(p, opinion, err), err
}

// review tests what any search must get right, unless it has failed, and returns its best move or 0.
func (t *trial) review(p *rules.Position, opinion engine.Opinion, failure error) rules.Move {
	if failure != nil {
		t.KeepView(engine.Opinion{})
		return 0
	}
	t.KeepView(opinion)
	for _, line := range opinion.Lines {
		switch shown := playLine(*p, line); {
		case shown.illegal != "":
			t.Find(analysis.Wrong, "illegal_pv", "%s", shown.illegal)
		case shown.refutesMate && !line.HasStaleMoves && !line.IsBound:
			t.Find(analysis.Wrong, "false_pv", "it claims mate in %d, but its line %s is no such mate",
				line.Score.Value, strings.Join(line.Moves, " "))
		}
	}
	best, refusal := p.ParseMove([]byte(opinion.Best))
	if refusal != nil {
		t.Find(analysis.Wrong, "illegal_move", "its best move %s %s in %s", code.Quote(opinion.Best), refusal.Reason, p.FEN())
	}
	t.holdToTables(p, best)
	return best
}

// A playedLine is what playing an engine's line has shown.
type playedLine struct {
	illegal string
	// With a score of mate, the line may show just that mate, may stop short of it, or refutes it.
	showsMate, refutesMate bool
}

func playLine(p rules.Position, line engine.Line) (shown playedLine) {
	plies := 2*line.Score.Value - 1
	if line.Score.Value <= 0 {
		plies = -2 * line.Score.Value
	}
	isDrawn, met := false, map[rules.Hash]int{p.Hash(): 1}
	for i, text := range line.Moves {
		m, refusal := p.ParseMove([]byte(text))
		if refusal != nil {
			illegal := fmt.Sprintf("move %d of its principal variation, %s, %s in %s", i+1, code.Quote(text), refusal.Reason, p.FEN())
			return playedLine{illegal: illegal}
		}
		p.Play(m)
		met[p.Hash()]++
		isDrawn = isDrawn || p.FiftyMoves() || met[p.Hash()] == 3
	}
	if played := len(line.Moves); line.HasScore && line.Score.IsMate && played > 0 {
		status := p.Status()
		matesSooner := status == rules.Checkmate && played <= plies && played%2 == plies%2
		shown.showsMate = matesSooner && played == plies && !isDrawn
		shown.refutesMate = !matesSooner && (played >= plies || status >= rules.Stalemate)
	}
	return shown
}
