package format

import (
	"bytes"
	"slices"
)

// JoinCells makes one cell of a column's and so many after it, with spaces between them. Cells must have cut the row.
func (t *Table) JoinCells(raw *Raw, column, more int) {
	joined := bytes.Join(raw.cells[column-1:column+more], []byte{' '})
	raw.cells = slices.Replace(raw.cells, column-1, column+more, joined)
	raw.quoted, raw.indexed, raw.Fields = true, 0, raw.Fields[:0] // so that Cell takes them, and not the text
}
