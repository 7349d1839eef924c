// Package number reads numbers as spreadsheets save them, writes them, and works out the statistics of verdicts.
package number

import "strconv"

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
