package number

import (
	"bytes"
	"math"
	"strconv"
	"strings"
)

// Decimal reads any finite number, such as -3, 0.35, 1e-05, 0,35 or 6,608. A single point is a decimal one.
func Decimal(text []byte) (x float64, ok bool) {
	const longest = 400
	text = bytes.TrimSpace(text)
	if len(text) == 0 || len(text) > longest || bytes.ContainsFunc(text, isNoPartOfNumber) {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(text), 64)
	if err == nil {
		return x, true
	}
	digits, isNegative := bytes.CutPrefix(text, []byte{'-'})
	if n, isWhole := Whole(digits); isWhole && isNegative {
		return -float64(n), true
	} else if isWhole {
		return float64(n), true
	}
	x, err = strconv.ParseFloat(strings.Replace(string(text), ",", ".", 1), 64)
	return x, err == nil
}

func isNoPartOfNumber(r rune) bool {
	return (r < '0' || r > '9') && !strings.ContainsRune("+-.,eE' \u00a0\u202f", r)
}

// Rating reads one that may have a fraction, as Glicko's do, or the ? of a provisional one. It also returns the nearest whole number.
func Rating(text []byte) (nearest int, exact float64, ok bool) {
	if n, isWhole := Whole(text); isWhole {
		return n, float64(n), true
	}
	text = bytes.TrimRight(text, "? ")
	if n, isWhole := Whole(text); isWhole {
		return n, float64(n), true
	}
	const largest = 1 << 53
	exact, ok = Decimal(text)
	if !ok || math.Abs(exact) >= largest {
		return 0, 0, false
	}
	return int(math.Round(exact)), exact, true
}
