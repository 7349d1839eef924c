package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// namedMoves tests the moves of EPD's bm, am, pm and sm, as far as that needs no search.
var namedMoves = &Check{
	For:      wholePlayable,
	Findings: []string{string(code.IllegalMove), "not_mate", "contradiction"},
	Reads:    []string{"bm", "am"},
	Tests:    []string{"bm", "am", "pm", "sm"},
	Test: func(t *trial) error {
		_, best := t.bm()
		advised, avoided := t.verifyNamedMoves("bm", best), t.verifyNamedMoves("am", t.moves("am"))
		predicted := t.verifyNamedMoves("pm", t.operands("pm"))
		t.verifyNamedMoves("sm", t.operands("sm"))
		if len(predicted) > 0 && t.HasLine() && t.Line()[0] != predicted[0] {
			t.Find(analysis.Wrong, "contradiction", "pm is %s, but the line starts with %s",
				t.Position.NumberedSAN(predicted[0]), t.Position.NumberedSAN(t.Line()[0]))
		}
		for _, m := range avoided {
			startsLine := t.HasLine() && t.Line()[0] == m
			if startsLine || slices.Contains(advised, m) || slices.Contains(predicted, m) {
				t.Find(analysis.Wrong, "contradiction", "%s is both the move to play and one to avoid", t.Position.NumberedSAN(m))
			}
		}
		return nil
	},
}

func (t *trial) namesMoves() bool {
	return len(t.moveList("bm"))+len(t.moveList("am"))+movetext.Count(t.operands("pm"))+movetext.Count(t.operands("sm")) > 0
}

func (t *trial) verifyNamedMoves(opcode string, operands []byte) []rules.Move {
	moves, illegal := t.Position.ParseMoves(operands)
	if illegal != nil {
		t.refuseIfForeign(&t.Position, illegal)
		t.Find(analysis.Wrong, string(code.IllegalMove), "%s is not one legal move", code.Quote(illegal))
	}
	if !movetext.MayClaimMate(operands) {
		return moves
	}
	nodes := movetext.Cell.Parse(operands).Nodes
	for i, m := range moves[:min(len(moves), len(nodes))] {
		var next rules.Position
		t.Position.After(m, &next)
		switch {
		case !nodes[i].ClaimsMate():
		case next.Status() != rules.Checkmate:
			t.Find(analysis.Wrong, "not_mate", "%s %s is written as mate, but %s", opcode, t.Position.NumberedSAN(m), wayOut(&next))
			t.noteKeys(&t.Position, 1)
		default:
			t.Pass()
		}
	}
	return moves
}
