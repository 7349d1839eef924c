package number

import (
	"maps"
	"math"
	"slices"
)

// MostRating is how far from 0 the rating of a puzzle in Results may be.
const MostRating = 10_000

// Results are those of one solver on rated puzzles. They take memory for each whole rating, and none for each puzzle.
// The zero value is ready for use.
type Results struct {
	weights      map[int32]int64 // the puzzles of each whole rating, of which one weighs onePuzzle
	right, wrong int64
}

const onePuzzle = 1 << 20

// Add adds a puzzle whose rating is within MostRating. One between two whole ratings is shared between them,
// which moves the performance by less than a thousandth of a point.
func (r *Results) Add(rating float64, isRight bool) {
	if r.weights == nil {
		r.weights = map[int32]int64{}
	}
	below := math.Floor(rating)
	above := int64((rating - below) * onePuzzle)
	r.weights[int32(below)] += onePuzzle - above
	if above > 0 {
		r.weights[int32(below)+1] += above
	}
	if isRight {
		r.right++
	} else {
		r.wrong++
	}
}

// A Performance is a rating with the ends of its 95% interval, each to a hundredth of a point.
type Performance struct{ Rating, Low, High float64 }

// Performance returns the rating that makes the results most likely under Elo's formula, with Wald's interval.
// There is none if all or none are right.
//
// It is the same on every processor: it calls neither Exp nor Log, and conversions keep steps from being fused.
func (r *Results) Performance() (_ Performance, ok bool) {
	if r.right == 0 || r.wrong == 0 {
		return Performance{}, false
	}
	levels := make([]level, 0, len(r.weights))
	for _, rating := range slices.Sorted(maps.Keys(r.weights)) {
		levels = append(levels, level{strengthOf(rating), float64(r.weights[rating]) / onePuzzle})
	}
	// The likelihood is greatest where as many are expected to be right as are. Each step halves the distance to that rating.
	const firstStep = 1 << 13
	rating, strength, factor := 0.0, 1.0, strengthOf(firstStep)
	var variance float64
	for step := float64(firstStep); step > 1e-7; step, factor = step/2, math.Sqrt(factor) {
		var excess float64
		excess, variance = expect(levels, strength, float64(r.right))
		if excess > 0 {
			rating, strength = rating-step, strength/factor
		} else {
			rating, strength = rating+step, float64(strength*factor)
		}
	}
	margin := z95 * 400 / math.Ln10 / math.Sqrt(variance)
	return Performance{toHundredth(rating), toHundredth(rating - margin), toHundredth(rating + margin)}, true
}

// A level is the puzzles of one rating.
type level struct{ strength, puzzles float64 }

// strengthOf returns 10^(rating/400). The odds of solving a puzzle are the solver's strength to the puzzle's.
func strengthOf(rating int32) float64 {
	const ofOnePoint = 1.0057730630017383
	strength, square := 1.0, ofOnePoint
	for rest := max(rating, -rating); rest > 0; rest, square = rest/2, square*square {
		if rest%2 == 1 {
			strength *= square
		}
	}
	if rating < 0 {
		return 1 / strength
	}
	return strength
}

// expect returns by how many a solver of some strength is expected to exceed a number of right answers, and the variance of that.
// The chances of upsets are summed apart from the whole puzzles, beside which the smallest would be lost.
func expect(levels []level, strength, right float64) (excess, variance float64) {
	var easier, upsets float64
	for _, l := range levels {
		chance := min(strength, l.strength) / (strength + l.strength)
		expected := float64(l.puzzles * chance)
		if l.strength < strength {
			easier, upsets = easier+l.puzzles, upsets-expected
		} else {
			upsets += expected
		}
		variance += float64(expected * (1 - chance))
	}
	return easier - right + upsets, variance
}

// toHundredth never returns a negative zero.
func toHundredth(x float64) float64 { return float64(int64(math.Round(x*100))) / 100 }
