package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Text is one record to a line, or one rank to a line for a diagram. A record has no fields but those that its notation finds.
type Text struct {
	byLine
	anyLine
}

func (t Text) twin() sharer { return t }

func (Text) split(c *cursor) {
	for {
		c.emitUsual(len(c.data), func(line []byte) bool { return notation.StartsFENOrPair(line) }) // a literal is inlined
		line, next, ok := c.nextLine()
		switch {
		case !ok:
			return
		case notation.StartsFENOrPair(line):
			c.emit(next)
		case IsSkipped(line):
		case notation.IsDiagramLine(line):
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

// IsSkipped reports whether a line of text is a remark, and no item of a list such as "#4 FEN".
func IsSkipped(line []byte) bool { return isRemark(line) && !notation.IsListItem(line) }

// splitDiagram emits the diagram at the cursor. It reports false if its end is not yet in sight.
func splitDiagram(c *cursor) bool {
	end, width := c.at, 0
	for {
		line, next, ok := c.lineAt(end)
		if !ok && !c.final {
			return false
		}
		// A rank with a slip in it spoils its diagram, and must not cut it into two smaller ones.
		hasSlip := len(line) == width && bytes.Count(line, []byte{'.'}) >= 2 && line[0] != '#'
		if !ok || !notation.IsDiagramLine(line) && !hasSlip {
			break
		}
		end, width = next, len(line)
	}
	c.emit(end)
	c.pass(end)
	return true
}
