package number

import (
	"math"
	"strconv"
	"testing"
)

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

func TestWholeHeedsNothingPastTheEndOfItsText(t *testing.T) {
	for want := range 20_000 {
		digits := strconv.Itoa(want)
		text := []byte(digits + "789")[:len(digits)]
		if got, ok := Whole(text); got != want || !ok {
			t.Fatalf("%q: got %d, %t", text, got, ok)
		}
		text[want%len(text)] = "/:\xb5x"[want/4%4]
		if got, ok := Whole(text); ok {
			t.Fatalf("%q: got %d", text, got)
		}
	}
}

func TestRating(t *testing.T) {
	for text, want := range map[string]int{
		"1500": 1500, "1500?": 1500, "1,500": 1500, "1500.4": 1500, "1500.5": 1501, "1500,5?": 1501, "?": 0, "": 0, "n/a": 0, "1e99": 0,
	} {
		if got, _, ok := Rating([]byte(text)); got != want || ok != (want != 0) {
			t.Errorf("%q: got %d, %t", text, got, ok)
		}
	}
}

func FuzzDecimal(f *testing.F) {
	f.Add("-1,234.5e-3")
	f.Fuzz(func(t *testing.T, text string) {
		x, ok := Decimal([]byte(text))
		if ok && (math.IsNaN(x) || math.IsInf(x, 0)) {
			t.Errorf("%q is %v", text, x)
		}
		if nearest, exact, ok := Rating([]byte(text)); ok && math.Abs(float64(nearest)-exact) > 0.5 {
			t.Errorf("%q is %v, and not near %d", text, exact, nearest)
		}
	})
}

func TestSigned(t *testing.T) {
	for text, want := range map[string]int{"3": 3, "+3": 3, "-3": -3, "-2.0": -2} {
		if got, ok := Signed([]byte(text)); got != want || !ok {
			t.Errorf("%q: got %d and %v, want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "-", "+-3", "--3", "-2.5"} {
		if got, ok := Signed([]byte(text)); ok {
			t.Errorf("%q: got %d", text, got)
		}
	}
}
