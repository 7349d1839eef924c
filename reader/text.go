package reader

import (
	"bytes"
	"encoding/binary"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

// textFormat is one record to a line, or one rank to a line for a diagram. Kinds mix freely.
type textFormat struct {
	eager
	byLine
	*settings
}

func (textFormat) split(c *cursor) {
	for {
		line, next, ok := c.nextLine()
		switch {
		case !ok:
			return
		case startsLikeFEN(line) && boardBytes[line[0]] || isPlainPair(line):
			c.emitLine(line, next)
		case isSkipped(line):
		case isDiagramLine(line):
			if !splitDiagram(c) {
				return
			}
			continue
		default:
			c.emit(next)
		}
		c.passLine(next)
	}
}

// isSkipped reports whether line is empty, a comment, or the fence of a block copied from Markdown.
func isSkipped(line []byte) bool {
	line = bytes.TrimPrefix(ascii.TrimLeft(line), []byte(ascii.ByteOrderMark))
	return len(line) == 0 || line[0] == '#' || ascii.HasPrefix(line, "// ", "```")
}

// startsLikeFEN reports whether a slash ends a first rank of one to eight bytes.
func startsLikeFEN(line []byte) bool {
	return len(line) >= 9 && word.Matches(binary.LittleEndian.Uint64(line[1:]), '/') != 0
}

func (f textFormat) decode(rec *Record) { f.decodeText(rec, rec.Text) }

// decodeText reads text as any kind of record.
func (s *settings) decodeText(rec *Record, text []byte) {
	switch {
	case isPlainFEN(text):
		rec.Kind, rec.FEN = Position, text
		return
	case isPlainPair(text):
		s.decodePlainPair(rec, text)
		return
	}
	text = ascii.Trim(bytes.TrimPrefix(text, []byte(ascii.ByteOrderMark)))
	firstLine, _, _ := bytes.Cut(text, []byte{'\n'})
	switch {
	case startsLikeFEN(text):
		decodePosition(rec, text)
	case isDiagramLine(firstLine):
		decodeDiagram(rec, text)
	case s.decodeRoute(rec, text):
	case looksLikePosition(text):
		decodePosition(rec, text)
	default:
		rec.Err = code.BadRecord.Errorf("%s is no knight pair, FEN, diagram or piece list", code.Quote(text))
	}
}
