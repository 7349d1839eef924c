package stipulation

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
)

// countPattern is "2 solutions", or the problemists' "2.1.1.1", which has the choices at each ply.
const countPattern = `(?P<least>` + count + `) (?:solutions?|sols?|lösungen|keys)\b\.?|(?P<choices>\d(?:\.\d){2,}|\d\.1\.{2,3})`

// countAfter finds how many solutions a text states right behind a stipulation that ends at an offset.
// It also returns where those words end. Elsewhere, as in "Book 2 Solutions", such words are mostly a heading.
func countAfter(text string, offset int) (solutions, end int) {
	pattern := patterns().count
	match := pattern.FindStringSubmatch(text[offset:])
	if match == nil {
		return 0, offset
	}
	solutions = max(numberOf(strings.ToLower(match[pattern.SubexpIndex("least")])), 1)
	for _, c := range strings.ReplaceAll(match[pattern.SubexpIndex("choices")], ".", "") {
		solutions = min(solutions*int(c-'0'), mate.MaxSolutions)
	}
	return solutions, offset + len(match[0])
}

// ReadCount takes a text that is known to be the number of solutions.
func ReadCount(written []byte) []Stipulation {
	text := strings.TrimSpace(string(written))
	for _, words := range []string{text, text + " solutions"} {
		if solutions, end := countAfter(words, 0); solutions > 0 && end == len(words) {
			return []Stipulation{{Text: text, Goal: NoGoal, Solutions: solutions}}
		}
	}
	return nil
}
