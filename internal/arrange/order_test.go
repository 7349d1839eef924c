package arrange

import (
	"bytes"
	"cmp"
	"math"
	"testing"

	"github.com/puzzlemill/puzzlemill/solve"
)

func textCells(texts ...string) (cells []solve.Cell) {
	for _, text := range texts {
		cells = append(cells, solve.Cell{Type: solve.Text, Text: []byte(text)})
	}
	return cells
}

func TestOrderComparesAsTheCellsDo(t *testing.T) {
	var whole, floats []solve.Cell // each in ascending order
	for _, n := range []int64{math.MinInt64, -65537, -257, -256, -255, -2, -1, 0, 1, 255, 256, 1 << 40, math.MaxInt64} {
		whole = append(whole, solve.Cell{Type: solve.Int, Int: n})
	}
	for _, x := range []float64{-1e300, -2.5, -1e-300, 0, 1e-300, 0.1, 7, 1e300} {
		floats = append(floats, solve.FloatCell(x))
	}
	ratings := []solve.Cell{
		solve.FloatCell(1499.9), {Type: solve.Int, Int: 1500}, solve.FloatCell(1500.1), solve.FloatCell(1500.3),
		{Type: solve.Int, Int: 1501},
	}
	texts := textCells("\x00", "\x00\x00", "\x00a", "\x01", "\x01\x00", "\x02", "1-0", "B", "a", "a\x00", "ab", "\xff")
	numbers := textCells("-9007199254740993", "-9007199254740992", "-10", "-9", "1e-05", "0,35", "9", "010", " 99", "1,000",
		"9007199254740992", "9007199254740993")
	for _, cells := range [][]solve.Cell{whole, floats, ratings, texts, numbers} {
		of := cells[1].Type
		for i := range cells {
			for sign, descending := range map[int]bool{1: false, -1: true} {
				order := appendOrder(nil, &cells[i], of, descending)
				for j := range cells {
					other := appendOrder(nil, &cells[j], of, descending)
					if bytes.Compare(order, other) != sign*cmp.Compare(i, j) || i != j && bytes.HasPrefix(order, other) {
						t.Errorf("%q and %q, descending %t: %x and %x", cells[i], cells[j], descending, order, other)
					}
				}
				if bytes.Compare(order, appendOrder(nil, new(solve.Cell), of, descending)) >= 0 {
					t.Errorf("null is not after %q", cells[i])
				}
			}
		}
	}
}

func TestNumbersComeBeforeTextAndEmptyTextLastInBothDirections(t *testing.T) {
	cells := textCells("-5", "n/a", "")
	for _, descending := range []bool{false, true} {
		for i := 1; i < len(cells); i++ {
			if bytes.Compare(appendOrder(nil, &cells[i-1], solve.Text, descending), appendOrder(nil, &cells[i], solve.Text, descending)) >= 0 {
				t.Errorf("%q is not before %q, descending %t", cells[i-1], cells[i], descending)
			}
		}
	}
}
