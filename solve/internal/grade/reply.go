package grade

import (
	"cmp"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
)

// gradeReply finds the answer in a reply, and grades it as what was asked.
func gradeReply(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	theirs.prompt = theirs.findPrompt()
	t, r := c.table.storedTask(a, &theirs).withGoal(a, theirs.prompt), a.Report()
	q := t.questionOf(a)
	if !theirs.IsReply && len(theirs.Text) == 0 && t.hasNoAnswer(a) {
		return analysis.NoVerdict
	}
	mayLackLine := q.grade != nil && a.Kind.Playable() // such a question finds its line in the prompt or the true answer
	if !t.For[a.Kind] && !mayLackLine || t.lacksGoal() {
		r.Find(analysis.Unknown, "no_claim", "%s cannot be asked of this record", t.Name)
		return analysis.Unknown
	}
	taken, found := t.take(a, &theirs)
	if !found {
		return analysis.Wrong
	}
	if theirs.IsReply {
		r.ReplyAnswer = cmp.Or(r.ReplyAnswer, taken)
	}
	if text := string(theirs.Text); taken != text && (theirs.IsReply || t.meaningOf(a, taken) != t.meaningOf(a, text)) {
		r.Note("the answer is taken to be %s", quoteTheirs([]byte(taken)))
	}
	if solution := t.solution(a); solution != nil && strings.Contains(taken, " ") {
		taken = cmp.Or(withDefences(a.Position, taken, solution, theirs.isOneSided), taken)
	}
	if taken != reply.Nothing && a.Kind.Playable() && !q.form.isLegal(a, taken, theirs.IsReply) {
		return analysis.Wrong
	}
	theirs.Text, theirs.askedDepth, theirs.namesItems = []byte(taken), t.askedDepth, true
	theirs.askedGoal = t.goal
	if theirs.IsReply { // what stands beside the true answer says nothing of this one
		theirs.mateResult, theirs.mateAtMost, theirs.goalResult = nil, nil, nil
	}
	grade := (*Column).gradeBare
	if q.grade != nil {
		grade = q.grade
	}
	verdict := grade(t.Column, a, theirs)
	if verdict == analysis.NoVerdict && theirs.IsReply {
		r.Add(analysis.Unknown, "no_claim")
	}
	return verdict
}

// hasNoAnswer reports whether we would ourselves leave the answer empty. That there is no mate is then proved, or left open.
func (t task) hasNoAnswer(a *analysis.Analysis) bool {
	var outcome mate.Outcome
	switch {
	case !t.For[a.Kind] || t.lacksGoal():
		return true
	case t.depth == ofMate:
		outcome = a.Mate(cmp.Or(t.askedDepth, unstatedMate)).Outcome
	case t.depth == ofGoal:
		outcome = a.Solve(t.goal).Outcome
	default:
		return false
	}
	switch outcome {
	case mate.None:
		a.Report().Pass()
	case mate.Unknown:
		t.leaveOpen(a)
	default:
		return false
	}
	return true
}

// isLegal reports whether an answer's moves are, and makes a finding of the first that is not.
func (f form) isLegal(a *analysis.Analysis, answer string, isReply bool) bool {
	if f.moves == noMoves {
		return true
	}
	p := a.Position
	for word := range strings.FieldsSeq(answer) {
		m, refusal := p.ParseMove([]byte(word))
		switch {
		case refusal != nil:
			a.Report().Find(analysis.Wrong, "illegal_move", "%s %s in %s", quoteTheirs([]byte(word)), refusal.Reason, p.FEN())
			if isReply {
				a.Report().Lapse = analysis.IllegalAnswer
			}
			return false
		case f.moves == aLine:
			p.Play(m)
		}
	}
	return true
}
