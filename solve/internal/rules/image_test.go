package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func TestImagesPlayAlikeAndHaveOneStandard(t *testing.T) {
	random, both := rand.New(rand.NewPCG(3, 4)), rules.Swapped|rules.Mirrored
	for range 3000 {
		p := rulestest.Scatter(random, 12)
		standard := both.Standard(&p, nil).Position(&p)
		for _, image := range both.Each() {
			if image&rules.Mirrored != 0 && p.CastlingRooks() != 0 {
				continue
			}
			twin := image.Position(&p)
			if other := both.Standard(&twin, nil).Position(&twin); other != standard || other.Turn() != rules.White {
				t.Fatalf("%s has the standards %s and %s", p.FEN(), standard.FEN(), other.FEN())
			}
			moves := p.AppendMoves(nil)
			for i, m := range moves {
				moves[i] = image.Move(m)
			}
			if !slices.Equal(slices.Sorted(slices.Values(moves)), slices.Sorted(slices.Values(twin.AppendMoves(nil)))) {
				t.Fatalf("%s and %s have other moves", p.FEN(), twin.FEN())
			}
		}
	}
}
