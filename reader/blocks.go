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
	case movetext.StartsLine(sniff.WithoutLabel(line)):
		return movesLine
	case bytes.Count(line, []byte{'/'}) > 4 || looksLikePosition(line) && isFENCell(line, true):
		return positionLine
	}
	return captionLine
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
	var caption, position, solution []byte
	at := 0
	for line := range bytes.Lines(rec.Text) {
		at += len(line)
		kind := blockLineOf(line)
		if kind == positionLine {
			position, solution = ascii.Trim(line), ascii.Trim(sniff.WithoutLabel(rec.Text[at:]))
			break
		}
		if kind != noLine {
			caption = append(append(caption, ascii.Trim(line)...), ' ')
		}
	}
	rec.fields = append(rec.fields, Field{Name: []byte("caption"), Value: ascii.Trim(caption)}, Field{Name: []byte("solution"), Value: solution})
	if position == nil {
		rec.Err = code.BadRecord.Errorf("%s has no FEN under it", code.Quote(ascii.Trim(caption)))
		return
	}
	f.decodeText(rec, position)
	if rec.Kind == Position && len(solution) > 0 {
		rec.Kind, rec.Solution = Puzzle, solution
	}
	f.takeChosen(rec)
}
