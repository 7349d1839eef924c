package grade

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/reply"
)

// A form is what an answer looks like, to the prompt that asks for it and to the search for it in a reply.
type form struct {
	words         string                  // after "Answer with only"
	appendChoices func(dst []byte) []byte // if the words go on with a list
	value         func(a *analysis.Analysis, word string) (string, reply.Likeness)
	many, pairs   bool
	isJoined      bool // its moves may have hyphens between them
	arrow         string
	moves         moveUse
	respell       *respeller // for a second look, where the first finds no answer that could be right
}

// A moveUse says what the moves of an answer are.
type moveUse uint8

const (
	noMoves     moveUse = iota
	someOptions         // each is played from the position
	oneMove             // a line that starts with it will do
	aLine
)

var (
	aNumber = form{words: "the number", value: numberValue}
	aTruth  = oneOf("one word: true or false", "true false yes:true? no:false? t:true? f:false? 1:true? 0:false?")
	aStatus = oneOf("one word: check, checkmate, stalemate or normal",
		"check checkmate stalemate normal mate:checkmate checkmated:checkmate stalemated:stalemate none:normal? neither:normal?",
	).respelt(respellStatus)
	aKey      = form{words: "that move, in UCI or SAN", value: moveValue, many: true, moves: oneMove}
	aMoveList = form{
		words: "those moves, in UCI or SAN, in any order and with spaces between them",
		value: moveValue, many: true, moves: someOptions,
	}
)

// oneOf returns the form of one of some words. In them, "a:b" is another word for b, and "?" marks one that is common in prose.
func oneOf(words, choices string) form {
	return form{words: words, value: func(_ *analysis.Analysis, word string) (string, reply.Likeness) {
		for choice := range strings.SplitSeq(choices, " ") {
			choice, isCommon := strings.CutSuffix(choice, "?")
			switch spelt, meant, _ := strings.Cut(choice, ":"); {
			case !strings.EqualFold(word, spelt):
			case isCommon:
				return cmp.Or(meant, spelt), reply.Faint
			default:
				return cmp.Or(meant, spelt), reply.Clear
			}
		}
		return "", reply.Unlike
	}}
}

// squareItems returns the form of a list whose items start with a square, or a man and his square.
func squareItems(words, arrow string) form {
	return form{words: words, many: true, arrow: arrow, value: squareValue}
}

func squareValue(a *analysis.Analysis, word string) (string, reply.Likeness) {
	_, _, isSquare := square.Cut([]byte(word))
	isPair := a.Record.Route != nil && a.Record.Route.Infinite && strings.Contains(word, ",")
	if isSquare || isPair {
		return word, reply.Clear
	}
	return joinerValue(word)
}

func (f form) saying(words string) form {
	f.words = words
	return f
}

func (f form) respelt(respell *respeller) form {
	f.respell = respell
	return f
}

func (f form) withPairs() form {
	f.pairs = true
	return f
}

const digits = "0123456789"

// joinerValue takes a bullet, and the number of a move or an item.
func joinerValue(word string) (string, reply.Likeness) {
	isNumbering := strings.HasSuffix(word, ".") && strings.Trim(word, digits+".") == ""
	if isNumbering || word == "-" || word == "e.p." {
		return "", reply.Joiner
	}
	return "", reply.Unlike
}

var numberWords = []string{
	"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
}

func numberValue(_ *analysis.Analysis, word string) (string, reply.Likeness) {
	lower := strings.ToLower(word)
	if i := slices.Index(numberWords, lower); i >= 0 {
		return strconv.Itoa(i), reply.Faint
	} else if lower == "unreachable" || lower == "impossible" {
		return "unreachable", reply.Faint
	}
	number := strings.TrimRight(strings.TrimLeft(word, "#M+"), ".")
	unsigned := strings.TrimPrefix(number, "-")
	if unsigned == "" || !ascii.IsDigit(unsigned[0]) || strings.Trim(unsigned, digits+",.-") != "" {
		return "", reply.Unlike
	}
	groups := strings.Split(strings.TrimSuffix(number, ".0"), ",")
	if slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return number, reply.Clear
	}
	return strings.Join(groups, ""), reply.Clear
}

// fenValue takes each of a FEN's fields.
func fenValue(_ *analysis.Analysis, word string) (string, reply.Likeness) {
	word = strings.TrimRight(word, ".")
	_, rest, startsWithSquare := square.Cut([]byte(word))
	isSquare, isCounter := startsWithSquare && len(rest) == 0, strings.Trim(word, digits) == ""
	isCastling := len(word) <= 4 && strings.Trim(word, "KQkqABCDEFGHabcdefgh") == "" // or the b of Black's turn
	switch {
	case strings.Count(word, "/") == 7:
		return word, reply.Clear
	case word == "w", word == "-", isCastling, isSquare, isCounter:
		return word, reply.Trailer
	}
	return "", reply.Unlike
}

func materialValue(_ *analysis.Analysis, word string) (string, reply.Likeness) {
	if white, black, ok := strings.Cut(strings.ToUpper(word), "V"); ok && len(word) > 1 && strings.Trim(white+black, "KQRBNP") == "" {
		return word, reply.Clear
	}
	return "", reply.Unlike
}

func faultValue(_ *analysis.Analysis, word string) (string, reply.Likeness) {
	if strings.Contains(word, "_") {
		return word, reply.Clear
	}
	return joinerValue(word)
}
