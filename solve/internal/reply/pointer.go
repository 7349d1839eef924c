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
	case t.mark == openAnswer && t.is(answerKey):
		*p = pointer{rank: final, reach: enclosure}
	case t.mark == openAnswer:
		*p = pointer{rank: max(p.rank, labelled), reach: enclosure}
	case i == f.lastLabel:
		p.rank = max(p.rank, labelled)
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

// findLastLabel returns the colon of a last line such as "My pick: Ra8", or -1.
// Below another such line it is only a row of a table.
func (f *finder) findLastLabel() int {
	start := f.lineStart(f.last)
	colon := f.labelOf(start)
	for start > 1 && f.tokens[start-1].mark == newline {
		start--
	}
	if start > 1 && f.labelOf(f.lineStart(start-1)) >= 0 {
		return -1
	}
	return colon
}

func (f *finder) lineStart(i int) int {
	for i > 1 && f.tokens[i-1].mark != newline {
		i--
	}
	return max(i, 1)
}

// labelOf returns the colon of the line that starts at i, if that is a few words, a colon and a value. Else it returns -1.
func (f *finder) labelOf(i int) int {
	const longest = 6
	for end := min(i+longest, len(f.tokens)); i < end; i++ {
		t := &f.tokens[i]
		if t.mark == colon {
			if v := f.valueAt(f.after(i + 1)); v.text != "" && f.endsLine(v.end) {
				return i
			}
		}
		if t.mark != word && t.mark != emphasis || hasRank(t.text) || t.is(remark|orWord|doubt|negation|denial) {
			break
		}
	}
	return -1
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
