package judge

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// operations tests the claims of EPD: bm, am and dm.
var operations = &Check{
	For:      wholePlayable,
	Findings: []string{string(code.IllegalMove), "wrong_answer", "not_forced", "shorter_mate", "out_of_budget"},
	Test: func(t *trial) error {
		t.verifyOperations()
		return nil
	},
}

// epdClaims returns the length in "dm N" or "bm #N", and the moves of any other bm.
func (t *trial) epdClaims() (mateIn, best []byte) {
	if moves, isMate := bytes.CutPrefix(t.field("bm"), []byte{'#'}); isMate {
		return moves, nil
	}
	return t.field("dm"), t.field("bm")
}

func (t *trial) verifyOperations() {
	claim, best := t.epdClaims()
	keys, illegal := t.Position.ParseMoves(best)
	if illegal == nil {
		_, illegal = t.Position.ParseMoves(t.field("am"))
	}
	if illegal != nil {
		t.Find(analysis.Wrong, string(code.IllegalMove), "%s is not one legal move", code.Quote(illegal))
	}
	if len(claim) == 0 {
		return
	}
	switch moves, err := strconv.Atoi(string(claim)); {
	case err != nil:
		t.Find(analysis.Wrong, "wrong_answer", "the length of the mate is %s, not a number", code.Quote(claim))
	case moves > mate.MaxMoves || moves < -mate.MaxMoves:
		t.Find(analysis.Unknown, "out_of_budget", "a mate in %d is too long to search", moves)
	case moves > 0:
		t.verifyMateIn(moves, keys)
	default:
		t.verifyMatedIn(-moves)
	}
}

func (t *trial) verifyMateIn(moves int, claimedKeys []rules.Move) {
	switch proof := t.Mate(moves); {
	case proof.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "the mate in %d is not settled within --nodes", moves)
	case proof.Outcome == mate.None:
		t.Find(analysis.Wrong, "not_forced", "there is no mate in %d", moves)
	case proof.Moves < moves:
		t.Find(analysis.Wrong, "shorter_mate", "%s mates in %d, not %d", sanSeries(&t.Position, proof.Keys, "or"), proof.Moves, moves)
	default:
		t.Pass()
		t.Note("mate in %d by %s", moves, sanSeries(&t.Position, proof.Keys, "or"))
		for _, m := range claimedKeys {
			if !slices.Contains(proof.Keys, m) {
				t.Find(analysis.Wrong, "wrong_answer", "bm %s is no key", t.Position.SAN(m))
			}
		}
	}
}

func (t *trial) verifyMatedIn(moves int) {
	switch proof := t.NewSearch().Resist(&t.Position, moves); {
	case proof.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "being mated in %d is not settled within --nodes", moves)
	case proof.Outcome == mate.None && len(proof.Keys) == 0:
		t.Find(analysis.Wrong, "not_forced", "it is stalemate")
	case proof.Outcome == mate.None:
		t.Find(analysis.Wrong, "not_forced", "the defence %s is not mated in %d", sanSeries(&t.Position, proof.Keys, "or"), moves)
	case proof.Moves < moves:
		t.Find(analysis.Wrong, "shorter_mate", "every defence is mated in %d, not %d", proof.Moves, moves)
	default:
		t.Pass()
		t.Note("mated in %d", moves)
	}
}
