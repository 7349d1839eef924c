package reader

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/base/formula"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

func (t *tableFormat) decode(rec *Record) {
	cells := 0
	rec.indexed = 0
	switch {
	case !rec.isIndexable():
	case cpulevel.Current == cpulevel.Portable: // without a kernel, it is quicker to find only the cells that are asked for
		cells = t.indexCells(rec, t.lastDecoded)
		if end := int(rec.places[cells-1]); end < len(rec.Text) {
			cells += bytes.Count(rec.Text[end:], []byte{t.delimiter})
		}
	default:
		cells = len(rec.places.Find(rec.Text, t.delimiter)) + 1
		rec.places[cells-1], rec.indexed = uint16(len(rec.Text)), cells
	}
	for _, r := range t.decodedRoles {
		rec.values[r] = t.value(rec, r)
	}
	t.decodeRoles(rec)
	if cells == 0 {
		t.splitCells(rec, 1)
		cells = len(rec.cells) + min(len(rec.unsplit), 1) + bytes.Count(rec.unsplit, []byte{t.delimiter})
	}
	if cells != len(t.names) || cells >= limit.Columns {
		t.checkWidth(rec)
	}
}

// isIndexable reports whether the cells of a row can be known by their ends alone.
func (rec *Record) isIndexable() bool { return !rec.quoted && len(rec.Text) <= bytescan.Window }

// indexCells finds the ends of the row's cells until it has count of them, or there are no more. It returns how many it has.
func (t *tableFormat) indexCells(rec *Record, count int) int {
	found, at := rec.indexed, 0
	if found > 0 {
		at = int(rec.places[found-1]) + 1
	}
	for ; found < count && at <= len(rec.Text); found++ {
		length := bytes.IndexByte(rec.Text[at:], t.delimiter)
		if length < 0 {
			length = len(rec.Text) - at
		}
		rec.places[found] = uint16(at + length)
		at += length + 1
	}
	rec.indexed = found
	return found
}

// checkWidth warns of a row that has lost or gained a delimiter, unless only idle cells are missing or only empty ones are added.
func (t *tableFormat) checkWidth(rec *Record) {
	t.splitCells(rec, limit.Columns)
	hasMore := slices.ContainsFunc(rec.cells[min(len(t.names), len(rec.cells)):], func(cell []byte) bool { return len(ascii.Trim(cell)) > 0 })
	switch {
	case rec.unsplit != nil:
		rec.Err = limit.ErrTooWide
	case rec.Err == nil && t.header != nil && (hasMore || len(rec.cells) < t.leastCells):
		rec.Warning = fmt.Sprintf("%s:%d: the row has %s, and the header %d", rec.File, rec.Line, number.Counted(int64(len(rec.cells)), "cell"), len(t.names))
	}
}

// splitCells splits the row until it has count cells, or has no more.
func (t *tableFormat) splitCells(rec *Record, count int) {
	row, cells := rec.unsplit, rec.cells
	if len(cells) == 0 {
		row = rec.Text
	}
	for len(cells) < count && row != nil {
		var cell []byte
		if rec.quoted && bytes.HasPrefix(bytes.TrimLeft(row, " "), []byte{'"'}) {
			cell, row = t.cutQuoted(rec, bytes.TrimLeft(row, " ")[1:])
		} else if end := bytes.IndexByte(row, t.delimiter); end >= 0 {
			cell, row = row[:end], row[end+1:]
		} else {
			cell, row = row, nil
		}
		cells = append(cells, cell)
	}
	rec.unsplit, rec.cells = row, cells
}

// cutQuoted reads a cell from after its opening quote. What follows the closing one is kept.
func (t *tableFormat) cutQuoted(rec *Record, row []byte) (cell, rest []byte) {
	inside, _ := quotedLength(row)
	cell = row[:inside]
	tail, rest, _ := bytes.Cut(row[min(inside+1, len(row)):], []byte{t.delimiter})
	tail = ascii.Trim(tail)
	if len(tail) == 0 && bytes.IndexByte(cell, '"') < 0 {
		return cell, rest
	}
	start := len(rec.scratch)
	for i := 0; i < len(cell); i++ {
		rec.scratch = append(rec.scratch, cell[i])
		if cell[i] == '"' {
			i++
		}
	}
	rec.scratch = append(rec.scratch, tail...)
	return rec.since(start), rest
}

func (t *tableFormat) value(rec *Record, r sniff.Role) []byte {
	column, start := t.column[r], 0
	if uint(column-1) >= uint(rec.indexed) {
		return t.unindexedValue(rec, r)
	}
	if column > 1 {
		start = int(rec.places[column-2]) + 1
	}
	cell := rec.Text[start:rec.places[column-1]]
	if len(cell) > 0 && cell[0] > '\'' && cell[len(cell)-1] > ' ' {
		return cell
	}
	return unguarded(ascii.Trim(cell))
}

func (t *tableFormat) unindexedValue(rec *Record, r sniff.Role) []byte {
	switch column := t.column[r]; {
	case column == 0:
	case !rec.isIndexable():
		t.splitCells(rec, column)
		if column <= len(rec.cells) {
			return unguarded(ascii.Trim(rec.cells[column-1]))
		}
	case column <= t.indexCells(rec, column):
		return t.value(rec, r)
	}
	return nil
}

// unguarded takes off the ' that keeps a spreadsheet from running a cell.
func unguarded(cell []byte) []byte {
	if len(cell) > 1 && cell[0] == '\'' && formula.NeedsGuard(cell[1:]) {
		return cell[1:]
	}
	return cell
}

func (t *tableFormat) fields(rec *Record) []Field {
	if len(rec.fields) == 0 {
		t.splitCells(rec, limit.Columns)
		for i, cell := range rec.cells {
			if i < len(t.names) {
				rec.fields = append(rec.fields, Field{Name: t.names[i], Value: unguarded(cell)})
			} else if len(cell) > 0 {
				rec.fields = append(rec.fields, Field{Name: jsonscan.NumberedName(i), Value: unguarded(cell)})
			}
		}
	}
	return rec.fields
}
