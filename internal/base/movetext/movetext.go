// Package movetext is the one reader of written moves, whether they stand in PGN, a cell, a JSON value
// or a line of text. Cut gives the main line, and Parse the whole tree. It knows how moves are
// written, and nothing of what they do.
package movetext

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// MaxDepth is how deep variations may be nested.
const MaxDepth = 256

var (
	errOpenComment   = code.BadRecord.Errorf("a comment opens with { and is not closed")
	errOpenVariation = code.BadRecord.Errorf("a variation opens with ( and is not closed")
	errStrayClose    = code.BadRecord.Errorf("a ) closes no variation")
	errSecondGame    = code.BadRecord.Errorf("another game starts after the result")
	errTooDeep       = code.TooLarge.Errorf("the record is nested over the limit of %d deep", MaxDepth)
)

var plainInMoves = ascii.NewSet("abcdefgh12345678KQRBNOxq")

// Cut returns the first move of the main line and what follows it; move is empty at the line's end.
// Damage comes out as a move that no rules accept, and that Damage explains.
func Cut(line []byte) (move, rest []byte) {
	whole := line
	for len(line) > 0 && !ascii.IsLetter(line[0]) { // separators, and numbers such as "12. " and "12... "
		end := digitsLength(line)
		for end > 0 && end < len(line) && line[end] == '.' {
			end++
		}
		if end == len(line) || !separators[line[end]] || end > 0 && line[end-1] != '.' {
			break
		}
		line = line[end+1:]
	}
	length := plainLength(line)
	end := length
	for end < len(line) && (line[end] == '!' || line[end] == '?') {
		end++
	}
	switch {
	case length < 2:
	case end == len(line):
		return line[:length], nil
	case separators[line[end]] && (end+1 == len(line) || line[end+1] != '='):
		return line[:length], line[end+1:]
	}
	if len(line) == 0 || Result(ascii.Trim(line)) != "" {
		return nil, nil
	}
	return cutByTokens(whole)
}

// plainLength measures what line starts with, as far as it is spelled as programs spell a move.
func plainLength(line []byte) (end int) {
	if len(line) == 0 || line[0] < 'A' {
		return 0
	}
	for end < len(line) && plainInMoves[line[end]] {
		end++
	}
	for end+1 < len(line) && continuesMove(line[end], line[end+1]) {
		end += 2
	}
	if end > 1 && end < len(line) && (line[end] == '+' || line[end] == '#') {
		end++
	}
	return end
}

// continuesMove knows the -O of castling and the =Q of a promotion.
func continuesMove(sign, letter byte) bool {
	return sign == '-' && letter == 'O' || sign == '=' && letter == 'Q'
}

// cutByTokens is the plain form of Cut, which takes a shortcut only for moves as programs spell them.
func cutByTokens(line []byte) (move, rest []byte) {
	for {
		t, rest := Cell.next(line)
		switch t.kind {
		case endToken, moveToken:
			return t.text, rest
		case resultToken:
			if next := ascii.TrimLeft(rest); ascii.HasPrefix(next, "1.", "[Event ") {
				return line[len(line)-len(rest)-len(t.text):], nil
			}
		case openToken, closeToken, unclosedToken:
			line = line[len(line)-len(rest)-len(t.text):]
			length, err := Cell.AsideLength(line)
			if err != nil {
				return line, nil
			}
			rest = line[length:]
		}
		line = rest
	}
}

// Damage says what is wrong with a move from Cut that is really a broken comment or variation or a second game, and is else nil.
func Damage(move []byte) error {
	if first, _ := Cell.next(move); first.kind == resultToken {
		return errSecondGame
	}
	if !ascii.HasPrefix(move, "{", "(", ")") {
		return nil
	}
	_, err := Cell.AsideLength(move)
	return err
}

// AsideLength measures the comment, glyph or whole variation that text starts with.
func (d Dialect) AsideLength(text []byte) (int, error) {
	for rest, depth := text, 0; ; {
		var t token
		t, rest = d.next(rest)
		switch t.kind {
		case openToken:
			depth++
		case closeToken:
			depth--
		case unclosedToken:
			return 0, errOpenComment
		}
		switch {
		case depth > MaxDepth:
			return 0, errTooDeep
		case depth < 0:
			return 0, errStrayClose
		case depth == 0:
			return len(text) - len(rest), nil
		case t.kind == endToken:
			return 0, errOpenVariation
		}
		rest = rest[asideSigns.Before(rest):]
	}
}

var asideSigns = ascii.NewSet("{();\n")

// Count returns the number of moves in the main line.
func Count(line []byte) int {
	n := 0
	for move, rest := Cut(line); len(move) > 0; move, rest = Cut(rest) {
		n++
	}
	return n
}

// Words returns the moves of the main line.
func Words(line []byte) (words []string) {
	for move, rest := Cut(line); len(move) > 0; move, rest = Cut(rest) {
		words = append(words, string(move))
	}
	return words
}

// IsNull reports whether a move passes the turn.
func IsNull(move []byte) bool {
	switch string(move) {
	case "--", "Z0", "0000", "@@@@":
		return true
	}
	return false
}

// results has the spellings of a game's result, and how PGN writes each.
var results = [][2]string{
	{"1-0", "1-0"}, {"0-1", "0-1"}, {"*", "*"}, {"1/2-1/2", "1/2-1/2"}, {"1–0", "1-0"}, {"0–1", "0-1"},
	{"½-½", "1/2-1/2"}, {"½–½", "1/2-1/2"}, {"1/2–1/2", "1/2-1/2"}, {"1/2", "1/2-1/2"},
	{"1:0", "1-0"}, {"0:1", "0-1"}, {"½:½", "1/2-1/2"},
}

// Result returns word as PGN writes a result, or "" if it is none.
func Result(word []byte) string {
	if len(word) == 0 || ascii.IsLetter(word[0]) {
		return ""
	}
	for _, result := range results {
		if string(word) == result[0] {
			return result[1]
		}
	}
	return ""
}

// FinalResult returns the result that text ends with, even if it touches the last move, or "".
func FinalResult(text []byte) string {
	text = ascii.Trim(text)
	return Result(text[resultStart(text):])
}

var resultEnds = ascii.NewSet("012*½")

// resultStart returns where a result starts that ends text, or else the length of text.
func resultStart(text []byte) int {
	n := len(text)
	if n == 0 || !resultEnds[text[n-1]] {
		return n
	}
	if endsInSquare := n > 1 && text[n-1] != '*' && ascii.IsLetter(text[n-2]); endsInSquare {
		return n
	}
	for _, result := range results {
		if before, found := bytes.CutSuffix(text, []byte(result[0])); found && mayEndMove(before) {
			return len(before)
		}
	}
	return len(text)
}

// mayEndMove tells the 1 of "Ra1-0" from that of a result.
func mayEndMove(text []byte) bool { return len(text) == 0 || text[len(text)-1]-'a' >= 8 }

// Unwrap frees a list of moves from the braces of SQL or the parentheses of Python, which would hide it as an aside.
func Unwrap(text []byte) []byte {
	last := len(text) - 1
	if last <= 0 {
		return text
	}
	inBraces, inParentheses := text[0] == '{' && text[last] == '}', text[0] == '(' && text[last] == ')'
	if (inBraces || inParentheses) && IsLine(text[1:last]) {
		return text[1:last]
	}
	return text
}
