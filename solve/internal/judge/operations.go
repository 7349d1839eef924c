package judge

import (
	"bytes"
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
				numbered(&t.Position, predicted[0]), numbered(&t.Position, t.Line()[0]))
		}
		for _, m := range avoided {
			if slices.Contains(advised, m) || slices.Contains(predicted, m) || t.HasLine() && t.Line()[0] == m {
				t.Find(analysis.Wrong, "contradiction", "%s is both the move to play and one to avoid", numbered(&t.Position, m))
			}
		}
		return nil
	},
}

// bm returns the length in "bm #N", or else the moves.
func (t *trial) bm() (mateIn, best []byte) {
	if moves, isMate := bytes.CutPrefix(t.field("bm"), []byte{'#'}); isMate {
		return moves, nil
	}
	return nil, t.moveList("bm")
}

// moveList returns a field of moves, or nil if it is a list of none.
func (t *trial) moveList(name string) []byte {
	if text := t.moves(name); movetext.Count(text) > 0 {
		return text
	}
	return nil
}

// operands is field for an opcode that may mean anything as the name of a column. In PGN, it is a tag of just that name.
func (t *trial) operands(opcode string) []byte {
	if t.known.operations == nil {
		t.known.operations = t.Record.Operations()
	}
	if _, ok := t.known.operations.Named(opcode); ok {
		return t.moves(opcode)
	}
	if !t.Record.FromPGN() {
		return nil
	}
	if tag, _ := t.Record.Field(opcode); string(tag.Name) == opcode {
		return t.moves(opcode)
	}
	return nil
}

func (t *trial) namesMoves() bool {
	return len(t.moveList("bm"))+len(t.moveList("am"))+movetext.Count(t.operands("pm"))+movetext.Count(t.operands("sm")) > 0
}

// bestMoves returns the legal moves of bm.
func (t *trial) bestMoves() []rules.Move {
	_, best := t.bm()
	moves, _ := t.Position.ParseMoves(best)
	return moves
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
			t.Find(analysis.Wrong, "not_mate", "%s %s is written as mate, but %s", opcode, numbered(&t.Position, m), wayOut(&next))
			t.noteKeys(&t.Position, 1)
		default:
			t.Pass()
		}
	}
	return moves
}
