package difficulty

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/rulestest"
)

func TestAnyLineHasOneEstimateInBothColours(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var d Describer
	d.OnChoice = func(c Choice) {
		for _, look := range c.Looks {
			for group, cue := range look {
				if int(cue)/cuesInGroup != group {
					t.Fatalf("the cue %d is outside its group %d", cue, group)
				}
			}
		}
	}
	for range 1500 {
		start := rulestest.Scatter(random, 40)
		var line, swapped []rules.Move
		for p := start; len(line) < 1+random.IntN(12) && p.Status() < rules.Stalemate; p.Play(line[len(line)-1]) {
			moves := p.AppendMoves(nil)
			m := moves[random.IntN(len(moves))]
			line, swapped = append(line, m), append(swapped, rules.Swapped.Move(m))
		}
		if !CanRate(&start, line) {
			continue
		}
		twin := rules.Swapped.Position(&start)
		got, fresh := d.Estimate(&start, line), new(Describer).Estimate(&twin, swapped)
		if got != fresh || got < 300 || got > 3500 {
			t.Fatalf("%s %s: got %d, and for its twin %d", start.FEN(), start.AppendUCIList(nil, line), got, fresh)
		}
	}
}

func TestSharesAreExponential(t *testing.T) {
	for behind := range 8 * Nat {
		want := certain * math.Exp(-float64(behind)/Nat)
		if math.Abs(float64(Share(behind))/want-1) > 0.02 || math.Abs(float64(logOf(int(certain*certain/want))-behind)) > 1 {
			t.Fatalf("%d behind: the share is %d, want %.0f", behind, Share(behind), want)
		}
	}
}

func TestTheModelIsSmallAndItsThemesAreSorted(t *testing.T) {
	if len(stored) > 1<<20 || !slices.IsSorted(knownThemes) {
		t.Errorf("it has %d bytes, and the themes %v", len(stored), knownThemes)
	}
}
