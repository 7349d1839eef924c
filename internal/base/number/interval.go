package number

import "math"

// z95 is how many standard errors a 95% interval reaches to each side.
const z95 = 1.959963984540054

// Interval returns Wilson's 95% interval for the share of some among all, which are more than 0.
func Interval(some, all int64) (low, high float64) {
	const z = z95
	right, n := float64(some), float64(all)
	// The conversions keep a processor from fusing steps, which would change the last digit.
	middle, spread := right+z*z/2, float64(z*math.Sqrt(float64(right*(n-right))/n+z*z/4))
	low, high = (middle-spread)/(n+z*z), (middle+spread)/(n+z*z)
	if some == 0 {
		low = 0
	}
	if some == all {
		high = 1
	}
	return low, high
}
