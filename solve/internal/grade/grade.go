package grade

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// An Answer is what someone says that a column holds, with what stands beside it and bears on its meaning.
type Answer struct {
	Text    []byte
	Fields  reader.Fields
	Renamed map[string]string // our column, and the one of the Fields that answers it, where that has another name

	IsReply bool // it is a model's reply, and not the true answer
	IsExact bool // it is a program's, which must get notation right and answer nothing that does not apply

	whole                          []byte           // Text as it was given
	mateIn, mateResult, mateAtMost []byte           // what the Fields answer for those; nil if nothing
	goalResult                     []byte           // likewise
	prompt                         []byte           // the record's, if any
	askedGoal                      stipulation.Task // if the prompt has one
	askedAs                        *Column          // if it is known what a reply is to
	askedDepth                     int              // of the mate or the count that the prompt asks for
	isOneSided                     bool             // its numbers show that it has only the solver's moves
	isCut                          bool             // from a reply, by --answer-pattern
	namesItems                     bool             // a wrong list is told what it lacks and has too many of
}

// beside returns what the Fields answer for another column.
func (theirs *Answer) beside(c *Column) []byte {
	field, _ := theirs.Fields.Named(cmp.Or(theirs.Renamed[c.Name], c.Name))
	return bare(field.Value)
}

// Grade grades an answer to a gradable column, and adds what it finds to the report. A reply is searched for the answer first.
func (c *Column) Grade(a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if theirs.IsReply && !theirs.unwrap(a) {
		return analysis.Wrong
	}
	theirs.whole, theirs.Text, theirs.namesItems = theirs.Text, bare(theirs.Text), theirs.IsExact
	theirs.mateIn = theirs.beside(c.table.byRole[mateLength])
	theirs.mateResult = theirs.beside(c.table.byRole[mateOutcome])
	theirs.mateAtMost = theirs.beside(c.table.byRole[mateBound])
	theirs.goalResult = theirs.beside(c.table.byRole[goalOutcome])
	switch {
	case theirs.IsReply && c.ask != nil:
		theirs.askedAs = c
		return gradeReply(c, a, theirs)
	case theirs.IsExact && !c.For[a.Kind] && len(theirs.Text) > 0:
		return c.conclude(a, false, new(cell.Cell), theirs.Text)
	}
	return c.gradeBare(a, theirs)
}

func (c *Column) gradeBare(a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if c.grade != nil {
		return c.grade(c, a, theirs)
	}
	return c.gradeByCell(a, theirs)
}

// bare removes what people and language models put around an answer.
func bare(text []byte) []byte {
	text = bytes.Trim(text, " \t\r\n.*`\"'")
	if string(text) == "null" {
		return nil
	}
	return text
}

// saysNothing reports whether an answer is one of the usual ways to say that there is none.
func saysNothing(text []byte) bool {
	return slices.Contains([]string{"", "[]", "none", "-", "unreachable", "-1"}, strings.ToLower(string(text)))
}

func (c *Column) gradeByCell(a *analysis.Analysis, theirs Answer) analysis.Verdict {
	if len(theirs.Text) == 0 && !c.For[a.Kind] {
		return analysis.NoVerdict
	}
	var ours cell.Cell
	c.compute(a, &ours)
	return c.gradeAgainst(a, &ours, theirs)
}

func (c *Column) gradeAgainst(a *analysis.Analysis, ours *cell.Cell, theirs Answer) analysis.Verdict {
	denies := strings.EqualFold(string(theirs.Text), c.nothing) || saysNothing(theirs.Text)
	switch {
	case ours.Type == cell.Null || ours.Type == cell.List && len(ours.Text) == 0:
		return c.conclude(a, denies, ours, theirs.Text)
	case c.items == nil:
		return c.conclude(a, c.same(a, ours, theirs.Text), ours, theirs.Text)
	case bytes.Equal(ours.Text, theirs.Text):
		return c.conclude(a, true, ours, theirs.Text)
	}
	items := c.items
	if theirs.IsExact && c.isNotation {
		items = func(_ *Column, _ *analysis.Analysis, text []byte) []string { return plainWords(text) }
	}
	var given []string
	if !denies {
		given = items(c, a, theirs.Text)
	}
	missing, extra := difference(items(c, a, ours.Text), given)
	verdict := c.conclude(a, len(missing)+len(extra) == 0, ours, theirs.Text)
	for i, wrong := range [][]string{missing, extra} {
		if theirs.namesItems && len(wrong) > 0 {
			a.Report().Note("%s %.*s", []string{"missing", "extra"}[i], longestQuoted, strings.Join(wrong, " "))
		}
	}
	return verdict
}

// difference counts an item that is given twice as extra.
func difference(ours, theirs []string) (missing, extra []string) {
	left := map[string]int{}
	for _, item := range ours {
		left[item]++
	}
	for _, item := range theirs {
		left[item]--
		if left[item] < 0 {
			extra = append(extra, item)
		}
	}
	return slices.DeleteFunc(ours, func(item string) bool { return left[item] <= 0 }), extra
}

func (c *Column) conclude(a *analysis.Analysis, right bool, ours *cell.Cell, theirs []byte) analysis.Verdict {
	if right {
		a.Report().Pass()
		return analysis.OK
	}
	return wrongAnswer(a, "%s is %s, not %s", c.Name, quoteOurs(ours), quoteTheirs(theirs))
}

func wrongAnswer(a *analysis.Analysis, format string, args ...any) analysis.Verdict {
	a.Report().Find(analysis.Wrong, "wrong_answer", format, args...)
	return analysis.Wrong
}

const longestQuoted = 400

func quoteOurs(c *cell.Cell) string {
	if c.Type < cell.Text {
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
