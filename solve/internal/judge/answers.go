package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// givenAnswers grades those of the record's fields that answer one of our columns.
var givenAnswers = &Check{
	For:      subject.Kinds{subject.Route: true, subject.Board: true, subject.Position: true, subject.Puzzle: true},
	Findings: gradeFindings,
	Test: func(t *trial) error {
		t.grade(t.Record.Fields())
		return nil
	},
}

// replyToTask keeps a puzzle's own flaws out of the verdict on a model that was asked about it. Among replies, a missing one is empty.
var replyToTask = &Check{
	For: givenAnswers.For, Findings: gradeFindings, Final: true,
	Applies: func(t *trial) bool {
		return (t.plan.expectsReplies || t.hasReply()) && (t.Options.Ask != "" || column.IsTask(t.field(column.Task.Name)))
	},
	Test: func(t *trial) error {
		fields := t.Record.Fields()
		if !t.hasReply() {
			fields = append(slices.Clip(fields), reader.Field{Name: []byte(t.plan.replyFields[0])})
		}
		t.grade(fields)
		return nil
	},
}

func (t *trial) hasReply() bool {
	return slices.ContainsFunc(t.plan.replyFields, func(field string) bool {
		_, ok := reader.Fields(t.Record.Fields()).Named(field)
		return ok
	})
}

// findReplies looks at the input's fields for a model's.
func (p *Plan) findReplies(run *analysis.Options) {
	has := func(name string) bool {
		return slices.ContainsFunc(p.options.Fields, func(field string) bool { return strings.EqualFold(field, name) })
	}
	for _, c := range p.claims {
		if c.isReply() && has(c.field) {
			p.replyFields, p.expectsReplies = slices.Insert(p.replyFields, 0, c.field), true
		} else if c.isReply() {
			p.replyFields = append(p.replyFields, c.field)
		}
	}
	p.mayHavePrompts = p.expectsReplies || has(column.TrueAnswer.Name)
	if wasAsked := run.Ask != "" || has(column.Prompt.Name); p.options.Verify && wasAsked && !p.expectsReplies && len(p.options.Claims) == 0 {
		p.suggestReplyField()
	}
}

// suggestReplyField names the last of the input's fields that is not ours.
func (p *Plan) suggestReplyField() {
	foreign := slices.DeleteFunc(slices.Clone(p.options.Fields), func(field string) bool {
		_, isOurs := claimNames()[strings.ToLower(field)]
		return isOurs || strings.HasPrefix(field, column.SourcePrefix)
	})
	if len(foreign) > 0 {
		p.Warnings = append(p.Warnings, fmt.Sprintf("there is no column reply; if another has a model's replies, name it, as in --claim answer=%.40s", foreign[len(foreign)-1]))
	}
}

var gradeFindings = []string{"wrong_answer", "no_answer", "illegal_move", "out_of_budget", "no_claim"}

// A claim is one of our columns, and the field that may answer it.
type claim struct {
	*column.Column
	field string
}

// isReply reports whether the field holds a model's reply.
func (c claim) isReply() bool {
	return strings.EqualFold(c.field, column.Reply.Name) || c.Column == column.TrueAnswer && c.field != c.Name
}

// claimsOf gives each gradable column the field that is mapped to it, or else that of its own name.
func claimsOf(mapped map[string]string, fields []string) (claims []claim, err error) {
	var gradable []string
	taken := slices.Collect(maps.Values(mapped))
	for c := range column.All {
		if !c.Gradable() {
			continue
		}
		gradable = append(gradable, c.Name)
		if mapped[c.Name] != "" || !slices.Contains(taken, c.Name) {
			claims = append(claims, claim{c, cmp.Or(mapped[c.Name], c.Name)})
		}
	}
	if !slices.Contains(taken, column.Reply.Name) {
		claims = append(claims, claim{column.Reply, column.Reply.Name})
	}
	for _, ours := range slices.Sorted(maps.Keys(mapped)) {
		if !slices.Contains(gradable, ours) {
			return nil, fmt.Errorf("--claim: %q is no column that can be graded%s", ours, suggest.Hint(ours, gradable))
		}
		if theirs := mapped[ours]; fields != nil && !slices.ContainsFunc(fields, func(name string) bool { return strings.EqualFold(name, theirs) }) {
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

func (t *trial) grade(answers reader.Fields) {
	beside := func(c *column.Column) []byte {
		field, _ := answers.Named(cmp.Or(t.plan.options.Claims[c.Name], c.Name))
		return field.Value
	}
	var present uint64
	for i := range answers {
		present |= nameBit(answers[i].Name)
	}
	for i, c := range t.plan.claims {
		if present&nameBit(c.field) == 0 {
			continue
		}
		field, ok := answers.Named(c.field)
		if !ok || len(field.Value) == 0 && isBareOpcode(t.Record, c.field) {
			continue
		}
		if isAsked := t.program != nil || t.plan.options.Claims[c.Name] != ""; !isAsked && c.IsOurs != nil && !c.IsOurs(field.Value) {
			continue
		}
		answer := column.Answer{
			Text: valueOf(field), MateIn: beside(column.MateIn), MateResult: beside(column.MateResult), MateAtMost: beside(column.MateAtMost), Fields: answers,
			IsReply: c.isReply(), IsExact: t.program != nil, NamesItems: t.program != nil,
		}
		if verdict := c.Judge(t.Analysis, answer); verdict == analysis.OK || verdict == analysis.Wrong {
			t.Grades = append(t.Grades, analysis.Grade{Claim: i, Right: verdict == analysis.OK})
		}
	}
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

var claimOpcodes = []string{"bm", "am", "pv", "pm", "sm", "dm", "ce", "stipulation"}

// IsClaim reports whether a field of that name says something of the record's own position that may be tested.
func IsClaim(field string) bool {
	field = strings.TrimPrefix(field, column.SourcePrefix)
	_, isCount := countedDepth([]byte(field))
	return isCount || claimNames()[strings.ToLower(field)]
}

var claimNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{column.Reply.Name: true, column.Prompt.Name: true, column.Task.Name: true}
	for c := range column.All {
		names[c.Name] = names[c.Name] || c.Gradable()
	}
	for _, opcode := range claimOpcodes {
		names[opcode] = true
	}
	return names
})

// Reads reports whether a check may look at one of the input's own fields.
func (p *Plan) Reads(field string) bool {
	isMapped := slices.ContainsFunc(p.claims, func(c claim) bool { return column.Reaches(c.field, field) })
	needsText := p.options.Program != nil || p.options.Baseline != nil
	mayStipulate := wordingOf([]byte(field)) > noWording || column.Reaches(p.options.Stipulation, field) || slices.Contains(engineFields, field)
	return p.checks != nil && (needsText || p.mayHavePrompts || isMapped || mayStipulate || IsClaim(field) || field == column.Ply.Name)
}
