package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// inEnglish returns the rows with their moves translated, so that a guess can play them.
func (c *Choices) inEnglish(rows [][][]byte) [][][]byte {
	if c.Letters == nil {
		return rows
	}
	english := make([][][]byte, len(rows))
	for i, row := range rows {
		english[i] = slices.Clone(row)
		for k, cell := range row {
			if notation.IsLine(cell) || notation.LooksLikePosition(cell) {
				english[i][k] = c.Letters.InEnglish(cell)
			}
		}
	}
	return english
}

// isForeign reports whether a line cannot be played for want of its language. That is no evidence against its column.
// A code such as Le1 is too little to go by.
func isForeign(line []byte) bool {
	return movetext.Cell.Foreign(line) != nil && (movetext.Count(line) > 1 || bytes.ContainsAny(line, "x+#="))
}
