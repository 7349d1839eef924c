package motif_test

import (
	"fmt"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

func position(t *testing.T, fen string) *rules.Position {
	var p rules.Position
	_, err := p.SetFEN([]byte(fen), false)
	testkit.Must(t, err)
	return &p
}

func TestMaterialPhaseAndPins(t *testing.T) {
	for fen, want := range map[string]string{
		rules.StartFEN:                   "KQRRBBNNPPPPPPPPvKQRRBBNNPPPPPPPP 0 opening [] []",
		"6k1/5r2/8/8/8/1B6/PP6/K4R2 w":   "KRBPPvKR 5 endgame [] [{b3 f7 g8}]",
		"4k3/4r3/8/8/4N3/4N3/8/4K3 w":    "KNNvKR 1 endgame [] []",
		"k7/8/8/q7/8/8/3P4/r1N1K3 w":     "KNPvKQR -10 endgame [{a1 c1 e1} {a5 d2 e1}] []",
		"rnbq2k1/8/8/8/8/8/8/RNBQ2K1 w":  "KQRBNvKQRBN 0 middlegame [] []",
		"8/8/8/8/8/8/8/R1N1r3 w - - 0 1": "RNvR 3 endgame [] []",
	} {
		p := position(t, fen)
		got := fmt.Sprint(string(motif.AppendMaterial(nil, p)), " ", motif.Balance(p, rules.White), " ", motif.Phase(p), " ",
			motif.AppendPins(nil, p, rules.White), motif.AppendPins(nil, p, rules.Black))
		if got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestLooseMen(t *testing.T) {
	const a7 rules.Square = 48
	for fen, want := range map[string][3]bool{ // hanging, in a bad spot, trapped
		"4k3/B7/8/8/8/8/8/4K3 w":    {true, false, false},
		"8/Bkp5/1p6/8/8/8/8/4K3 w":  {true, true, true},
		"8/Bk6/8/8/8/8/8/4K3 w":     {true, true, false},
		"4k3/B7/r7/8/8/8/8/R3K3 w":  {false, false, false}, // guarded through the rook that attacks it
		"1b2k3/Q7/8/8/8/8/8/R3K3 w": {false, true, false},
	} {
		p := position(t, fen)
		if got := [3]bool{motif.IsHanging(p, a7), motif.IsInBadSpot(p, a7), motif.IsTrapped(p, a7)}; got != want {
			t.Errorf("%s: got %v, want %v", fen, got, want)
		}
	}
}
