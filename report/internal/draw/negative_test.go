package draw

import "testing"

func TestANegativeNumberIsCountedInItsOwnBar(t *testing.T) {
	chart := NewChart("", 100)
	chart.Count([]byte("-50"))
	if bars := chart.Bars(); len(bars) != 1 || bars[0].Label != "-100–-1" {
		t.Errorf("got %+v", bars)
	}
}
