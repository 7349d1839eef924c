package column

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// An Answer is what someone says that a column holds, with what stands beside it and bears on its meaning.
type Answer struct {
	Text                                   []byte
	MateIn, MateResult, MateAtMost, Prompt []byte // for those columns; nil if there is none

	askedMate int // the length that the prompt asks for
}

// Gradable reports whether an answer to c is right or wrong.
func (c *Column) Gradable() bool { return c.Same != nil || c.Grade != nil }

// Judge grades an answer to a Gradable column, and adds what it finds to the report.
func (c *Column) Judge(a *analysis.Analysis, theirs Answer) analysis.Verdict {
	theirs.Text, theirs.MateIn, theirs.MateResult = bare(theirs.Text), bare(theirs.MateIn), bare(theirs.MateResult)
	theirs.MateAtMost = bare(theirs.MateAtMost)
	switch {
	case c.Grade != nil:
		return c.Grade(c, a, theirs)
	case c.Requires.IsSet(a.Options):
		return c.gradeByCell(a, theirs.Text)
	case len(theirs.Text) > 0:
		a.Report().Note("%s needs %s to be graded", c.Name, c.Requires)
	}
	return analysis.NoVerdict
}

// bare removes what people and language models put around an answer.
func bare(text []byte) []byte {
	text = bytes.Trim(text, " \t\r\n.*`\"'")
	if string(text) == "null" {
		return nil
	}
	return text
}

var nothings = []string{"", "[]", "none", "-", "unreachable", "-1"}

func (c *Column) gradeByCell(a *analysis.Analysis, theirs []byte) analysis.Verdict {
	if len(theirs) == 0 && !c.For[a.Kind] {
		return analysis.NoVerdict
	}
	var ours Cell
	c.Compute(a, &ours)
	if ours.Type == Null || ours.Type == List && len(ours.Text) == 0 {
		word := strings.ToLower(string(theirs))
		return c.conclude(a, word == c.Nothing || slices.Contains(nothings, word), &ours, theirs)
	}
	return c.conclude(a, c.Same(a, &ours, theirs), &ours, theirs)
}

func (c *Column) conclude(a *analysis.Analysis, right bool, ours *Cell, theirs []byte) analysis.Verdict {
	if right {
		a.Report().Pass()
		return analysis.OK
	}
	a.Report().Find(analysis.Wrong, "wrong_answer", "%s is %s, not %s", c.Name, quoteOurs(ours), quoteTheirs(theirs))
	return analysis.Wrong
}

const longestQuoted = 400

func quoteOurs(c *Cell) string {
	if c.Type < Text {
		return cmp.Or(c.String(), "null")
	}
	return fmt.Sprintf("%.*q", longestQuoted, c.Text)
}

func quoteTheirs(text []byte) string {
	switch {
	case len(text) == 0:
		return "empty"
	case len(text) > longestQuoted:
		return code.Quote(text)
	}
	return fmt.Sprintf("%q", text)
}
