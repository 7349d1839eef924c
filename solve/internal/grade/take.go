package grade

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
)

// Taking the answer out of a reply.

// unwrap leaves of a reply the text that is to be read, with English letters. A pattern sees it as the model wrote it.
func (theirs *Answer) unwrap(a *analysis.Analysis) (found bool) {
	theirs.Text = reply.OutOfChat(theirs.Text)
	if a.Options.AnswerPattern != nil && !theirs.cutAnswer(a) {
		return false
	}
	theirs.Text = a.Record.Letters().InEnglish(theirs.Text)
	return true
}

// cutAnswer makes a reply's text what --answer-pattern finds in it, or else reports that there is nothing.
func (theirs *Answer) cutAnswer(a *analysis.Analysis) (found bool) {
	var group []byte
	if matches := a.Options.AnswerPattern.FindAllSubmatch(theirs.Text, -1); len(matches) > 0 {
		group = bytes.TrimSpace(matches[len(matches)-1][1])
	}
	r := a.Report()
	if len(group) == 0 {
		r.Find(analysis.Wrong, "no_answer", "the pattern finds no answer in the reply, which is %s", quoteEnd(theirs.Text))
		r.Lapse = analysis.NoAnswer
		return false
	}
	theirs.Text, theirs.isCut, r.ReplyAnswer = group, true, string(group)
	return true
}

// take returns the one answer of a reply, or else reports why it has none.
func (t task) take(a *analysis.Analysis, theirs *Answer) (taken string, found bool) {
	q, r := t.questionOf(a), a.Report()
	if q.lacking != "" && string(theirs.Text) == "-" {
		return reply.Nothing, true
	}
	said, unread := t.read(a, *theirs)
	theirs.isOneSided = said.IsOneSided
	answers := t.different(a, said, theirs.isCut)
	isUnasked := t.isAssumed && !theirs.IsReply
	switch {
	case unread != "" && q.form.moves != noMoves:
		r.Find(analysis.Wrong, "illegal_move", "%s is not a move", quoteTheirs([]byte(unread)))
		r.Lapse = analysis.IllegalAnswer
		return "", false
	case unread != "":
		r.Find(analysis.Wrong, "wrong_answer", "%s is no part of an answer for %s", quoteTheirs([]byte(unread)), t.Name)
	case len(answers) == 1:
		return answers[0], true
	case len(answers) > 1 && !said.IsLoose:
		r.Find(analysis.Wrong, "wrong_answer", "the reply hedges between %.400s", list.Series(answers, "and"))
		return "", false
	case len(answers) > 1:
		r.Find(analysis.Wrong, "no_answer", "the reply mentions %.400s, and gives none as its answer", list.Series(answers, "and"))
	case len(theirs.Text) == 0:
		r.Find(analysis.Wrong, "no_answer", "the reply is empty")
	case isUnasked && a.Kind.Playable() && isLegalIn(&a.Position, string(theirs.Text)):
		r.Find(analysis.Unknown, "untested", "the answer %s is a move, but nothing says what was asked: "+
			"name it, as in --ask mate_keys --mate 1", quoteEnd(theirs.Text))
		return "", false
	default:
		r.Find(analysis.Wrong, "no_answer", "no answer for %s is found in %s", t.Name, quoteEnd(theirs.Text))
	}
	if t.isAssumed {
		r.Note("nothing says what was asked: name it with --ask")
	}
	if theirs.IsReply && unread == "" {
		r.Lapse = analysis.NoAnswer
	}
	return "", false
}

// read also returns the first word that cannot be read, of a text that is all answer.
func (t task) read(a *analysis.Analysis, theirs Answer) (said reply.Found, unread string) {
	q, text := t.questionOf(a), string(theirs.whole)
	shape := reply.Shape{
		Value: func(word string) (string, reply.Likeness) { return q.form.value(a, word) },
		Many:  q.form.many, Pairs: q.form.pairs, Arrow: cmp.Or(q.form.arrow, " "), Key: t.Name, Lacking: q.lacking,
	}
	if q.form.isJoined {
		text = unjoin(text)
	}
	if theirs.isCut {
		return reply.Read(text, shape)
	}
	return q.search(a, text, shape), ""
}

// search looks again, more widely, if it finds nothing or only an illegal move.
func (q *question) search(a *analysis.Analysis, text string, shape reply.Shape) reply.Found {
	hasMoves, respell := q.form.moves != noMoves && a.Kind.Playable(), q.form.respell
	if hasMoves && q.form.moves != someOptions {
		shape.Follows = func(answer, later string) bool { return follows(&a.Position, answer, later) }
	}
	if hasMoves {
		respell = respellMoves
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
		if likeness == reply.Faint && len(value) > len("e4") && isMove(&a.Position, value) {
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
// It drops no move from an exact answer, but for those of a legal line after its key.
func (t task) different(a *analysis.Analysis, said reply.Found, isExact bool) (kept []string) {
	var offered, meanings []string
	f, solution := t.questionOf(a).form, t.solution(a)
	for _, answer := range said.Answers {
		switch {
		case !a.Kind.Playable():
			offered = append(offered, answer)
		case f.moves == oneMove && (!isExact || isLine(a.Position, answer)):
			offered = append(offered, keysIn(&a.Position, answer, said.Joint))
		case f.moves == aLine && !isExact:
			offered = append(offered, linesIn(&a.Position, answer, solution)...)
		default:
			offered = append(offered, answer)
		}
	}
	if len(offered) == 1 {
		return offered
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
