package number

import "testing"

func TestWhole(t *testing.T) {
	for text, want := range map[string]int{
		"6608": 6608, "6608.0": 6608, "6608,00": 6608, "6,608": 6608, "6.608": 6608, "6\u00a0608": 6608, "6.608E+03": 6608, "1500.000": 1500,
		"１５００": 1500, "9223372036854775807": 1<<63 - 1, "": -1, "-3": -1, "1500.5": -1, "1500?": -1, "99999999999999999999": -1,
	} {
		if got, ok := Whole([]byte(text)); ok != (want >= 0) || ok && got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, ok, want)
		}
	}
}
