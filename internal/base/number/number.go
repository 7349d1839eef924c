// Package number reads whole numbers as spreadsheets save them, and writes them for people.
package number

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

var inThousands = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([1-9]\d{0,2}(?:[,.' \x{a0}\x{202f}]\d{3})+)(?:[.,]0{1,2})?$`)
})

// Whole reads a number that is not negative, such as 6608, 6608.0, 6,608 or 6.608E+03.
func Whole(text []byte) (n int, ok bool) {
	const mostDigits = 18
	for i, c := range text {
		if c-'0' > 9 || i == mostDigits {
			return spelled(string(text))
		}
		n = n*10 + int(c-'0')
	}
	return n, len(text) > 0
}

func spelled(text string) (int, bool) {
	text = strings.Map(narrowDigit, text)
	if len(text) > 40 || text[0]-'0' > 9 {
		return 0, false
	}
	whole, zeros, _ := strings.Cut(text, ".")
	if match := inThousands().FindStringSubmatch(text); match != nil {
		whole, zeros = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "\u00a0", "", "\u202f", "").Replace(match[1]), ""
	}
	if n, err := strconv.Atoi(whole); err == nil && strings.Trim(zeros, "0") == "" {
		return n, true
	}
	const exact = 1 << 53
	f, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || f != math.Trunc(f) || f >= exact {
		return 0, false
	}
	return int(f), true
}

// narrowDigit turns the full-width digits of East Asian keyboards into ASCII.
func narrowDigit(r rune) rune {
	if '０' <= r && r <= '９' {
		return r - '０' + '0'
	}
	return r
}

// Counted writes a count for a summary, as "0 records", "1 record" or "1,600 records".
func Counted(n int64, noun string) string { return withNoun(Grouped(n), noun) }

// Spoken writes a count for a sentence, as "no moves", "1 move" or "1600 moves".
func Spoken(n int, noun string) string {
	if n == 0 {
		return withNoun("no", noun)
	}
	return withNoun(strconv.Itoa(n), noun)
}

func withNoun(count, noun string) string {
	if count == "1" {
		return "1 " + noun
	}
	return count + " " + noun + "s"
}

// Grouped writes a count as 1,234,567.
func Grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
