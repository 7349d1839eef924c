package reply

import (
	"cmp"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A value is some tokens that have the Shape of an answer.
type value struct {
	text       string
	start, end int
	isFaint    bool
	isOneSided bool
	joint      Joint
}

func (v value) alone() Found {
	return Found{Answers: []string{v.text}, Joint: v.joint, IsOneSided: v.isOneSided}
}

// valueAt returns one without text if none starts at i.
func (f *finder) valueAt(i int) value {
	v := value{start: i}
	if f.tokens[i].mark != word {
		return v
	}
	if end := f.denialEnd(i); end > 0 {
		return value{text: Nothing, start: i, end: end}
	}
	text, likeness := f.likenessAt(i)
	if likeness == Joiner && f.Many && f.tokens[f.after(i+1)].mark == word { // a move's number, or a bullet
		i, v.joint = f.after(i+1), jointOf(&f.tokens[i])
		text, likeness = f.likenessAt(i)
	}
	switch {
	case likeness < Faint && f.Lacking != "" && f.tokens[v.start].is(nothing):
		return value{text: Nothing, start: v.start, end: v.start + 1, isFaint: true}
	case likeness < Faint:
		return v
	}
	v.joint = max(v.joint, jointOf(&f.tokens[i]))
	v.text, v.end, v.isFaint = text, i+1, likeness == Faint
	if !v.isFaint {
		v.end = f.pastAside(v.end)
	}
	if f.Many {
		f.extend(&v)
	}
	return v
}

func (f *finder) likenessAt(i int) (string, Likeness) {
	if f.tokens[i].mark != word || f.isKey(i) && !hasRank(f.tokens[i].text) {
		return "", Unlike
	}
	if !f.Many && f.numbersAMove(i) {
		return "", Unlike
	}
	return f.Value(f.tokens[i].text)
}

// numbersAMove tells the "2." of "2. Nf7" from that of "a mate in 2. Nf7 ends it".
func (f *finder) numbersAMove(i int) bool {
	if !strings.HasSuffix(f.tokens[i].text, ".") || f.tokens[f.before(i)].is(filler) {
		return false
	}
	next := f.tokens[f.after(i+1)].text
	return next != "" && ascii.IsLetter(next[0]) && hasRank(next)
}

func (f *finder) isValue(i int) bool {
	_, likeness := f.likenessAt(i)
	return likeness >= Faint
}

// denialEnd returns the end of words such as "no forced mate", or 0.
func (f *finder) denialEnd(i int) int {
	if f.Lacking == "" || f.tokens[i].lower != "no" {
		return 0
	}
	noun := f.Lacking[strings.LastIndexByte(f.Lacking, ' ')+1:]
	for at := i + 1; at <= i+3 && f.tokens[at].mark == word && f.tokens[at].lower != "immediate"; at++ {
		if strings.HasSuffix(strings.TrimSuffix(strings.TrimSuffix(f.tokens[at].lower, "s"), "ned"), noun) {
			if f.tokens[at+1].lower == "in" && f.tokens[at+2].mark == word { // "in 3"
				return at + 3
			}
			return at + 1
		}
	}
	return 0
}

// pastAside passes over a short remark in parentheses at i, unless it offers something else, is all value, or is a pair of coordinates.
func (f *finder) pastAside(i int) int {
	const longest = 40
	start := f.after(i)
	if f.tokens[start].mark != openAside || strings.Contains(f.tokens[start+1].text, ",") {
		return i
	}
	for at, t := range f.tokens[start:min(start+longest, len(f.tokens))] {
		if t.mark == closeAside {
			if _, likeness := f.likenessAt(start + 1); at == 2 && likeness == Clear && !f.isValue(f.after(start+3)) {
				break
			}
			return start + at + 1
		} else if t.mark == newline || t.is(orWord) {
			break
		}
	}
	return i
}

// extend adds the rest of a list. One that has lines to itself, or a label, may run over several.
// One between tags also runs over a few words of prose, so that no part of it is dropped.
func (f *finder) extend(v *value) {
	items, mayWrap := []string{v.text}, f.startsLine(v.start) || f.pointer.rank >= labelled
	const mostProse = 8
	joint, prose := v.joint, 0
	for i := v.end; i < len(f.tokens)-1; i++ {
		t := f.tokens[i]
		switch text, likeness := f.likenessAt(i); {
		case likeness >= Trailer && (prose == 0 || len(text) > len("e4")):
			items, v.joint, prose = append(items, text), joint, 0
			v.end = f.pastAside(i + 1)
			i = v.end - 1
		case likeness == Joiner || t.mark == comma || t.mark == emphasis || t.is(listWord):
			joint = max(joint, jointOf(&t))
		case t.mark == stop && f.numbersAMove(i+1) && f.tokens[i+1].text != "1.":
		case t.mark == closeAside || t.mark == openAside && strings.Contains(f.tokens[i+1].text, ","):
		case (t.mark == colon || t.mark == equals) && f.Pairs:
		case t.mark == newline && (mayWrap || f.tokens[i-1].mark == comma) && f.isListLine(i+1):
		case f.pointer.reach == enclosure && prose < mostProse && t.isPlainProse():
			prose++
		default:
			i = len(f.tokens)
		}
	}
	v.text, v.isOneSided = strings.Join(items, " "), numberedAlike(f.tokens[v.start:v.end]) == len(items)
}

// isPlainProse reports whether a token neither ends an answer, nor offers or denies another.
func (t *token) isPlainProse() bool {
	return t.mark != closeAnswer && t.mark != openAnswer && !t.is(orWord|negation|doubt|retraction)
}

// jointOf takes a token between items, or an item such as 1.e4.
func jointOf(t *token) Joint {
	switch number, _, hasDot := strings.Cut(t.text, "."); {
	case t.mark == comma || t.lower == "and":
		return Commas
	case hasDot && isMoveNumber(number):
		return Numbers
	}
	return Spaces
}

// numberedAlike counts the numbers of moves that have as many dots as the first.
func numberedAlike(tokens []token) (count int) {
	dots := 0
	for i := range tokens {
		if t := &tokens[i]; jointOf(t) == Numbers {
			dots = cmp.Or(dots, strings.Count(t.text, "."))
			if strings.Count(t.text, ".") == dots {
				count++
			}
		}
	}
	return count
}

// isListLine reports whether the line from i on has values, and no other words.
func (f *finder) isListLine(i int) (hasValue bool) {
	for ; f.tokens[i].mark != newline; i++ {
		_, likeness := f.likenessAt(i)
		if likeness == Unlike && f.tokens[i].mark == word {
			return false
		} else if likeness >= Faint {
			hasValue, i = true, f.pastAside(i+1)-1
		}
	}
	return hasValue
}
