package decode

import (
	"bytes"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Olive reads the problems of that editor, and of YACPDB. All keys but the diagram are fields.
func Olive(s *Settings) *Reading { return &Reading{Settings: s, decoder: olive{}, fields: particulars} }

type olive struct{}

// problemKeys make the problem, where the others only describe it.
var problemKeys = []string{"algebraic", "stipulation", "options", "twins"}

func (olive) decode(r *Record) {
	r.Err = r.Raw.CutDocument()
	if r.Err != nil {
		return
	}
	var problem notation.Problem
	var met []string
	for _, f := range r.Raw.Fields {
		name := strings.ToLower(string(f.Name))
		if slices.Contains(met, name) {
			r.Err = code.BadRecord.Errorf("%s is given twice: a line --- may be missing between two problems", code.Quote(name))
			return
		} else if slices.Contains(problemKeys, name) {
			met = append(met, name)
		}
		r.takeKey(&problem, name, f)
	}
	r.WarnOfRepeats(r.Found)
	r.ReadProblem(&problem)
}

func (r *Record) takeKey(problem *notation.Problem, name string, f field.Field) {
	items := r.itemsOf(f)
	switch name {
	case "algebraic":
		for _, side := range items {
			for _, man := range r.itemsOf(side) {
				problem.AddMen(slices.Concat(side.Name, []byte{' '}, man.Value))
			}
		}
		return
	case "stipulation":
		problem.Stipulation = string(ascii.Trim(f.Value))
		return
	case "twins":
		for _, twin := range items {
			changesFirst := ascii.IsWord(twin.Name, "a") && !ascii.IsWord(twin.Value, "diagram")
			problem.IsZeroposition = problem.IsZeroposition || changesFirst
			if f.IsObject() {
				twin.Value = r.Keep(twin.Name, []byte(") "), twin.Value)
			}
			problem.Twins = append(problem.Twins, string(oneLine(twin.Value)))
		}
		return
	case "options", "condition", "conditions": // Olive lists the conditions among the options
		for _, option := range items {
			if unknown := problem.AddOptions(option.Value); unknown != nil {
				problem.Conditions = append(problem.Conditions, string(oneLine(option.Value)))
			}
		}
	}
	if f.IsArray() && !slices.ContainsFunc(items, func(item field.Field) bool { return item.IsObject() || item.IsArray() }) {
		f.Value, f.JSON = joined(items), false
	}
	if !f.JSON {
		f.Value = ascii.Trim(f.Value)
	}
	r.Found = append(r.Found, f)
}

// itemsOf returns those of a list or a mapping. Any other value is its own one item, unless it is empty.
func (r *Record) itemsOf(f field.Field) []field.Field {
	switch {
	case f.IsArray() || f.IsObject():
		items, _ := jsonscan.AppendMembers(nil, &r.Scratch, f.Value) // it is our own JSON
		return items
	case len(f.Value) == 0:
		return nil
	}
	return []field.Field{{Value: f.Value}}
}

func joined(items []field.Field) []byte {
	values := make([][]byte, len(items))
	for i := range items {
		values[i] = ascii.Trim(items[i].Value)
	}
	return bytes.Join(values, []byte(itemGap))
}
