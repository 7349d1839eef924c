package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// Plain is Stockfish's training text: blocks of "KEY VALUE" lines, each closed by the line "e".
type Plain struct{}

var errNoPlainEnd = code.BadRecord.Errorf(`the block is not closed by the line "e"`)

// CutPlainLine returns the key and the value. A remark has neither.
func CutPlainLine(line []byte) (key, value []byte) {
	if isRemark(line) {
		return nil, nil
	}
	return ascii.CutWord(ascii.Trim(bytes.TrimPrefix(line, []byte(ascii.ByteOrderMark))))
}

func (Plain) split(c *cursor) {
	for {
		emitUsualBlocks(c)
		line, next, ok := c.lineAt(c.at)
		switch {
		case !ok:
			return
		case isRemark(line):
			c.passLine(next)
		case !splitPlainBlock(c):
			return
		}
	}
}

// splitPlainBlock emits the block at the cursor. It reports false if its end is not yet in sight.
func splitPlainBlock(c *cursor) bool {
	hasFEN := false
	for at, lines := c.at, int64(0); ; lines++ {
		line, next, ok := c.lineAt(at)
		if !ok && !c.final {
			return false
		}
		switch key, _ := CutPlainLine(line); {
		case string(key) == "e":
			c.emit(next)
			c.at, c.line = next, c.line+lines+1
			return true
		case !ok || hasFEN && string(key) == "fen":
			c.emitProblem(at, errNoPlainEnd)
			c.pass(at)
			return true
		case string(key) == "fen":
			hasFEN = true
		}
		at = next
	}
}

func (Plain) skip(c *cursor) bool {
	return skipToLine(c, func(line []byte) bool {
		key, _ := CutPlainLine(line)
		return string(key) == "fen"
	})
}

// AppendPlainFields appends the keys and values of a record of Plain.
func AppendPlainFields(dst []field.Field, text []byte) ([]field.Field, error) {
	for {
		end := bytes.IndexByte(text, '\n')
		switch {
		case end < 0: // that is the line "e"
			return dst, nil
		case len(dst) == limit.Columns:
			return dst, limit.ErrTooWide
		}
		if key, value := CutPlainLine(text[:end]); len(key) > 0 {
			dst = field.Append(dst, key, value)
		}
		text = text[end+1:]
	}
}
