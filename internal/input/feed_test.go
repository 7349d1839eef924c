package input

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlemill/puzzlemill/reader"
)

func TestAResumedFeedKnowsHowManyRecordsCameBefore(t *testing.T) {
	var inputs []Input
	for _, records := range []int{3, 5, 7, 2} {
		open := func() (io.ReadCloser, error) {
			return io.NopCloser(strings.NewReader(strings.Repeat("g2 a8\n", records))), nil
		}
		inputs = append(inputs, Input{Name: "pairs", Open: open})
	}
	for done, want := range map[Place][]int64{
		{}:                                {0, 3, 8, 15},
		{Input: 1, Records: 2, Before: 3}: {3, 8, 15},
		{Input: 2, Records: 7, Before: 8}: {15},
	} {
		feed := NewFeed(inputs, reader.Options{})
		feed.Skip(done)
		var got []int64
		for b := new(Batch); feed.Read(b) == nil; {
			got = append(got, b.Before)
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %+v: got %v, want %v", done, got, want)
		}
	}
}
