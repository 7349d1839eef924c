// Package stipulation owns the table of goals, and reads what words ask of a problem's solver,
// such as "White mates in two" or "h#2".
package stipulation

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// A Stipulation is one thing that is asked.
type Stipulation struct {
	Text        string // as it was written
	Goal        *Goal
	Least, Most int    // the moves of the shortest Mate lie between these; 0 leaves that end open. Other goals have only Least.
	HasHalf     bool   // the length has half a move more
	Solutions   int    // how many there are said to be, or 0
	Solver      string // "white" or "black", if it is named
	ToMove      string // likewise
	// MayBeNumber says that it is a bare "#2", which is also how problems are numbered.
	MayBeNumber bool
	// IsAmongWords says that such a "#2" has other words beside it, as in "My study: #2".
	IsAmongWords bool
	// IsAside says that the words only threaten or deny a goal, so that they have NoGoal.
	IsAside bool
}

// hints are those of all goals, and of the words that say who is to move.
var hints = sync.OnceValue(func() (all [][]byte) {
	words := []string{"to ", "white ", "black ", " solutions"}
	for _, goal := range goals {
		words = append(words, goal.Hints...)
	}
	slices.Sort(words)
	for _, word := range slices.Compact(words) {
		all = append(all, []byte(word))
	}
	return all
})

// MayStipulate reports false if Find would find nothing. It spares most texts the patterns.
func MayStipulate(text []byte) bool {
	var buffer [64]byte
	lower := append(buffer[:0], text...)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c | 0x20
		}
	}
	return slices.ContainsFunc(hints(), func(hint []byte) bool { return len(hint) <= len(lower) && bytes.Contains(lower, hint) }) ||
		len(text) <= len("M20") && bytes.HasPrefix(text, []byte("M"))
}

// Find returns the stipulations in a title or comment.
func Find(written []byte) []Stipulation {
	if !MayStipulate(written) {
		return nil
	}
	found, rest := find(written)
	if len(found) == 0 && bytes.IndexByte(written, ' ') > 0 {
		return ReadCount(written)
	}
	for i := range found {
		found[i].IsAmongWords = found[i].MayBeNumber && !patterns().idle.MatchString(rest)
	}
	return found
}

// mostPerForm keeps the work linear in the length of a text.
const mostPerForm = 8

// taken blots out what a form has read. It is a letter, so that no word seems to start behind it.
const taken = "x"

// find also returns the text with the stipulations blotted out.
func find(written []byte) (found []Stipulation, rest string) {
	text := patterns().numbering.ReplaceAllString(strings.Join(strings.Fields(string(written)), " "), "")
	text = patterns().command.ReplaceAllString(text, "")
	for _, match := range patterns().toMove.FindAllStringSubmatchIndex(text, mostPerForm) {
		if before, after := text[:match[0]], text[match[1]:]; !isDenied(before, "") && !isSupposed(before, after) {
			side := strings.ToLower(text[match[2]:match[3]])
			found = append(found, Stipulation{Text: text[match[0]:match[1]], Goal: NoGoal, ToMove: side})
		}
	}
	rest = text
	for _, f := range forms() {
		for _, match := range f.pattern.FindAllStringSubmatchIndex(rest, mostPerForm) {
			from, to := match[2], match[3]
			if isDenied(text[:from], text[to:]) {
				found = append(found, Stipulation{Text: text[from:to], Goal: NoGoal, IsAside: true})
			} else {
				s := f.read(text, match)
				s.Solutions, to = countAfter(text, to)
				found = append(found, s)
			}
			rest = rest[:from] + strings.Repeat(taken, to-from) + rest[to:]
		}
	}
	return found, rest
}

// isSupposed takes what stands around "White to move", as in "With White to move it is drawn".
func isSupposed(before, after string) bool {
	goesOn := strings.Trim(after, ".!)") != "" && !strings.HasPrefix(after, ".")
	return goesOn && strings.HasSuffix(strings.ToLower(before), "with ") || strings.HasPrefix(after, " would")
}

// isDenied looks only at the words of the stipulation's own clause.
func isDenied(before, after string) bool {
	clauses := patterns().clauseEnd.Split(before, -1)
	own := patterns().urging.ReplaceAllString(clauses[len(clauses)-1], "")
	return patterns().denial.MatchString(own) || strings.HasPrefix(after, " is threatened") || strings.HasPrefix(after, " threat")
}

// Read is Find for a text that is known to be a stipulation, such as the tag Stipulation. What it cannot read has the goal Other.
func Read(written []byte) []Stipulation {
	text := string(bytes.TrimSpace(written))
	word := strings.ToLower(text)
	if word == "" || word == "?" || word == "-" {
		return nil
	}
	for _, goal := range goals {
		if slices.Contains(goal.Words, word) {
			return []Stipulation{{Text: text, Goal: goal}}
		}
	}
	if task, err := ParseTask(text); err == nil {
		s := task.Stipulation()
		s.Text = text
		return []Stipulation{s}
	}
	if found := ReadLength(written); found != nil && !strings.HasPrefix(text, "00") { // which is Popeye's goal of castling
		return found
	}
	found, rest := find(written)
	for i := range found {
		found[i].MayBeNumber = false
	}
	switch {
	case slices.ContainsFunc(found, func(s Stipulation) bool { return s.Goal == Other }):
	case slices.ContainsFunc(found, func(s Stipulation) bool { return s.Goal != NoGoal }) && patterns().idle.MatchString(rest):
	default: // such as a condition or a twin
		found = append(found, Stipulation{Text: text, Goal: Other})
	}
	return found
}

// ReadLength takes a text that is a number from 1 for the length of a mate.
func ReadLength(written []byte) []Stipulation {
	if moves, _ := number.Whole(written); moves > 0 {
		return []Stipulation{{Text: string(written), Goal: Mate, Least: moves, Most: moves}}
	}
	return nil
}
