package format

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/base/formula"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// The cells of a table's row, which are cut only as far as they are asked for. Columns count from 1.

// Index prepares a row for Cell, which will be asked for columns up to last. It returns how many cells the row has,
// or 0 if that takes more work.
func (t *Table) Index(raw *Raw, last int) (cells int) {
	raw.indexed = 0
	switch {
	case !raw.isIndexable():
	case cpulevel.Current == cpulevel.Portable: // without a kernel, it is quicker to find only the cells that are asked for
		cells = t.indexCells(raw, last)
		if end := int(raw.places[cells-1]); end < len(raw.Text) {
			cells += bytes.Count(raw.Text[end:], []byte{t.Delimiter})
		}
	default:
		cells = len(raw.places.Find(raw.Text, t.Delimiter)) + 1
		raw.places[cells-1], raw.indexed = uint16(len(raw.Text)), cells
	}
	return cells
}

// MostCells returns a count that the row's cells do not exceed. It is too high if a quoted cell that has not been cut holds a delimiter.
func (t *Table) MostCells(raw *Raw) int {
	t.splitCells(raw, 1)
	return len(raw.cells) + min(len(raw.unsplit), 1) + bytes.Count(raw.unsplit, []byte{t.Delimiter})
}

// Cells returns all those of a row, as they are written but for their quotes.
func (t *Table) Cells(raw *Raw) ([][]byte, error) {
	t.splitCells(raw, limit.Columns)
	if raw.unsplit != nil {
		return raw.cells, limit.ErrTooWide
	}
	return raw.cells, nil
}

// CellsOf is Cells for a line that may be a row.
func CellsOf(line []byte, delimiter byte) [][]byte {
	raw := Raw{Text: unpack.AsUTF8(bytes.TrimSuffix(line, []byte{'\r'})), quoted: true}
	raw.cells = make([][]byte, 0, min(bytes.Count(line, []byte{delimiter})+1, limit.Columns))
	cells, _ := (&Table{Delimiter: delimiter}).Cells(&raw)
	return cells
}

// isIndexable reports whether the cells of a row can be known by their ends alone.
func (raw *Raw) isIndexable() bool { return !raw.quoted && len(raw.Text) <= bytescan.Window }

// indexCells finds the ends of the row's cells until it has count of them, or there are no more. It returns how many it has.
func (t *Table) indexCells(raw *Raw, count int) int {
	found, at := raw.indexed, 0
	if found > 0 {
		at = int(raw.places[found-1]) + 1
	}
	for ; found < count && at <= len(raw.Text); found++ {
		length := bytes.IndexByte(raw.Text[at:], t.Delimiter)
		if length < 0 {
			length = len(raw.Text) - at
		}
		raw.places[found] = uint16(at + length)
		at += length + 1
	}
	raw.indexed = found
	return found
}

// splitCells splits the row until it has count cells, or has no more.
func (t *Table) splitCells(raw *Raw, count int) {
	row, cells := raw.unsplit, raw.cells
	if len(cells) == 0 {
		row, raw.scratch = raw.Text, raw.scratch[:0]
	}
	for len(cells) < count && row != nil {
		var cell []byte
		if raw.quoted && bytes.HasPrefix(bytes.TrimLeft(row, " "), []byte{'"'}) {
			cell, row = t.cutQuoted(raw, bytes.TrimLeft(row, " ")[1:])
		} else if end := bytes.IndexByte(row, t.Delimiter); end >= 0 {
			cell, row = row[:end], row[end+1:]
		} else {
			cell, row = row, nil
		}
		cells = append(cells, cell)
	}
	raw.unsplit, raw.cells = row, cells
}

// cutQuoted reads a cell from after its opening quote. What follows the closing one is kept.
func (t *Table) cutQuoted(raw *Raw, row []byte) (cell, rest []byte) {
	inside, _ := quotedLength(row)
	cell = row[:inside]
	tail, rest, _ := bytes.Cut(row[min(inside+1, len(row)):], []byte{t.Delimiter})
	tail = ascii.Trim(tail)
	if len(tail) == 0 && bytes.IndexByte(cell, '"') < 0 {
		return cell, rest
	}
	start := len(raw.scratch)
	for i := 0; i < len(cell); i++ {
		raw.scratch = append(raw.scratch, cell[i])
		if cell[i] == '"' {
			i++
		}
	}
	raw.scratch = append(raw.scratch, tail...)
	return raw.scratch[start:len(raw.scratch):len(raw.scratch)], rest
}

// Cell returns one without the spaces around it, or nil if the row lacks that column.
func (t *Table) Cell(raw *Raw, column int) []byte {
	if uint(column-1) >= uint(raw.indexed) {
		return t.unindexedCell(raw, column)
	}
	start := 0
	if column > 1 {
		start = int(raw.places[column-2]) + 1
	}
	cell := raw.Text[start:raw.places[column-1]]
	if len(cell) > 0 && cell[0] > '\'' && cell[len(cell)-1] > ' ' {
		return cell
	}
	return Unguarded(ascii.Trim(cell))
}

func (t *Table) unindexedCell(raw *Raw, column int) []byte {
	switch {
	case column == 0:
	case !raw.isIndexable():
		t.splitCells(raw, column)
		if column <= len(raw.cells) {
			return Unguarded(ascii.Trim(raw.cells[column-1]))
		}
	case column <= t.indexCells(raw, column):
		return t.Cell(raw, column)
	}
	return nil
}

// Unguarded takes off the ' that keeps a spreadsheet from running a cell.
func Unguarded(cell []byte) []byte {
	if len(cell) > 1 && cell[0] == '\'' && formula.NeedsGuard(cell[1:]) {
		return cell[1:]
	}
	return cell
}

// CutFields makes a field of each cell, but for empty ones beyond the header.
func (t *Table) CutFields(raw *Raw) {
	t.splitCells(raw, limit.Columns)
	for i, cell := range raw.cells {
		if i < len(t.Names) {
			raw.Fields = field.Append(raw.Fields, t.Names[i], Unguarded(cell))
		} else if len(cell) > 0 {
			raw.Fields = field.Append(raw.Fields, field.NumberedName(i), Unguarded(cell))
		}
	}
}

// JoinCells makes one cell of a column's and so many after it, with spaces between them. Cells must have cut the row.
func (t *Table) JoinCells(raw *Raw, column, more int) {
	joined := bytes.Join(raw.cells[column-1:column+more], []byte{' '})
	raw.cells = slices.Replace(raw.cells, column-1, column+more, joined)
	raw.quoted, raw.indexed, raw.Fields = true, 0, raw.Fields[:0] // so that Cell takes them, and not the text
}
