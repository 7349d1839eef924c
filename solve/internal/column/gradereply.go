package column

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// gradeReply finds the answer in a reply, and grades it as what was asked.
func gradeReply(_ *Column, a *analysis.Analysis, theirs Answer) analysis.Verdict {
	t, r := storedTask(a, theirs), a.Report()
	q := t.questionOf(a)
	if !theirs.IsGuess && len(theirs.Text) == 0 && t.hasNoAnswer(a) {
		return analysis.NoVerdict
	}
	if !t.For[a.Kind] && q.grade == nil {
		r.Find(analysis.Unknown, "no_claim", "%s cannot be asked of this record", t.Name)
		return analysis.Unknown
	}
	taken, found := t.take(a, theirs)
	if !found {
		return analysis.Wrong
	}
	if text := string(theirs.Text); taken != text && (theirs.IsGuess || t.meaningOf(a, taken) != t.meaningOf(a, text)) {
		r.Note("the answer is taken to be %s", quoteTheirs([]byte(taken)))
	}
	if taken != reply.Nothing && a.Kind.Playable() && !q.form.isLegal(a, taken, theirs.IsGuess) {
		return analysis.Wrong
	}
	theirs.Text, theirs.askedDepth, theirs.NamesItems = []byte(taken), t.depth, true
	if theirs.IsGuess { // what stands beside the true answer says nothing of this one
		theirs.MateResult, theirs.MateAtMost = nil, nil
	}
	grade := (*Column).judgeBare
	if q.grade != nil {
		grade = q.grade
	}
	verdict := grade(t.Column, a, theirs)
	if verdict == analysis.NoVerdict && theirs.IsGuess {
		r.Add(analysis.Unknown, "no_claim")
	}
	return verdict
}

// hasNoAnswer reports whether we would ourselves leave the answer empty. That there is no mate is then proved, or left open.
func (t task) hasNoAnswer(a *analysis.Analysis) bool {
	if !t.For[a.Kind] {
		return true
	}
	if t.Requires != Mate && t.Requires != AnyMate {
		return false
	}
	switch a.Mate(cmp.Or(t.depth, unstatedMate)).Outcome {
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
	said := reply.Find(string(theirs.whole), reply.Shape{
		Value: func(word string) (string, reply.Likeness) { return q.form.value(a, word) },
		Many:  q.form.many, Pairs: q.form.pairs, Arrow: cmp.Or(q.form.arrow, " "), Key: t.Name, Lacking: q.lacking,
	})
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
	default:
		r.Find(analysis.Wrong, "no_answer", "no answer for %s is found in %s", t.Name, quoteEnd(theirs.Text))
	}
	if t.isAssumed {
		r.Note("nothing says what was asked: name it with --ask")
	}
	if theirs.IsGuess {
		r.Slip = analysis.NoAnswer
	}
	return "", false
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
	var meanings []string
	for _, answer := range answers {
		f := t.questionOf(a).form
		if f.moves == oneMove {
			answer = keysIn(&a.Position, answer)
		}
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
	if t.Items != nil {
		return strings.Join(slices.Sorted(slices.Values(t.Items(a, []byte(answer)))), " ")
	}
	if t.questionOf(a).form.moves != noMoves {
		if moves, refusal := playLine(a.Position, strings.Fields(answer)); refusal == nil {
			return string(a.Position.AppendUCIList(nil, moves))
		}
	}
	return strings.ToLower(answer)
}

// keysIn returns the first of some moves, and any of the others that are offered in its place and not after it.
func keysIn(p *rules.Position, answer string) string {
	words := strings.Fields(answer)
	if line, _ := playLine(*p, words); len(line) > 1 {
		return words[0]
	}
	return strings.Join(slices.Concat(words[:1], slices.DeleteFunc(words[1:], func(word string) bool {
		_, refusal := p.ParseMove([]byte(word))
		return refusal != nil
	})), " ")
}

// isLegal reports the first of an answer's moves that is not.
func (f form) isLegal(a *analysis.Analysis, answer string, isGuess bool) bool {
	p := a.Position
	for word := range strings.FieldsSeq(answer) {
		m, refusal := p.ParseMove([]byte(word))
		switch {
		case f.moves == noMoves:
			return true
		case refusal != nil:
			a.Report().Find(analysis.Wrong, "illegal_move", "%s %s in %s", quoteTheirs([]byte(word)), refusal.Reason, p.FEN())
			if isGuess {
				a.Report().Slip = analysis.IllegalAnswer
			}
			return false
		case f.moves == aLine:
			p.Play(m)
		}
	}
	return true
}
