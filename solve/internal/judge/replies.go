package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// modelsReply gives a verdict on the model alone. A wrong answer of the dataset's
// own makes the record a bad one. Among replies to a known question, a missing one is empty.
var modelsReply = &Check{
	For:      subject.Kinds{subject.Bad: true, subject.Route: true, subject.Board: true, subject.Position: true, subject.Puzzle: true},
	Findings: gradeFindings, Final: true,
	Tests:    []string{grade.TaskField, grade.PromptField, grade.ReplyField},
	Reads:    slices.Concat(lineFields, mateFields),
	ReadsAny: func(p *Plan, field string) bool { return p.readsAnswer(field) || p.readsStipulation(field) },
	Applies: func(t *trial) bool {
		if t.hasReply() || gradesOnlyReplies(t.Options) {
			return true
		}
		return t.plan.expectsReplies && (t.Options.Ask != "" || column.Graded().IsTask(t.field(grade.TaskField)))
	},
	Test: func(t *trial) error {
		if t.Illegal != nil {
			t.Refuse(t.Illegal)
			return nil
		}
		fields := t.Record.Fields()
		t.grade(fields, func(c claim) bool { return !c.isModels() })
		if t.Refusal() != nil {
			return nil
		}
		if t.Verdict == analysis.Wrong || t.asksBrokenSolution() {
			t.Refuse(code.BadRecord.Errorf("the dataset's own answer is wrong, so the reply is not graded: %s", strings.Join(t.Details, "; ")))
			return nil
		}
		t.Clear()
		if !t.hasReply() {
			fields = append(slices.Clip(fields), reader.Field{Name: []byte(t.plan.replyFields[0])})
		}
		t.grade(fields, claim.isModels)
		if t.Verdict == analysis.NoVerdict {
			t.Find(analysis.Unknown, "no_claim", "the question does not apply to this record")
		}
		return nil
	},
}

// asksBrokenSolution reports whether the question is for a solution that fails to force the mate that its record states.
func (t *trial) asksBrokenSolution() bool {
	asked := cmp.Or(t.Options.Ask, string(t.field(grade.TaskField)))
	if !column.Graded().IsSolution(asked) && !t.Options.WholeLine || !t.HasLine() {
		return false
	}
	claims := t.mateClaims()
	if len(claims) == 0 || t.statesOtherPlay() || t.mayNotBeMeant(claims) {
		return false
	}
	t.verifyMates(claims)
	return slices.ContainsFunc(t.Findings, func(finding string) bool {
		return finding == "not_forced" || finding == "not_mate" || finding == "solver_mated"
	})
}

// gradesOnlyReplies reports whether a flag says that every record is a reply, so that one without is never passed.
func gradesOnlyReplies(run *analysis.Options) bool { return run.AnswerPattern != nil || run.WholeLine }

func (t *trial) hasReply() bool {
	return slices.ContainsFunc(t.plan.replyFields, func(field string) bool {
		reply, ok := reader.Fields(t.Record.Fields()).Named(field)
		return ok && (t.plan.answers[field] || !t.IsOuter(reply))
	})
}

// findReplies looks at the input's fields for a model's.
func (p *Plan) findReplies(run *analysis.Options) {
	has := func(name string) bool { return hasField(p.options.Fields, name) }
	for i := range p.claims {
		c := &p.claims[i]
		c.isSearched = c.isNamed && run.AnswerPattern != nil
		if c.isReply() && has(c.field) {
			p.replyFields, p.expectsReplies = slices.Insert(p.replyFields, 0, c.field), true
		} else if c.isReply() {
			p.replyFields = append(p.replyFields, c.field)
		}
	}
	p.mayHavePrompts = p.expectsReplies || has(grade.TrueAnswerField)
	wasAsked := run.Ask != "" || gradesOnlyReplies(run) || has(grade.PromptField)
	lacksReplies := !p.expectsReplies && len(p.options.Claims) == 0
	if p.options.Verify && wasAsked && lacksReplies {
		p.suggestReplyField(gradesOnlyReplies(run))
	}
}

// suggestReplyField names the last of the input's fields that is not ours.
func (p *Plan) suggestReplyField(needsOne bool) {
	notOurs := slices.DeleteFunc(slices.Clone(p.options.Fields), func(field string) bool {
		_, isOurs := claimNames()[strings.ToLower(field)]
		return isOurs || strings.HasPrefix(field, column.SourcePrefix)
	})
	if len(notOurs) > 0 {
		const advice = "there is no column reply; if another has a model's replies, name it, as in --claim answer=%.40s"
		p.Warnings = append(p.Warnings, fmt.Sprintf(advice, notOurs[len(notOurs)-1]))
	} else if needsOne {
		p.Warnings = append(p.Warnings,
			"there is no column reply, which --answer-pattern and --whole-line grade; stored grades need neither flag")
	}
}
