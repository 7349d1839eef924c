package motif

import "testing"

func TestMixingIsTheSameForBothColours(t *testing.T) {
	for white := range mixing {
		for black := range mixing[white] {
			for rank, score := range mixing[white][black] {
				if other := mixing[black][white][6-rank]; score != other {
					t.Errorf("%d white and %d black men score %d on rank %d, and %d with the colours swapped", white, black, score, rank+1, other)
				}
			}
		}
	}
}
