package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// blocksFormat is puzzles as a book has them: a caption, if any, then a FEN, then the solution.
type blocksFormat struct {
	eager
	byLine
	*settings
}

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
	case isSkipped(line) && !ascii.HasPrefix(ascii.TrimLeft(line), "#1", "#2", "#3", "#4", "#5", "#6", "#7", "#8", "#9"):
		return noLine
	case looksLikeMoves(sniff.WithoutLabel(line)):
		return movesLine
	case bytes.Count(line, []byte{'/'}) > 4 || sniff.IsPartOfBoard(line) || looksLikePosition(line) && isFENCell(line, true):
		return positionLine
	}
	return captionLine
}

// looksLikeMoves takes a damaged first move such as Td8#, and does not take a caption such as "b4 Gambit".
func looksLikeMoves(line []byte) bool {
	isMove := func(word []byte) bool {
		return movetext.StartsLine(word) || len(word) > 2 && word[0] < 'a' && movetext.StartsLine(word[1:])
	}
	first, rest := movetext.Cut(line)
	second, _ := movetext.Cut(rest)
	return isMove(first) && (len(first) > 2 || len(second) == 0 || isMove(second) || movetext.IsNull(second) || movetext.IsNumbered(line))
}

func (blocksFormat) split(c *cursor) {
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
		switch kind := blockLineOf(line); {
		case kind == noLine && words > 0:
			return words, true
		case kind == noLine && reached == movesLine:
			return end, true
		case kind == noLine:
		case reached >= positionLine && kind == captionLine && (at == end || at == words):
			words = next
		case reached >= positionLine && (kind != movesLine || words > 0 && reached == movesLine):
			return end, true
		default:
			reached, end, words = kind, next, 0
		}
		at = next
	}
}

func (f blocksFormat) decode(rec *Record) {
	var caption, position []byte
	var labels []Field
	start, end, at := 0, 0, 0 // of the solution
	hasMoves := false
	for line := range bytes.Lines(rec.Text) {
		at += len(line)
		label, value := ascii.CutWord(ascii.TrimLeft(line))
		switch kind := blockLineOf(line); {
		case kind == noLine:
		case kind == positionLine && position == nil:
			position, start, end = ascii.Trim(line), at, at
		case position == nil:
			caption = appendWords(caption, line)
		case kind == movesLine && !hasMoves:
			caption = appendWords(caption, rec.Text[start:end])
			start, end, hasMoves = at-len(line), at, true
		case kind == captionLine && hasMoves && len(sniff.WithoutLabel(line)) < len(line):
			labels = append(labels, Field{Name: label[:len(label)-1], Value: ascii.Trim(value)})
		default:
			end, labels = at, nil
		}
	}
	solution := ascii.Trim(sniff.WithoutLabel(rec.Text[start:end]))
	rec.fields = append(rec.fields, Field{Name: []byte("caption"), Value: caption}, Field{Name: []byte("solution"), Value: solution})
	if position == nil {
		rec.Err = code.BadRecord.Errorf("%s has no FEN under it", code.Quote(caption))
		return
	}
	f.decodeText(rec, position)
	if rec.Kind == Position && len(solution) > 0 {
		rec.setWrittenLine(solution)
	}
	for _, field := range labels {
		rec.addField(field, roleOfTag(field.Name))
	}
	f.takeChosen(rec)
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
