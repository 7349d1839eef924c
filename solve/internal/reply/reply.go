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
	// Follows, if set, reports whether a value goes on from an answer, as a move's reply does, and is no other answer.
	Follows func(answer, later string) bool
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
	Joint   Joint // the plainest among their items
	// IsOneSided says that each item of the first has a number of its own, all with the same dots, as one side's moves have.
	IsOneSided bool
}

// A Joint is what stands between the items of a list.
type Joint uint8

// The joints.
const (
	Spaces  Joint = iota
	Numbers       // of moves, or of the items
	Commas
)

// A finder walks over the tokens once, and keeps the values that stand as the answer so far.
type finder struct {
	Shape
	tokens                 []token
	first, last, lastStart int // the first and last words, and the start of the last sentence
	lastLabel              label

	found   Found
	rank    rank
	pointer pointer
	gap     gap    // since the last value that was kept
	sequel  string // that value, and those that have followed from it

	isDoubted, isAside bool // the clause so far
	hasValue           bool // the sentence so far
}

// A gap is what stands between two values.
type gap struct {
	hasProse, hasBreak, hasStop bool
	retracts, rejects           bool
	offersOther                 bool // an "or" has come before any prose
}

var spareTokens = sync.Pool{New: func() any { return new([]token) }}

// Find reads a reply by rules of thumb.
func Find(text string, shape Shape) Found {
	tokens := spareTokens.Get().(*[]token)
	defer spareTokens.Put(tokens)
	*tokens = appendTokens((*tokens)[:0], afterThinking(text), shape.Arrow)
	f := finder{Shape: shape, tokens: *tokens}
	f.findEnds()
	f.lastLabel = f.findLastLabel()
	for i := 0; i < len(f.tokens); {
		if v := f.valueAt(i); v.text != "" {
			f.consider(v)
			i, f.hasValue = v.end, true
			if strings.HasSuffix(f.tokens[i-1].text, ".") { // a number keeps the stop after it
				f.endSentence()
			}
		} else {
			f.point(i)
			f.widenGap(i)
			f.followClause(i)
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
		isOver = isOver || t.endsSentence()
	}
}

func (f *finder) widenGap(i int) {
	switch g, t := &f.gap, &f.tokens[i]; {
	case t.endsSentence():
		g.hasBreak, g.hasStop, g.offersOther = true, true, g.offersOther && !g.hasProse
	case t.mark != word:
		g.hasBreak = g.hasBreak || t.mark == colon || t.mark == equals
	case t.is(orWord) || t.lower == "to" && !f.Many && f.isValue(f.after(i+1)):
		g.offersOther = g.offersOther || !g.hasProse
	case !t.is(filler | answerKey):
		g.hasProse, g.retracts, g.rejects = true, g.retracts || t.is(retraction), g.rejects || t.is(rejection)
	}
}

// followClause takes a token that is no value. A comma within a list of values ends no clause.
func (f *finder) followClause(i int) {
	switch t := &f.tokens[i]; {
	case t.endsSentence():
		f.endSentence()
	case t.mark == openAside || t.mark == closeAside:
		f.isAside = t.mark == openAside
	case t.mark == comma && f.isDoubted:
		f.isDoubted = f.isValue(f.after(i+1)) && f.isValue(f.before(i))
	case t.mark == colon || t.mark == openAnswer || t.is(turn) || t.text == "-":
		f.isDoubted = false
	case t.is(doubt):
		f.isDoubted = true
	}
}

func (f *finder) endSentence() { f.isDoubted, f.isAside, f.hasValue = false, false, false }

// consider lets a value replace the answer so far, join it as an alternative, or pass.
func (f *finder) consider(v value) {
	r, counts := f.rankOf(v)
	isFirst := len(f.found.Answers) == 0
	isOutranked, isInAside := r < f.rank && !f.gap.retracts, !isFirst && f.isAside && r < led
	followsEquals := f.hasValue && f.tokens[f.before(v.start)].mark == equals
	switch g := &f.gap; {
	case f.isDenied(v, r) || !isFirst && f.goesOn(v, r):
		g.hasProse, g.offersOther, f.pointer.hasProse = true, false, true
		return
	case followsEquals && (!g.hasStop || f.rank < led): // the result of a sum
		f.found, f.rank = v.alone(), max(r, f.rank)
	case !isFirst && f.isAlternative(v, r):
		f.add(v)
		f.rank, f.found.IsLoose = max(f.rank, r), f.found.IsLoose && len(f.found.Answers) > 2
	case !counts || isOutranked || isInAside:
		g.hasProse, g.offersOther = true, false
		return
	case isFirst || r != f.rank || r >= alone || g.retracts:
		f.found, f.rank = v.alone(), r
	default:
		f.add(v)
		f.found.IsLoose = r < led
	}
	f.gap, f.pointer, f.sequel = gap{}, pointer{}, v.text
}

// goesOn reports whether a value only tells what comes after the answer.
func (f *finder) goesOn(v value, r rank) bool {
	const longest = 200
	isOffered := r >= labelled || f.gap.offersOther
	if f.Follows == nil || isOffered || len(f.sequel) > longest || !f.Follows(f.sequel, v.text) {
		return false
	}
	f.sequel += " " + v.text
	return true
}

// isAlternative reports whether a value is offered beside the answer so far.
func (f *finder) isAlternative(v value, r rank) bool {
	g, next := f.gap, f.after(v.end)
	if g.hasProse {
		offersIt := func(t token) bool { return t.lower == "also" && !g.hasStop || t.lower == "equally" } // as in "might also work"
		mayReplace := r == captioned && f.rank > r && g.rejects && !g.retracts
		return !v.isFaint && (g.offersOther || mayReplace || slices.ContainsFunc(f.tokens[next:min(next+2, len(f.tokens))], offersIt))
	}
	isListed := !g.hasBreak && (f.tokens[next].mark != word || f.tokens[next].is(orWord) || f.isValue(next))
	areBothGiven := min(r, f.rank) >= led && max(r, f.rank) < final
	areGivenAlike := r == f.rank && r > mentioned
	return g.offersOther || isListed || areBothGiven || areGivenAlike
}

// mostAnswers are enough to tell that they differ.
const mostAnswers = 16

func (f *finder) add(v value) {
	if len(f.found.Answers) < mostAnswers && !slices.Contains(f.found.Answers, v.text) {
		f.found.Answers, f.found.Joint = append(f.found.Answers, v.text), max(f.found.Joint, v.joint)
	}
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
