package number

import (
	"fmt"
	"testing"
)

// The examples are those of Newcombe, "Two-sided confidence intervals for the single proportion" (1998).
func TestInterval(t *testing.T) {
	for of, want := range map[[2]int64]string{
		{81, 263}: "0.2553 0.3662", {15, 148}: "0.0624 0.1605", {0, 20}: "0.0000 0.1611", {1, 29}: "0.0061 0.1718",
	} {
		if low, high := Interval(of[0], of[1]); fmt.Sprintf("%.4f %.4f", low, high) != want {
			t.Errorf("%v: got %f and %f, want %s", of, low, high, want)
		}
	}
}
