package arrange

import (
	"bytes"
	"cmp"
	"math"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve"
)

func TestOrderComparesAsTheCellsDo(t *testing.T) {
	var whole, floats, texts []solve.Cell // each in ascending order
	for _, n := range []int64{math.MinInt64, -65537, -257, -256, -255, -2, -1, 0, 1, 255, 256, 1 << 40, math.MaxInt64} {
		whole = append(whole, solve.Cell{Type: solve.Int, Int: n})
	}
	for _, x := range []float64{-1e300, -2.5, -1e-300, 0, 1e-300, 0.1, 7, 1e300} {
		floats = append(floats, solve.FloatCell(x))
	}
	for _, text := range []string{"", "\x00", "\x00\x00", "\x00a", "\x01", "\x01\x00", "\x02", "B", "a", "a\x00", "ab", "\xff"} {
		texts = append(texts, solve.Cell{Type: solve.Text, Text: []byte(text)})
	}
	for _, cells := range [][]solve.Cell{whole, floats, texts} {
		for i := range cells {
			for sign, descending := range map[int]bool{1: false, -1: true} {
				order := appendOrder(nil, &cells[i], descending)
				for j := range cells {
					if other := appendOrder(nil, &cells[j], descending); bytes.Compare(order, other) != sign*cmp.Compare(i, j) || i != j && bytes.HasPrefix(order, other) {
						t.Errorf("%q and %q, descending %t: %x and %x", cells[i], cells[j], descending, order, other)
					}
				}
				if bytes.Compare(order, appendOrder(nil, new(solve.Cell), descending)) >= 0 {
					t.Errorf("null is not after %q", cells[i])
				}
			}
		}
	}
}
