// Package suggest finds the name that a user most likely meant.
package suggest

import (
	"fmt"
	"strings"
)

// Hint returns `; did you mean "name"?` for the nearest name, or "" if none is near.
func Hint(typed string, names []string) string {
	if name := Nearest(typed, names); name != "" {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

// Nearest returns the name that is fewest slips of the hand from typed, or "" if none is near.
func Nearest(typed string, names []string) string {
	typed = strings.ToLower(typed)
	nearest, fewest := "", len(typed)/3+2
	for _, name := range names {
		lower := strings.ToLower(name)
		slips := editDistance(typed, lower)
		if len(typed) >= 3 && strings.Contains(lower, typed) {
			slips = min(slips, 2)
		}
		if slips < fewest && slips < len(typed) {
			nearest, fewest = name, slips
		}
	}
	return nearest
}

// IsSlip reports whether typed is so near to a name that it can hardly mean something else.
func IsSlip(typed, name string) bool {
	return name != "" && editDistance(strings.ToLower(typed), strings.ToLower(name)) <= min(len(name)/4, 2)
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b string) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range len(b) {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
