package reply

import (
	"slices"
	"strings"
)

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
		opened := f.tagAt(i)
		*p = pointer{rank: max(p.rank, opened.rank), reach: opened.reach}
	case t.mark == colon && i == f.lastLabel.colon:
		p.rank = max(p.rank, f.lastLabel.rank)
	case t.mark == closeAnswer || p.endsAt(t.mark):
		p.hasProse = p.hasProse || t.mark == closeAnswer && i > f.last // to end with an empty pair is to give no answer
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

// tagAt returns the pointer of an opening tag or a box. One within a line that is never closed may only be spoken of.
func (f *finder) tagAt(i int) pointer {
	rest := f.tokens[i+1:]
	end := slices.IndexFunc(rest, func(t token) bool { return t.mark == openAnswer || t.mark == closeAnswer })
	switch t := &f.tokens[i]; {
	case end < 0 && !f.startsLine(i):
		return pointer{rank: final, reach: sentence}
	case t.is(answerKey):
		return pointer{rank: final, reach: enclosure}
	case t.is(leadNoun) || i+1+end > f.last:
		return pointer{rank: labelled, reach: enclosure}
	}
	return pointer{rank: captioned, reach: enclosure}
}

// endsAt reports whether a mark ends the reach of a pointer that is no enclosure.
func (p *pointer) endsAt(m mark) bool {
	return p.reach != enclosure && (m == stop || m == newline && p.hasProse)
}

// endPointer drops what was given less plainly before a final answer that has none.
func (f *finder) endPointer() {
	isWeaker := f.rank < labelled || f.rank < final && f.pointer.reach == enclosure
	if f.pointer.rank == final && f.pointer.hasProse && isWeaker {
		f.found, f.rank = Found{}, led
	}
	f.pointer = pointer{}
}

// A label starts a line such as "My pick: Ra8". The zero value is none.
type label struct {
	colon int
	rank  rank
}

// findLastLabel returns that of the last line. Below another line with a label, it is only a row of a table.
func (f *finder) findLastLabel() label {
	start := f.lineStart(f.last)
	last := f.labelOf(start)
	for start > 1 && f.tokens[start-1].mark == newline {
		start--
	}
	if start > 1 && f.labelOf(f.lineStart(start-1)).colon > 0 {
		return label{}
	}
	return last
}

func (f *finder) lineStart(i int) int {
	for i > 1 && f.tokens[i-1].mark != newline {
		i--
	}
	return max(i, 1)
}

// labelOf returns the label of the line that starts at i, if that is a few words, a colon and a value.
func (f *finder) labelOf(i int) label {
	const longest = 6
	r := labelled
	for end := min(i+longest, len(f.tokens)); i < end; i++ {
		t := &f.tokens[i]
		if t.mark == colon {
			if v := f.valueAt(f.after(i + 1)); v.text != "" && f.endsLine(v.end) {
				return label{colon: i, rank: r}
			}
		}
		if t.mark != word && t.mark != emphasis || hasRank(t.text) || t.is(namesOther) {
			break
		}
		if t.mark == word && !t.is(answerKey|leadNoun|leadAdjective) {
			r = captioned
		}
	}
	return label{}
}

// pointerAt returns the one that ends with a word, if any.
func (f *finder) pointerAt(i int) pointer {
	t, before, next := &f.tokens[i], &f.tokens[f.before(i)], &f.tokens[f.after(i+1)]
	lower := t.lower
	announces := next.mark == colon || next.mark == equals || next.lower == "is"
	isQuotedKey := f.isKey(i) && f.tokens[i-1].mark == emphasis
	switch {
	case isQuotedKey && (lower == f.Key || t.isFinalKey()):
		return pointer{rank: final}
	case isQuotedKey && t.is(answerKey):
		return pointer{rank: labelled}
	case f.isDoubted && next.mark != colon:
		return pointer{}
	case lower == "answer":
		if p, isLabel := answerLabel(before, next, announces); isLabel {
			return p
		}
	}
	return f.leadAt(i, before, announces)
}

// isFinalKey reports whether a key of JSON names the answer itself, and not just a move.
func (t *token) isFinalKey() bool {
	return t.is(answerKey) && (strings.Contains(t.lower, "answer") || strings.HasPrefix(t.lower, "best"))
}

// answerLabel takes the tokens around the word "answer". A label that names the opponent's defence points nowhere.
func answerLabel(before, next *token, announces bool) (p pointer, isLabel bool) {
	isHeading := before.mark == newline && next.mark == newline
	switch {
	case before.lower == "final" && (announces || next.mark == newline || next.is(auxiliary)):
		return pointer{rank: final, reach: sentence}, true
	case before.lower == "final":
		return pointer{rank: final}, true
	case !announces && !isHeading && next.lower != "would" && next.lower != "must":
		return pointer{}, false
	case strings.HasSuffix(before.lower, "'s") || before.lower == "only" || before.lower == "no" || before.lower == "must":
		return pointer{}, true
	}
	return pointer{rank: labelled, reach: sentence}, true
}

// leadAt returns the pointer of words such as "the best move is", "I would play" and "therefore", if they end at i.
func (f *finder) leadAt(i int, before *token, announces bool) pointer {
	t := &f.tokens[i]
	namesIt := announces && (t.is(leadNoun) || t.lower == f.Key)
	switch {
	case namesIt && (before.mark != word || before.is(leadAdjective)),
		t.lower == "play" && (before.is(beforePlay) || before.mark == newline),
		t.lower == "of" && before.lower == "total":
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
