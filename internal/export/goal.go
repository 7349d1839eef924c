package export

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// A Statement is some words by which a record states its goal, whose move it is, or how many solutions it has.
type Statement struct {
	Words       string // as a stipulation may have them; "" if it is only a count
	Field       string // that has them; "" for the comment before the first move
	IsGoal      bool
	MayBeNumber bool // it is a bare "#2", which a stipulation would make certain
	Solutions   int
}

// goalNames are the tags or opcodes for a stipulation, for one that may be a serial number, and for the number of solutions.
type goalNames struct{ certain, vague, count string }

// addGoal adds what the record states, and none of the extras does. Without it, a wrong solution would pass once it is converted.
func (d *Draft) addGoal(names goalNames, keepsComments bool) {
	if !d.KeepsTags {
		return
	}
	var goal, count entry
	var words []string
	for _, s := range slices.Backward(d.game.StatementsBeyond(d.own)) { // which puts "White to play" after any goal that includes it
		if s.Field == "" && keepsComments || slices.ContainsFunc(d.extras, s.isIn) {
			continue
		}
		if s.Solutions > 0 {
			count = entry{names.count, []byte(strconv.Itoa(s.Solutions)), s.Field}
		}
		if !strings.Contains(strings.Join(words, ", "), s.Words) {
			words = append(words, s.Words)
		}
		if s.MayBeNumber {
			goal = entry{name: names.vague, field: s.Field}
		} else if s.IsGoal && goal.name == "" {
			goal = entry{name: names.certain, field: s.Field}
		}
	}
	goal.value = []byte(strings.Join(words, ", "))
	for _, added := range [...]entry{goal, count} {
		if added.name != "" {
			d.extras = append(d.extras, added)
		}
	}
}

func (s Statement) isIn(extra entry) bool {
	return s.Field != "" && extra.field == s.Field || s.Words != "" && bytes.Contains(extra.value, []byte(s.Words))
}
