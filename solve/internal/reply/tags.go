package reply

import (
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// An openTag is one whose closing tag may yet show that it marks the answer. Until then its name is prose.
type openTag struct {
	name       string
	start, end int // the tokens of its name
}

// cutTag reads <name>, [name] or the closing form of either, at the start of text. It returns the length 0 for anything else.
func cutTag(text string) (name string, closes bool, length int) {
	const longest = 30
	rest, closes := strings.CutPrefix(text[1:], "/")
	closer := byte('>')
	if text[0] == '[' {
		closer = ']'
	}
	end := strings.IndexByte(rest[:min(len(rest), longest)], closer)
	isForeign := func(r rune) bool { return r > 'z' || !ascii.IsLetter(byte(r)) && !strings.ContainsRune("_- ", r) }
	if end <= 0 || !ascii.IsLetter(rest[0]) || strings.ContainsFunc(rest[:end], isForeign) {
		return "", false, 0
	}
	return rest[:end], closes, len(text) - len(rest) + end + 1
}

// addTag returns how much of text it has taken. A tag with the name of an answer marks one, even if it is never closed.
// Any other pair does if it holds no more than one sentence.
func (l *lexer) addTag(text string) (length int) {
	name, closes, length := cutTag(text)
	key := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(name), " ", "_"), "-", "_")
	switch roles := roles()[key]; {
	case length == 0:
		return 1
	case roles&answerKey != 0 && closes:
		l.add(closeAnswer)
	case roles&answerKey != 0:
		l.tokens = append(l.tokens, token{mark: openAnswer, roles: answerKey})
	case roles&emphasisTag != 0 && text[0] == '<':
		l.add(emphasis)
	case closes:
		l.closeTag(key)
	case roles&blockTag != 0:
		l.add(newline)
	default:
		l.tag = openTag{name: key, start: len(l.tokens)}
		for word := range strings.FieldsSeq(name) {
			l.addPlain(word)
		}
		l.tag.end = len(l.tokens)
	}
	return length
}

// closeTag turns the name of the opening tag into a mark, if the pair marks an answer.
func (l *lexer) closeTag(name string) {
	var ofName role
	for word := range strings.SplitSeq(name, "_") {
		ofName |= roles()[word]
	}
	open := l.tag
	l.tag = openTag{}
	if open.name != name || ofName&namesOther != 0 || !isOneSentence(l.tokens[open.end:]) {
		l.add(newline)
		return
	}
	l.tokens = slices.Replace(l.tokens, open.start, open.end, token{mark: openAnswer, roles: ofName & leadNoun})
	l.add(closeAnswer)
}

func isOneSentence(tokens []token) bool {
	hasBegun, isOver := false, false
	for _, t := range tokens {
		if t.mark == word && isOver {
			return false
		}
		hasBegun = hasBegun || t.mark == word
		isOver = isOver || hasBegun && t.endsSentence()
	}
	return true
}
