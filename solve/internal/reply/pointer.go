package reply

import "strings"

// A pointer is a label or a phrase that announces the answer. It gives its rank to the next value within its reach.
type pointer struct {
	rank     rank
	reach    reach
	hasProse bool // since it began
}

type reach uint8

const (
	nextWord reach = iota // but for fillers
	sentence
	enclosure
)

// point takes a token that is no value.
func (f *finder) point(i int) {
	p := &f.pointer
	switch t := f.tokens[i]; {
	case t.mark == openAnswer:
		*p = pointer{rank: final, reach: enclosure}
	case t.mark == closeAnswer || p.reach != enclosure && (t.mark == stop || t.mark == newline && p.hasProse):
		f.endPointer()
	case t.mark == word:
		next := f.pointerAt(i)
		switch {
		case next.rank > mentioned && p.rank > mentioned:
			*p = pointer{rank: max(p.rank, next.rank), reach: max(p.reach, next.reach)}
		case next.rank > mentioned:
			*p = next
		case t.is(filler):
		case p.reach == nextWord:
			*p = pointer{}
		default:
			p.hasProse = true
		}
	}
}

// endPointer drops what was only mentioned before a final answer that has none.
func (f *finder) endPointer() {
	if f.pointer.rank == final && f.pointer.hasProse && f.rank < labelled {
		f.found, f.rank = Found{}, led
	}
	f.pointer = pointer{}
}

// pointerAt returns the one that ends with a word, if any.
func (f *finder) pointerAt(i int) pointer {
	t, before, next := &f.tokens[i], &f.tokens[f.before(i)], &f.tokens[f.after(i+1)]
	lower := t.lower
	announces := next.mark == colon || next.mark == equals || next.lower == "is"
	switch {
	case f.isKey(i) && f.tokens[i-1].mark == emphasis && (lower == f.Key || t.is(answerKey) && (strings.Contains(lower, "answer") || strings.HasPrefix(lower, "best"))):
		return pointer{rank: final}
	case f.isKey(i) && f.tokens[i-1].mark == emphasis && t.is(answerKey):
		return pointer{rank: labelled}
	case f.isDoubted && next.mark != colon:
	case lower == "answer" && before.lower == "final" && (announces || next.mark == newline || next.is(auxiliary)):
		return pointer{rank: final, reach: sentence}
	case lower == "answer" && before.lower == "final":
		return pointer{rank: final}
	case lower == "answer" && (announces || next.mark == newline && before.mark == newline || next.lower == "would" || next.lower == "must"):
		if isDefence := strings.HasSuffix(before.lower, "'s") || before.lower == "only" || before.lower == "no" || before.lower == "must"; !isDefence {
			return pointer{rank: labelled, reach: sentence}
		}
	case announces && (t.is(leadNoun) || lower == f.Key) && (before.mark != word || before.is(leadAdjective)),
		lower == "play" && (before.is(beforePlay) || before.mark == newline), lower == "of" && before.lower == "total":
		return pointer{rank: led}
	case i >= f.lastStart && t.is(conclusion) && (f.rank < led || f.gap.retracts):
		return pointer{rank: led, reach: sentence}
	}
	return pointer{}
}

// isKey reports whether a word is followed by a quote and a colon.
func (f *finder) isKey(i int) bool {
	return f.tokens[i+1].mark == emphasis && f.tokens[i+2].mark == colon
}

// isCalledAnswer reports whether words such as "is the best move" start at i.
func (f *finder) isCalledAnswer(i int) bool {
	i = f.after(i)
	if f.tokens[i].lower != "is" || !f.tokens[i+1].is(leadAdjective) {
		return false
	}
	for i++; f.tokens[i].is(leadAdjective) && f.tokens[i].lower != "key"; {
		i++
	}
	return f.tokens[i].lower == "answer" || f.tokens[i].is(leadNoun)
}
