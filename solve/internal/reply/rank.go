package reply

// A rank says how plainly a reply gives a value as its answer.
type rank uint8

const (
	mentioned  rank = iota
	emphasised      // in bold, code or quotes
	captioned       // after a label, or in tags, that may name something else
	led             // after "the best move is"
	alone           // on the first or the last line
	labelled        // after "Answer:"
	final           // in a tag, a box or JSON, or after "Final answer:"
)

// rankOf also reports whether the value can be an answer on its own.
func (f *finder) rankOf(v value) (r rank, counts bool) {
	next := f.tokens[f.after(v.end)]
	isFirst := v.start <= f.first
	switch {
	case f.startsLine(v.start) && f.endsLine(v.end) && (isFirst || v.end > f.last):
		r = alone
	case isFirst && (next.mark != word || next.text == "-") || f.isCalledAnswer(v.end):
		r = led
	case f.tokens[v.start-1].mark == emphasis && f.tokens[v.end].mark == emphasis:
		r = emphasised
	}
	if v.isFaint && f.pointer.hasProse {
		return r, r > mentioned
	}
	r = max(r, f.pointer.rank)
	return r, !v.isFaint || r > mentioned || f.tokens[f.before(v.start)].lower == "in"
}

// isDenied reports whether the words around a value say that it is not the answer.
func (f *finder) isDenied(v value, r rank) bool {
	before := &f.tokens[f.before(v.start)]
	isOnlyALabel := before.is(counter) || v.isFaint && before.is(place)
	isOnlySupposed := f.isDoubted && r <= led && !f.gap.offersOther
	if isOnlyALabel || isOnlySupposed || f.tokens[v.end-1].is(asked) {
		return true
	}
	for i, words := v.start-1, 0; words < 2 && (f.tokens[i].mark == word || f.tokens[i].mark == emphasis); i-- {
		if t := &f.tokens[i]; t.is(negation) {
			return true
		} else if t.mark == word {
			words++
		}
	}
	next := f.after(v.end)
	if f.tokens[next].mark == closeAnswer {
		next = f.after(next + 1)
	}
	first, second := &f.tokens[next], &f.tokens[f.after(next+1)]
	isQualified := v.text == Nothing && (first.lower == "but" || first.mark == comma && second.lower == "but")
	isContradicted := first.is(auxiliary) && second.is(denial) && (r <= led || second.lower != "not")
	return isContradicted || r <= led && (first.is(rejection) || isQualified)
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
