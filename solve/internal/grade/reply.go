package grade

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
)

// gradeReply finds the answer in a reply, and grades it as what was asked.
func gradeReply(c *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	t, r := c.table.storedTask(a, theirs).withGoal(a, theirs.prompt()), a.Report()
	q := t.questionOf(a)
	if !theirs.IsReply && len(theirs.Text) == 0 && t.hasNoAnswer(a) {
		return analysis.NoVerdict
	}
	if !t.For[a.Kind] && q.grade == nil || t.lacksGoal() {
		r.Find(analysis.Unknown, "no_claim", "%s cannot be asked of this record", t.Name)
		return analysis.Unknown
	}
	taken, found := t.take(a, theirs)
	if !found {
		return analysis.Wrong
	}
	if text := string(theirs.Text); taken != text && (theirs.IsReply || t.meaningOf(a, taken) != t.meaningOf(a, text)) {
		r.Note("the answer is taken to be %s", quoteTheirs([]byte(taken)))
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

// take returns the one answer of a reply, or else reports why it has none.
func (t task) take(a *analysis.Analysis, theirs Answer) (taken string, found bool) {
	q, r := t.questionOf(a), a.Report()
	if q.lacking != "" && string(theirs.Text) == "-" {
		return reply.Nothing, true
	}
	said := t.search(a, string(theirs.whole))
	answers := t.different(a, said.Answers)
	switch {
	case len(answers) == 1:
		return answers[0], true
	case len(answers) > 1 && !said.IsLoose:
		r.Find(analysis.Wrong, "wrong_answer", "the reply hedges between %.400s", list.Series(answers, "and"))
		return "", false
	case len(answers) > 1:
		r.Find(analysis.Wrong, "no_answer", "the reply mentions %.400s, and gives none as its answer", list.Series(answers, "and"))
	case len(theirs.Text) == 0:
		r.Find(analysis.Wrong, "no_answer", "the reply is empty")
	case t.isAssumed && !theirs.IsReply && a.Kind.Playable() && isLegalIn(&a.Position, string(theirs.Text)):
		r.Find(analysis.Unknown, "untested", "the answer %s is a move, but nothing says what was asked: "+
			"name it, as in --ask mate_keys --mate 1", quoteEnd(theirs.Text))
		return "", false
	default:
		r.Find(analysis.Wrong, "no_answer", "no answer for %s is found in %s", t.Name, quoteEnd(theirs.Text))
	}
	if t.isAssumed {
		r.Note("nothing says what was asked: name it with --ask")
	}
	if theirs.IsReply {
		r.Lapse = analysis.NoAnswer
	}
	return "", false
}

// search looks again, more widely, if it finds nothing or only an illegal move.
func (t task) search(a *analysis.Analysis, text string) reply.Found {
	q := t.questionOf(a)
	shape := reply.Shape{
		Value: func(word string) (string, reply.Likeness) { return q.form.value(a, word) },
		Many:  q.form.many, Pairs: q.form.pairs, Arrow: cmp.Or(q.form.arrow, " "), Key: t.Name, Lacking: q.lacking,
	}
	hasMoves, respell := q.form.moves != noMoves && a.Kind.Playable(), q.form.respell
	if hasMoves && q.form.moves != someOptions {
		shape.Follows = func(answer, later string) bool { return follows(&a.Position, answer, later) }
	}
	if hasMoves {
		respell = respellMoves
	}
	if q.form.isJoined {
		text = unjoin(text)
	}
	said := reply.Find(text, shape)
	isPossible := func(answer string) bool {
		first, _, _ := strings.Cut(answer, " ")
		return !hasMoves || first == reply.Nothing || isLegalIn(&a.Position, first)
	}
	if respell == nil || slices.ContainsFunc(said.Answers, isPossible) {
		return said
	}
	if respelt := respell.apply(text); respelt != text {
		text, said = respelt, reply.Find(respelt, shape)
	}
	if len(said.Answers) > 0 || !hasMoves {
		return said
	}
	shape.Value = func(word string) (string, reply.Likeness) { // an illegal move that is only mentioned is all that it has
		value, likeness := q.form.value(a, word)
		if likeness == reply.Faint && len(value) > len("e4") {
			likeness = reply.Clear
		}
		return value, likeness
	}
	return reply.Find(text, shape)
}

func quoteEnd(text []byte) string {
	const shown = 80
	if len(text) > shown {
		text = append([]byte("..."), bytes.ToValidUTF8(text[len(text)-shown:], nil)...)
	}
	return quoteTheirs(text)
}

// different returns one of each meaning. Of a line and its own start, it keeps the line.
func (t task) different(a *analysis.Analysis, answers []string) (kept []string) {
	var offered, meanings []string
	f := t.questionOf(a).form
	for _, answer := range answers {
		switch {
		case f.moves == oneMove && a.Kind.Playable():
			offered = append(offered, keysIn(&a.Position, answer))
		case f.moves == aLine && a.Kind.Playable():
			offered = append(offered, linesIn(&a.Position, answer)...)
		default:
			offered = append(offered, answer)
		}
	}
	for _, answer := range offered {
		meaning := t.meaningOf(a, answer)
		i := slices.IndexFunc(meanings, func(other string) bool {
			return other == meaning || f.moves == aLine && (strings.HasPrefix(other, meaning+" ") || strings.HasPrefix(meaning, other+" "))
		})
		if i < 0 {
			kept, meanings = append(kept, answer), append(meanings, meaning)
		} else if len(meaning) > len(meanings[i]) {
			kept[i], meanings[i] = answer, meaning
		}
	}
	return kept
}

func (t task) meaningOf(a *analysis.Analysis, answer string) string {
	if t.items != nil {
		return strings.Join(slices.Sorted(slices.Values(t.items(t.Column, a, []byte(answer)))), " ")
	}
	if t.questionOf(a).form.moves != noMoves {
		if moves, refusal := lineFrom(a.Position, strings.Fields(answer)); refusal == nil {
			return string(a.Position.AppendUCIList(nil, moves))
		}
	}
	return strings.ToLower(answer)
}

// isLegal reports the first of an answer's moves that is not.
func (f form) isLegal(a *analysis.Analysis, answer string, isReply bool) bool {
	p := a.Position
	for word := range strings.FieldsSeq(answer) {
		m, refusal := p.ParseMove([]byte(word))
		switch {
		case f.moves == noMoves:
			return true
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
