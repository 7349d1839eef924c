package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// givenAnswers grades those of the record's fields that answer one of our columns.
var givenAnswers = &Check{
	For:      subject.Kinds{subject.Route: true, subject.Board: true, subject.Position: true, subject.Puzzle: true},
	Findings: gradeFindings, Reads: lineFields, ReadsAny: (*Plan).readsAnswer,
	Test: func(t *trial) error {
		t.grade(t.Record.Fields(), anyClaim)
		return nil
	},
}

// lineFields are those in which our own output has its line.
var lineFields = column.Names(func(c *column.Column) bool { return c.HoldsLine })

var gradeFindings = []string{"wrong_answer", "no_answer", "illegal_move", "out_of_budget", "no_claim", "untested", "second_solution"}

// A claim is one of our columns, and the field that may answer it.
type claim struct {
	*grade.Column
	field      string
	isNamed    bool   // by Options.Claims
	bit        uint64 // nameBit of the field
	isSearched bool   // by --answer-pattern, whatever its name
}

func anyClaim(claim) bool { return true }

// isModels reports whether, beside a reply, the field is the model's too and not the dataset's.
func (c claim) isModels() bool { return c.isReply() || c.isNamed }

// isReply reports whether the field holds a model's reply.
func (c claim) isReply() bool {
	return c.isSearched || strings.EqualFold(c.field, grade.ReplyField) || c.AnswersPrompt() && c.field != c.Name
}

// noField is mapped to a column that is not to be graded.
const noField = "none"

// claimsOf gives each gradable column the field that is mapped to it, or else that of its own name.
func claimsOf(mapped map[string]string, fields []string) (claims []claim, err error) {
	var gradable []string
	taken := slices.Collect(maps.Values(mapped))
	for _, c := range column.Graded().Gradable {
		gradable = append(gradable, c.Name)
		if mapped[c.Name] != noField && (mapped[c.Name] != "" || !slices.Contains(taken, c.Name)) {
			claims = append(claims, claim{Column: c, field: cmp.Or(mapped[c.Name], c.Name), isNamed: mapped[c.Name] != ""})
		}
	}
	if !slices.Contains(taken, grade.ReplyField) {
		claims = append(claims, claim{Column: column.Graded().Reply, field: grade.ReplyField})
	}
	for i := range claims {
		claims[i].bit = nameBit(claims[i].field)
	}
	for _, ours := range slices.Sorted(maps.Keys(mapped)) {
		if !slices.Contains(gradable, ours) {
			return nil, fmt.Errorf("--claim: %q is no column that can be graded%s", ours, suggest.Hint(ours, gradable))
		}
		if theirs := mapped[ours]; theirs != noField && fields != nil && !hasField(fields, theirs) {
			return nil, fmt.Errorf("--claim: the input has no column %q%s", theirs, suggest.Hint(theirs, fields))
		}
	}
	return claims, nil
}

// Claims returns the names of the columns that may be graded. A Grade counts in this order.
func (p *Plan) Claims() (names []string) {
	for _, c := range p.claims {
		names = append(names, c.Name)
	}
	return names
}

func (t *trial) grade(answers reader.Fields, isWanted func(claim) bool) {
	var present uint64
	for i := range answers {
		present |= nameBit(answers[i].Name)
	}
	for i := range t.plan.claims {
		if present&t.plan.claims[i].bit == 0 {
			continue
		}
		c := t.plan.claims[i]
		if !isWanted(c) {
			continue
		}
		field, ok := answers.Named(c.field)
		if !ok || len(field.Value) == 0 && isBareOpcode(t.Record, c.field) {
			continue
		}
		isByName := t.program == nil && !c.isNamed
		if isByName && (t.IsOuter(field) || !t.meansOurs(c, field.Value)) {
			continue
		}
		if isByName && c.IsStrangeWord(field.Value) {
			t.Find(analysis.Unknown, "untested", "%s is %s, which is none of our words; "+
				"--claim %[1]s=%[1]s grades it, and --claim %[1]s=none passes over it", c.Name, code.Quote(field.Value))
			continue
		}
		answer := grade.Answer{
			Text: field.Given(), Fields: answers, Renamed: t.plan.options.Claims, IsReply: c.isReply(), IsExact: t.program != nil,
		}
		isRecordsOwn := t.program == nil && !answer.IsReply
		if isRecordsOwn {
			answer.Text = t.Record.Letters().InEnglish(answer.Text)
		}
		verdict := c.Grade(t.Analysis, answer)
		if verdict == analysis.OK || verdict == analysis.Wrong {
			t.Grades = append(t.Grades, analysis.Grade{Claim: i, Right: verdict == analysis.OK})
		}
		if isRecordsOwn && verdict == analysis.Wrong && t.Kind.Playable() {
			t.refuseForeignAnswer(answer.Text)
		}
	}
}

// refuseForeignAnswer makes the record a bad one if it answers with a move in another language.
func (t *trial) refuseForeignAnswer(answer []byte) {
	if move := movetext.Cell.Foreign(answer); move != nil {
		t.Refuse(subject.ForeignMove(move))
	}
}

// meansOurs reports whether a field that only has the name of our column answers its question. Those of
// a game tell of its end or of its players, and not of its first position, unless we have written them.
func (t *trial) meansOurs(c claim, value []byte) bool {
	if !c.MayAnswer(value) {
		return false
	}
	if c.For == subject.Puzzles && t.Kind == subject.Position { // as we write a game without moves
		return !slices.ContainsFunc(lineFields, func(name string) bool { _, ok := t.Record.Field(name); return ok })
	}
	isOfPosition := c.For != subject.Puzzles && !c.AnswersPrompt()
	return !isOfPosition || !t.IsGame() || slices.ContainsFunc(lineFields, func(name string) bool { return len(t.field(name)) > 0 })
}

// nameBit is the same for names that differ only in case. It spares most columns the search for their answer.
func nameBit[T string | []byte](name T) uint64 {
	if len(name) == 0 || name[0] >= utf8.RuneSelf {
		return 1
	}
	return 1 << ((uint(name[0]&0x1f) + 11*uint(len(name))) % 64)
}

// isBareOpcode reports whether a field is an operation without operands, which says something but answers nothing.
func isBareOpcode(rec *reader.Record, name string) bool {
	operation, ok := reader.Fields(rec.Operations()).Named(name)
	return ok && len(operation.Value) == 0
}

// readsAnswer is the ReadsAny of the checks that grade. A prompt may be in any field.
func (p *Plan) readsAnswer(field string) bool {
	return p.mayHavePrompts || isClaim(field) || slices.ContainsFunc(p.claims, func(c claim) bool { return column.Reaches(c.field, field) })
}
