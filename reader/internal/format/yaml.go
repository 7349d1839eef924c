package format

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// YAML is a stream of documents. Their bounds are found without parsing them, so that one which is broken costs only itself.
type YAML struct{}

// OpensDocument reports whether a line starts with the mark ---.
func OpensDocument(line []byte) bool { return hasMark(line, "---") }

func hasMark(line []byte, mark string) bool {
	rest, isMarked := bytes.CutPrefix(bytes.TrimPrefix(line, []byte(ascii.ByteOrderMark)), []byte(mark))
	return isMarked && (len(rest) == 0 || ascii.IsBlank(rest[0]))
}

// IsIdleYAML reports whether a line holds nothing but a comment, a directive or the mark of a document's start or end.
func IsIdleYAML(line []byte) bool {
	if OpensDocument(line) || hasMark(line, "...") {
		_, line = ascii.CutWord(line)
	}
	return isRemark(line) || line[0] == '%'
}

func (YAML) split(c *cursor) {
	for at, isEmpty := c.at, true; ; {
		line, next, ok := c.lineAt(at)
		if !ok && !c.final {
			return
		}
		endsDocument := hasMark(line, "...") || ascii.HasPrefix(line, "```")
		if !ok || endsDocument || OpensDocument(line) {
			if !isEmpty {
				c.emit(at)
			}
			c.pass(at)
			isEmpty = true
		}
		switch {
		case !ok:
			return
		case !IsIdleYAML(line):
			isEmpty = false
		case at == c.at && !OpensDocument(line):
			c.pass(next)
		}
		at = next
	}
}

func (YAML) skip(c *cursor) bool { return skipToLine(c, OpensDocument) }
