package number

import (
	"math"
	"testing"
)

// The values are those of mcnemar(exact=True) in statsmodels 0.14.6.
func TestMcNemar(t *testing.T) {
	for pairs, want := range map[[2]int64]float64{
		{0, 0}: 1, {0, 1}: 1, {7, 7}: 1, {0, 5}: 0.0625, {0, 6}: 0.03125, {1, 8}: 0.0390625, {2, 10}: 0.03857421875,
		{25, 15}: 0.1538599441628321, {59, 121}: 4.4344492637551645e-06, {400, 500}: 0.0009564441369189373,
		{0, 1000}: 1.8665272370064378e-301, {100, 1400}: 9.148219950526155e-294,
		{1_000_000, 1_003_000}: 0.034088365079432, {2_500_000, 2_499_000}: 0.6550114855286067, {0, 2_000_000}: 0,
	} {
		got := McNemar(pairs[0], pairs[1])
		if isClose := math.Abs(got-want) <= want*1e-11; !isClose || got != McNemar(pairs[1], pairs[0]) {
			t.Errorf("%v: got %v, want %v either way round", pairs, got, want)
		}
	}
}

// The last digits are ours, and must not change with the processor.
func TestMcNemarHasTheSameDigitsEverywhere(t *testing.T) {
	if got, want := McNemar(1_000_000, 1_003_000), 0.03408836507943945; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
