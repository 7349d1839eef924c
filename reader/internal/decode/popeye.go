package decode

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Popeye reads that solver's input. In any language, the fields have the names of the English commands.
func Popeye(s *Settings) *Reading {
	return &Reading{Settings: s, decoder: popeye{}, fields: particulars}
}

type popeye struct{}

func (popeye) decode(r *Record) {
	var problem notation.Problem
	var unknown []byte
	first, _ := notation.CutProblemWord(r.Raw.Text)
	problem.Language, _ = format.OpeningOf(first)
	for rest := r.Raw.Text; len(rest) > 0; {
		var s format.Statement
		s, rest = format.CutStatement(rest, problem.Language)
		if word := r.takeStatement(&problem, s); len(unknown) == 0 {
			unknown = word
		}
	}
	r.ReadProblem(&problem)
	if len(unknown) > 0 && !errors.Is(r.Err, code.UnsupportedVariant) {
		r.Err, r.Warning = code.BadRecord.Errorf("%s is no command or option of Popeye, or is short for several", code.Quote(unknown)), ""
	}
}

// takeStatement returns a word of it that is not known, if any.
func (r *Record) takeStatement(problem *notation.Problem, s format.Statement) (unknown []byte) {
	if s.Command == nil {
		return s.Words
	}
	switch name := strings.ToLower(s.Command.Spellings[notation.English]); name {
	case "pieces":
		problem.AddMen(s.Words)
	case "forsyth":
		problem.AddForsyth(s.Words)
	case "initialgamearray":
		problem.AddInitialMen()
	case "stipulation":
		problem.Stipulation = string(bytes.Join(bytes.Fields(s.Words), nil))
	case "sstipulation":
		problem.SetStructuredStipulation(oneLine(s.Words))
	case "condition":
		problem.Conditions = append(problem.Conditions, string(oneLine(s.Words)))
		r.addToField(name, oneLine(s.Words))
	case "option":
		r.addToField("options", oneLine(s.Words))
		return problem.AddOptions(s.Words)
	case "twin", "zeroposition":
		problem.IsZeroposition = problem.IsZeroposition || name == "zeroposition"
		problem.Twins = append(problem.Twins, fmt.Sprintf("%s) %s", nextTwinLetter(problem), oneLine(s.Words)))
	case "author", "origin", "title", "award", "remark":
		r.addToField(name, s.Words)
	}
	return nil
}

// nextTwinLetter counts on from the diagram, which is the twin a unless it is a zeroposition. After z comes z1.
func nextTwinLetter(problem *notation.Problem) string {
	place := len(problem.Twins)
	if !problem.IsZeroposition {
		place++
	}
	if place >= 26 {
		return fmt.Sprint("z", place-25)
	}
	return string(rune('a' + place))
}

func oneLine(words []byte) []byte { return bytes.Join(bytes.Fields(words), []byte{' '}) }

// addToField joins the values of a command that is given several times.
func (r *Record) addToField(name string, value []byte) {
	switch i := slices.IndexFunc(r.Found, func(f field.Field) bool { return string(f.Name) == name }); {
	case len(value) == 0:
	case i < 0:
		r.Found = field.Append(r.Found, []byte(name), bytes.Clone(value))
	default:
		r.Found[i].Value = append(append(r.Found[i].Value, itemGap...), value...)
	}
}
