package format

import (
	"bytes"
	"iter"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// Perft is blocks of "id NAME", "epd FEN" and "perft DEPTH COUNT" lines.
type Perft struct{ byLine }

func (Perft) split(c *cursor) {
	for {
		line, end, ok := c.lineAt(c.at)
		if !ok {
			return
		}
		if isRemark(line) {
			c.passLine(end)
			continue
		}
		previous, _ := ascii.CutWord(ascii.Trim(line))
		for at := end; ; {
			line, next, ok := c.lineAt(at)
			if !ok && !c.final {
				return
			}
			word, _ := ascii.CutWord(ascii.Trim(line))
			belongs := string(word) == "perft" || string(word) == "epd" && string(previous) == "id"
			if !ok || !belongs && !isRemark(line) {
				break
			}
			at = next
			if belongs {
				previous, end = word, next
			}
		}
		c.emit(end)
		c.pass(end)
	}
}

// PerftLines yields those of a record of Perft, trimmed, and without its remarks.
func PerftLines(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for line := range bytes.Lines(text) {
			if !isRemark(line) && !yield(ascii.Trim(line)) {
				return
			}
		}
	}
}
