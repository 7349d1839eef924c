package format

import (
	"bytes"
)

// Passing over a table's row that is too large, whose quoted cells may span lines.

// A cellState is a place within a row.
type cellState uint8

const (
	beforeCell cellState = iota // or just after a closing quote, where another one goes on with the cell
	inPlainCell
	inQuotedCell
)

// skip ends a quoted cell at a good row too, so that a quote which is never closed takes none with it.
func (t *Table) skip(c *cursor) bool {
	const longestTriedRow = 64 << 10
	for at := c.at; at < len(c.data); at++ {
		switch sign := c.data[at]; {
		case sign == '\n':
			next, _, isWhole := c.lineAt(at + 1)
			if t.skipped == inQuotedCell && !isWhole && !c.final && len(next) < longestTriedRow {
				c.pass(at)
				return false
			}
			if t.skipped != inQuotedCell || isWhole && t.isGoodRow(next) {
				t.skipped = beforeCell
				c.pass(at + 1)
				return true
			}
		case sign == '"' && t.skipped == inQuotedCell:
			t.skipped = beforeCell
		case t.skipped == inQuotedCell:
		case sign == '"' && t.skipped == beforeCell:
			t.skipped = inQuotedCell
		case sign == t.Delimiter:
			t.skipped = beforeCell
		case sign != ' ':
			t.skipped = inPlainCell
		}
	}
	c.pass(len(c.data))
	return false
}

func (t *Table) hasGoodRow(lines []byte) bool {
	for line := range bytes.Lines(lines) {
		if t.isGoodRow(line) {
			return true
		}
	}
	return false
}

// isGoodRow reports whether a line without quotes holds a record.
func (t *Table) isGoodRow(line []byte) bool {
	line = bytes.TrimRight(line, "\r\n")
	return len(line) > 0 && bytes.IndexByte(line, '"') < 0 && t.IsRecord != nil && t.IsRecord(line)
}
