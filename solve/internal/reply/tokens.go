package reply

import (
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A token is a word, or one of the marks that give a reply its structure.
type token struct {
	mark        mark
	roles       role
	text, lower string // of a word
}

type mark uint8

const (
	word    mark = iota
	stop         // of a sentence
	newline      // also stands before the first token and after the last
	comma        // or a semicolon
	colon
	equals
	emphasis // bold, code or a quote, which is the same mark at both ends
	openAside
	closeAside
	openAnswer // a tag or a box
	closeAnswer
)

func (t *token) endsSentence() bool { return t.mark == stop || t.mark == newline }

var spellings = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		`\#`, "#", "{,}", ",", `\,`, "", `\times `, "x", `\_`, "_", `\]`, "]", "[]", " none ", `\emptyset`, " none ",
		"<|begin_of_box|>", "<answer>", "<|end_of_box|>", "</answer>",
		"check mate", "checkmate", "Check mate", "checkmate", "check-mate", "checkmate", "Check-mate", "checkmate",
		"…", "...", "：", ":", "。", ". ", "，", ", ",
		"\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "’", "'", "‘", "'", "“", `"`, "”", `"`, "—", " - ", "–", "-", "−", "-",
		" -> ", "→", "->", "→", " → ", "→", " > ", "→", ` \to `, "→", ` \rightarrow `, "→",
	)
})

// afterThinking returns what a model says once it has thought. One that was cut off in thought has said only what came before.
func afterThinking(text string) string {
	for _, tag := range []string{"<think>", "<thinking>", "<reasoning>", "[THINK]"} {
		closing := tag[:1] + "/" + tag[1:]
		if strings.Contains(text, closing) { // which finds none far sooner than LastIndex does
			text = text[strings.LastIndex(text, closing)+len(closing):]
		}
		text, _, _ = strings.Cut(text, tag)
	}
	return text
}

// A lexer cuts a reply into tokens, in one pass.
type lexer struct {
	tokens []token
	braces int     // those open since a box began
	tag    openTag // the last one that is not known by its name
}

var (
	wordEnds = ascii.NewSet(" \t\r\n*`\"()[]{}<$\\;|,")
	marks    = [256]mark{'\n': newline, ',': comma, ';': comma, '*': emphasis, '`': emphasis, '"': emphasis, '(': openAside, ')': closeAside}
)

func appendTokens(dst []token, text, arrow string) []token {
	text = strings.ReplaceAll(spellings().Replace(text), "→", arrow)
	l := lexer{tokens: append(dst, token{mark: newline})}
	for data := []byte(text); len(text) > 0; {
		length := wordLength(data[len(data)-len(text):])
		if length > 0 {
			l.addWord(text[:length])
		} else {
			length = l.addMark(text)
		}
		text = text[length:]
	}
	return append(l.tokens, token{mark: newline})
}

// wordLength keeps a comma between digits within the word.
func wordLength(text []byte) int {
	length := wordEnds.Before(text)
	for length > 0 && length+1 < len(text) && text[length] == ',' && ascii.IsDigit(text[length-1]) {
		if next := text[length+1]; !ascii.IsDigit(next) && next != '-' {
			break
		}
		length += 1 + wordEnds.Before(text[length+1:])
	}
	return length
}

func (l *lexer) add(m mark) {
	if m != emphasis || l.tokens[len(l.tokens)-1].mark != emphasis {
		l.tokens = append(l.tokens, token{mark: m})
	}
}

// addMark returns how much of text it has taken.
func (l *lexer) addMark(text string) (length int) {
	switch c := text[0]; {
	case c == '\\' && len(text) > 1 && ascii.IsLetter(text[1]): // a command of LaTeX
		command := text[1 : 1+letters(text[1:])]
		isBox := command == "boxed" || command == "fbox"
		if isBox && l.braces == 0 && strings.HasPrefix(text[1+len(command):], "{") {
			l.tokens = append(l.tokens, token{mark: openAnswer, roles: answerKey})
			l.braces = 1
			return len(command) + 2
		}
		return len(command) + 1
	case strings.HasPrefix(text, `\(`) || strings.HasPrefix(text, `\)`):
		l.add(emphasis)
		return 2
	case c == '<' || c == '[':
		return l.addTag(text)
	case c == '{' && l.braces > 0:
		l.braces++
	case c == '}' && l.braces > 0:
		l.braces--
		if l.braces == 0 {
			l.add(closeAnswer)
		}
	case marks[c] != word:
		l.add(marks[c])
	}
	return 1
}

// letters returns how many bytes of a name text starts with.
func letters(text string) (count int) {
	for count < len(text) && (ascii.IsLetter(text[count]) || text[count] == '_') {
		count++
	}
	return count
}

// addWord takes the marks off a word's ends, and parts "Answer:e4" and "e4/d4".
func (l *lexer) addWord(text string) {
	label := letters(text)
	if label == len(text) && text[0] != '_' && text[label-1] != '_' {
		l.addPlain(text)
		return
	}
	if label > 2 && label+1 < len(text) && (text[label] == ':' || text[label] == '=') {
		l.addTrimmed(text[:label] + ":")
		text = text[label+1:]
	}
	if at := strings.LastIndexByte(text, '='); at >= 0 && at+1 < len(text) && (ascii.IsDigit(text[at+1]) || text[at+1] == '-') {
		l.addTrimmed(text[:at+1])
		text = text[at+1:]
	}
	if first, second, isEither := strings.Cut(text, "/"); isEither && strings.Count(second, "/") < 3 && len(second) != 1 {
		l.addTrimmed(first)
		for other := range strings.SplitSeq(second, "/") {
			l.addTrimmed("or")
			l.addTrimmed(other)
		}
		return
	}
	l.addTrimmed(text)
}

func (l *lexer) addPlain(text string) {
	lower := strings.ToLower(text)
	l.tokens = append(l.tokens, token{text: text, lower: lower, roles: roles()[lower]})
}

func (l *lexer) addTrimmed(text string) {
	rest := strings.TrimLeft(text, "'_")
	if len(rest) < len(text) {
		l.add(emphasis)
	}
	core := strings.TrimRight(rest, ".:!?'_=")
	end := rest[len(core):]
	switch {
	case strings.HasPrefix(end, ".") && isMoveNumber(core) || core == "e.p":
		core, end = rest, "" // a move's number, whose dots are no stop
	case core != "" && strings.Trim(core, "#>•+") == "": // a heading, a quotation or a bullet
		core = ""
	}
	if core != "" {
		l.addPlain(core)
	}
	if strings.ContainsAny(end, "'_") {
		l.add(emphasis)
	}
	l.addEnd(core, end)
}

func isMoveNumber(text string) bool {
	return text != "" && len(text) < 4 && strings.Trim(text, "0123456789") == ""
}

// hasRank reports whether a word has a digit that could be a rank, as a move or a square does.
func hasRank(text string) bool { return strings.ContainsAny(text, "12345678") }

// addEnd takes a word and the marks at its end. Neither several dots nor a move's !, !? or ?? end a sentence.
func (l *lexer) addEnd(core, end string) {
	isMovesMark := hasRank(core) && strings.Count(end, "?")+strings.Count(end, "!") > 1
	asks := strings.Contains(end, "?") && !isMovesMark
	hasFullStop := strings.Contains(end, ".") && !strings.Contains(end, "..")
	switch {
	case asks:
		l.markQuestion()
		l.add(stop)
	case strings.Contains(end, "="):
		l.add(equals)
	case strings.Contains(end, ":"):
		l.add(colon)
	case hasFullStop || strings.Contains(end, "!") && !hasRank(core):
		l.add(stop)
	}
}

// markQuestion marks the sentence so far, back to any colon. Words after a closing tag are a sentence of their own.
func (l *lexer) markQuestion() {
	hasWord := false
	for i := len(l.tokens) - 1; !slices.Contains([]mark{stop, newline, colon}, l.tokens[i].mark); i-- {
		t := &l.tokens[i]
		endsWithNumber := strings.HasSuffix(t.text, ".") && hasWord && !hasRank(l.tokens[i+1].text) // which keeps its stop
		if t.mark == closeAnswer && hasWord || endsWithNumber {
			return
		}
		t.roles, hasWord = t.roles|asked, hasWord || t.mark == word
	}
}
