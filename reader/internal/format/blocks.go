package format

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Blocks is puzzles as a book has them: a caption, if any, then a FEN, then the solution.
type Blocks struct{ byLine }

// A blockLine is what one line of a block holds.
type blockLine uint8

const (
	noLine blockLine = iota // it is empty, or a comment
	captionLine
	positionLine
	movesLine
)

func blockLineOf(line []byte) blockLine {
	switch {
	case isRemark(line) && !ascii.HasPrefix(ascii.TrimLeft(line), "#1", "#2", "#3", "#4", "#5", "#6", "#7", "#8", "#9"):
		return noLine
	case looksLikeMoves(WithoutLabel(line)):
		return movesLine
	case bytes.Count(line, []byte{'/'}) > 4 || notation.IsPartOfBoard(line) || notation.HasPosition(line):
		return positionLine
	}
	return captionLine
}

// looksLikeMoves takes a damaged first move such as td8#, and does not take a caption such as "b4 Gambit".
func looksLikeMoves(line []byte) bool {
	isMove := func(word []byte) bool {
		return movetext.StartsLine(word) || len(word) > 2 && word[0] < 'a' && movetext.StartsLine(word[1:])
	}
	first, rest := movetext.Cut(line)
	second, _ := movetext.Cut(rest)
	goesOn := len(second) == 0 || isMove(second) || movetext.IsNull(second)
	return isMove(first) && (len(first) > 2 || goesOn || movetext.IsNumbered(line))
}

// WithoutLabel returns a line without a first word such as "Solution:".
func WithoutLabel(line []byte) []byte {
	word, rest := ascii.CutWord(ascii.TrimLeft(line))
	name, hasColon := bytes.CutSuffix(word, []byte{':'})
	if last, _ := utf8.DecodeLastRune(name); hasColon && unicode.IsLetter(last) {
		return rest
	}
	return line
}

func (Blocks) split(c *cursor) {
	for {
		line, next, ok := c.lineAt(c.at)
		if !ok {
			return
		}
		if blockLineOf(line) == noLine {
			c.passLine(next)
			continue
		}
		end, ok := blockEnd(c)
		if !ok {
			return
		}
		c.emit(end)
		c.pass(end)
	}
}

// blockEnd reports false if the end is not yet in sight. Words that touch a block and that an empty
// line follows belong to it, so that a damaged solution is never taken for the next caption.
func blockEnd(c *cursor) (end int, ok bool) {
	reached, words := noLine, 0 // where those end
	for at := c.at; ; {
		line, next, ok := c.lineAt(at)
		if !ok {
			return max(end, words), c.final
		}
		kind, touches := blockLineOf(line), at == end || at == words
		isSecondSolution := kind == movesLine && words > 0 && reached == movesLine
		switch {
		case kind == noLine && words > 0:
			return words, true
		case kind == noLine && reached == movesLine:
			return end, true
		case kind == noLine:
		case reached >= positionLine && kind == captionLine && touches:
			words = next
		case reached >= positionLine && (kind != movesLine || isSecondSolution):
			return end, true
		default:
			reached, end, words = kind, next, 0
		}
		at = next
	}
}

// A Block is one puzzle of a book, cut apart.
type Block struct {
	Caption, Position, Solution []byte
	Labels                      []field.Field // lines such as "Rating: 1200" after the solution
}

// CutBlock takes a record of Blocks. Its Position is nil if it has none.
func CutBlock(text []byte) (b Block) {
	start, end, at := 0, 0, 0 // of the solution
	hasMoves := false
	for line := range bytes.Lines(text) {
		at += len(line)
		label, value := ascii.CutWord(ascii.TrimLeft(line))
		switch kind := blockLineOf(line); {
		case kind == noLine:
		case kind == positionLine && b.Position == nil:
			b.Position, start, end = ascii.Trim(line), at, at
		case b.Position == nil:
			b.Caption = appendWords(b.Caption, line)
		case kind == movesLine && !hasMoves:
			b.Caption = appendWords(b.Caption, text[start:end])
			start, end, hasMoves = at-len(line), at, true
		case kind == captionLine && hasMoves && len(WithoutLabel(line)) < len(line):
			b.Labels = field.Append(b.Labels, label[:len(label)-1], ascii.Trim(value))
		default:
			end, b.Labels = at, nil
		}
	}
	b.Solution = ascii.Trim(WithoutLabel(text[start:end]))
	return b
}

func appendWords(dst, text []byte) []byte {
	for word := range bytes.FieldsSeq(text) {
		if len(dst) > 0 {
			dst = append(dst, ' ')
		}
		dst = append(dst, word...)
	}
	return dst
}
