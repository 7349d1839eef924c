package number

import (
	"math"
	"strconv"
	"testing"
)

func TestAppendWritesWhatStrconvDoes(t *testing.T) {
	numbers := []int64{math.MinInt64, math.MaxInt64}
	for n := int64(-2); n < 10_002; n++ {
		numbers = append(numbers, n, n*10_000, n*10_000-1, n*9_973)
	}
	for _, n := range numbers {
		if got := string(Append([]byte("x"), n)); got != "x"+strconv.FormatInt(n, 10) {
			t.Fatalf("%d: got %s", n, got)
		}
	}
}
