package number

// McNemar returns the p-value of the exact two-sided test on the pairs that differ, one way and the other: the chance that
// as many tosses of a fair coin fall at least so unevenly. It is the same on every processor.
func McNemar(oneWay, otherWay int64) float64 {
	const large, shrink = 0x1p900, 0x1p-512
	tosses, fewer := oneWay+otherWay, min(oneWay, otherWay)
	if tosses-2*fewer <= 1 {
		return 1
	}
	// The ways to toss so many heads are summed over the lower half of the distribution. All three numbers share one scale.
	ways, tail, half := 1.0, 0.0, 0.0
	for heads := int64(0); 2*heads < tosses; heads++ {
		half += ways
		if heads == fewer {
			tail = half
		}
		ways = ways * float64(tosses-heads) / float64(heads+1)
		if ways > large {
			ways, tail, half = float64(ways*shrink), float64(tail*shrink), float64(half*shrink)
		}
	}
	if tosses%2 == 0 {
		half += float64(ways / 2)
	}
	return tail / half
}
