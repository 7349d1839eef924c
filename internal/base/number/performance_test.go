package number

import (
	"math"
	"testing"
)

// The values are those of statsmodels 0.14.6: a binomial GLM with only an intercept, the ratings as its offset, and its conf_int.
func TestPerformance(t *testing.T) {
	for _, c := range []struct {
		right, wrong []float64
		want         Performance
	}{
		{[]float64{1500}, []float64{1500}, Performance{1500, 1018.49, 1981.51}},
		{[]float64{600, 1210}, []float64{1350, 1550, 1720}, Performance{1222.23, 803.23, 1641.23}},
		{[]float64{600, 1210, 1550, 1720}, []float64{1350}, Performance{1700.29, 1266.52, 2134.06}},
		{[]float64{1500.5, 1800.75}, []float64{1499.25}, Performance{1736.26, 1283.89, 2188.63}},
		{[]float64{-300}, []float64{-100.5, 0, 200}, Performance{-284.62, -713.13, 143.88}},
		{[]float64{3200}, []float64{400}, Performance{1800, -11742.99, 15342.99}},
	} {
		var results Results
		for _, rating := range c.right {
			results.Add(rating, true)
		}
		for _, rating := range c.wrong {
			results.Add(rating, false)
		}
		if got, ok := results.Performance(); !ok || got != c.want {
			t.Errorf("right %v, wrong %v: got %v, want %v", c.right, c.wrong, got, c.want)
		}
	}
}

func TestAMillionFractionalRatingsTakeRoomOnlyForWholeOnes(t *testing.T) {
	var results Results
	for i := range int64(1_000_000) {
		results.Add(400+float64(i*7919%260_000)/100, i%10 < 3)
	}
	want := Performance{1178.02, 1176.70, 1179.35} // from statsmodels, as above
	if got, _ := results.Performance(); got != want || len(results.weights) != 2601 {
		t.Errorf("got %v from %d ratings, want %v from 2601", got, len(results.weights), want)
	}
}

func TestThereIsNoPerformanceIfAllOrNoneAreRight(t *testing.T) {
	var none, right, wrong Results
	right.Add(1500, true)
	wrong.Add(1500, false)
	for _, results := range []Results{none, right, wrong} {
		if got, ok := results.Performance(); ok {
			t.Errorf("%+v: got %v", results, got)
		}
	}
}

// By symmetry, the performance on two puzzles lies halfway between them.
func TestPerformanceAtTheEndsOfTheScale(t *testing.T) {
	for _, pair := range [][2]float64{{-MostRating, MostRating}, {-MostRating, -MostRating}, {MostRating, MostRating}, {-8000, 9000}} {
		var results Results
		results.Add(pair[0], true)
		results.Add(pair[1], false)
		got, _ := results.Performance()
		isWithin := got.Low < got.Rating && got.Rating < got.High
		if got.Rating != (pair[0]+pair[1])/2 || !isWithin || got.Rating == 0 && math.Signbit(got.Rating) {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}
