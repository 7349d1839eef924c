// Package reply finds the final answer in what a language model has written. It knows no chess, and takes time in proportion to the text.
package reply

import (
	"slices"
	"strings"
	"sync"
)

// A Shape says what an answer looks like.
type Shape struct {
	// Value returns a word as it is to be graded, if it may be an answer or a part of one.
	Value func(word string) (string, Likeness)
	Many  bool   // an answer is a list
	Pairs bool   // its items may have a colon in them
	Arrow string // what stands for one in a value
	Key   string // names the answer in JSON, besides the usual keys
	// Lacking is what there may be none of, as "mate", in which case the answer is Nothing.
	Lacking string
}

// Nothing is the answer that there is none.
const Nothing = "none"

// A Likeness says how much a word looks like an answer.
type Likeness uint8

// The likenesses.
const (
	Unlike  Likeness = iota
	Joiner           // it may stand within a list, as a move's number does
	Trailer          // it belongs to a list that has begun, as a FEN's later fields do
	Faint            // it is common in prose too, and counts only where something points to it
	Clear
)

// Found is what a reply comes to.
type Found struct {
	// Answers has one for a plain reply. Several may still mean the same.
	Answers []string
	// IsLoose says that they are only mentioned, and not offered as each other's alternatives.
	IsLoose bool
}

// A rank says how plainly a reply gives a value as its answer.
type rank uint8

const (
	mentioned  rank = iota
	emphasised      // in bold, code or quotes
	led             // after "the best move is"
	alone           // on the first or the last line
	labelled        // after "Answer:"
	final           // in a tag, a box or JSON, or after "Final answer:"
)

// A finder walks over the tokens once, and keeps the values that stand as the answer so far.
type finder struct {
	Shape
	tokens                 []token
	first, last, lastStart int // the first and last words, and the start of the last sentence

	found   Found
	rank    rank
	pointer pointer
	gap     gap // since the last value that was kept
}

// A gap is what stands between two values.
type gap struct{ hasProse, hasBreak, hasOr, retracts bool }

var spareTokens = sync.Pool{New: func() any { return new([]token) }}

// Find reads a reply.
func Find(text string, shape Shape) Found {
	text = strings.ReplaceAll(spellings().Replace(afterThinking(text)), "→", shape.Arrow)
	tokens := spareTokens.Get().(*[]token)
	defer spareTokens.Put(tokens)
	*tokens = appendTokens((*tokens)[:0], text)
	f := finder{Shape: shape, tokens: *tokens}
	f.findEnds()
	for i := 0; i < len(f.tokens); {
		if v := f.valueAt(i); v.text != "" {
			f.consider(v)
			i = v.end
		} else {
			f.point(i)
			f.widenGap(f.tokens[i])
			i++
		}
	}
	f.endPointer()
	return f.found
}

func (f *finder) findEnds() {
	f.first = slices.IndexFunc(f.tokens, func(t token) bool { return t.mark == word })
	isOver := false
	for i, t := range f.tokens {
		if t.mark == word && isOver {
			f.lastStart, isOver = i, false
		}
		if t.mark == word {
			f.last = i
		}
		isOver = isOver || t.mark == stop || t.mark == newline
	}
}

func (f *finder) widenGap(t token) {
	switch g := &f.gap; {
	case t.mark != word:
		g.hasBreak = g.hasBreak || t.mark == stop || t.mark == newline || t.mark == colon
	case t.is(orWord):
		g.hasOr = true
	case !t.is(filler) && !t.is(answerKey):
		g.hasProse, g.retracts = true, g.retracts || t.is(retraction)
	}
}

// consider lets a value replace the answer so far, join it as an alternative, or pass.
func (f *finder) consider(v value) {
	r, counts := f.rankOf(v)
	g, isFirst := f.gap, len(f.found.Answers) == 0
	next := f.tokens[f.after(v.end)]
	isListed := !g.hasBreak && (next.mark != word || next.is(orWord) || f.isValue(f.after(v.end)))
	switch {
	case f.isDenied(v, r):
		f.gap.hasProse = true
		return
	case !isFirst && !g.hasProse && (g.hasOr || isListed || r == f.rank && r > mentioned):
		f.add(v.text)
		f.rank, f.found.IsLoose = max(f.rank, r), f.found.IsLoose && len(f.found.Answers) > 2
	case !counts || r < f.rank && (!g.retracts || r < led):
		f.gap.hasProse = true
		return
	case isFirst || r != f.rank || r >= alone || g.retracts && r >= led:
		f.found, f.rank = Found{Answers: []string{v.text}}, r
	default:
		f.add(v.text)
		f.found.IsLoose = r < led
	}
	f.gap, f.pointer = gap{}, pointer{}
}

// add keeps enough answers to tell that they differ.
func (f *finder) add(text string) {
	const most = 16
	if len(f.found.Answers) < most && !slices.Contains(f.found.Answers, text) {
		f.found.Answers = append(f.found.Answers, text)
	}
}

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
	return r, !v.isFaint || r > mentioned
}

// isDenied reports whether the words around a value say that it is not the answer.
func (f *finder) isDenied(v value, r rank) bool {
	for i, words := v.start-1, 0; words < 2 && (f.tokens[i].mark == word || f.tokens[i].mark == emphasis); i-- {
		if t := f.tokens[i]; t.is(negation) {
			return true
		} else if t.mark == word {
			words++
		}
	}
	next := f.after(v.end)
	return r <= led && (f.tokens[next].is(rejection) || f.tokens[next].is(auxiliary) && f.tokens[f.after(next+1)].is(denial))
}

// after returns the first token from i on that is no emphasis, and before the last one before i.
func (f *finder) after(i int) int {
	i = min(i, len(f.tokens)-1)
	if f.tokens[i].mark == emphasis {
		return i + 1
	}
	return i
}

func (f *finder) before(i int) int {
	if f.tokens[i-1].mark == emphasis {
		return i - 2
	}
	return i - 1
}

func (f *finder) startsLine(i int) bool { return f.tokens[f.before(i)].mark == newline }

func (f *finder) endsLine(i int) bool {
	i = f.after(i)
	if f.tokens[i].mark == stop {
		i = f.after(i + 1)
	}
	return f.tokens[i].mark == newline
}
