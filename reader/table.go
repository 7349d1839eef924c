package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/code"
)

// tableFormat is CSV with any delimiter. It splits rows itself, and only as far
// as it is asked to: encoding/csv alone would halve the speed of a run.
type tableFormat struct {
	byLine
	*settings
	delimiter byte
	header    []byte   // as written, so that a repeated one is passed over; nil if there is none
	names     [][]byte // of the columns
	column    roleColumns

	decodedRoles []role // those that every record needs; the others are split off when asked for
	decodedCells int
}

func (t *tableFormat) setColumns(column roleColumns) {
	t.column = column
	for _, r := range []role{roleFEN, roleMoves, roleSolution, roleFrom, roleTo, roleInput, roleVariant} {
		if column[r] > 0 {
			t.decodedRoles, t.decodedCells = append(t.decodedRoles, r), max(t.decodedCells, column[r])
		}
	}
}

func (t *tableFormat) split(c *cursor) {
	nextQuote := -1
	for {
		line, next, ok := c.lineAt(c.at)
		if !ok {
			return
		}
		if nextQuote < c.at {
			if nextQuote = bytes.IndexByte(c.data[c.at:], '"') + c.at; nextQuote < c.at {
				nextQuote = len(c.data)
			}
		}
		switch {
		case t.isFiller(line):
		case nextQuote >= next:
			c.emit(next)
		default:
			if !t.splitQuoted(c, next) {
				return
			}
			continue
		}
		c.passLine(next)
	}
}

// isFiller reports whether line is empty, a comment or the header over again.
func (t *tableFormat) isFiller(line []byte) bool {
	if len(line)-len(t.header) < 2 && t.header != nil && bytes.Equal(bytes.TrimSuffix(line, []byte{'\r'}), t.header) {
		return true
	}
	for _, c := range line {
		if c != t.delimiter && c != '"' && !isBlank(c) {
			return (c == '#' || c == '`') && isSkipped(line) && bytes.Count(line, []byte{'"'})%2 == 0 && bytes.Count(line, []byte{'/'}) < 7 && bytes.Count(line, []byte{t.delimiter})+1 != len(t.names)
		}
	}
	return bytes.Count(line, []byte{'"'})%2 == 0
}

// splitQuoted emits a row that has quotes, and so may span lines. A quote that is never
// closed costs only its own line. It reports false if the row's end is not yet in sight.
func (t *tableFormat) splitQuoted(c *cursor, lineEnd int) bool {
	length, state := scanRow(c.data[c.at:], t.delimiter)
	if state != rowEnded && state != rowBroken && !c.final && len(c.data)-c.at <= maxRecord {
		return false
	}
	switch {
	case state == rowEnded || state == rowOpen && c.final:
		c.emit(c.at + length).quoted = true
		c.pass(c.at + length)
	default:
		c.emitProblem(lineEnd, code.BadRecord.Errorf("a quote opens on line %d and is not closed", c.line))
		c.passLine(lineEnd)
	}
	return true
}

type rowState uint8

const (
	rowEnded    rowState = iota // at a line's end
	rowOpen                     // the data ends outside quotes
	rowInQuotes                 // the data ends inside them
	rowBroken                   // a quote on a later line cannot be the one that closes the cell
)

// scanRow returns the length of the first row of data, with its line ending.
func scanRow(data []byte, delimiter byte) (length int, state rowState) {
	for at := 0; ; at++ {
		for at < len(data) && data[at] == ' ' {
			at++
		}
		if at < len(data) && data[at] == '"' {
			inside, closed := quotedLength(data[at+1:])
			if !closed {
				return len(data), rowInQuotes
			}
			spansLines := bytes.IndexByte(data[at:at+1+inside], '\n') >= 0
			at += inside + 2
			if spansLines && at < len(data) && data[at] != delimiter && data[at] != '\r' && data[at] != '\n' {
				return at, rowBroken
			}
		}
		for at < len(data) && data[at] != delimiter && data[at] != '\n' {
			at++
		}
		if at == len(data) {
			return at, rowOpen
		}
		if data[at] == '\n' {
			return at + 1, rowEnded
		}
	}
}

// quotedLength returns the length of text up to the first quote that is not doubled.
func quotedLength(text []byte) (length int, closed bool) {
	for {
		quote := bytes.IndexByte(text[length:], '"')
		if quote < 0 {
			return len(text), false
		}
		if length += quote; length+1 == len(text) || text[length+1] != '"' {
			return length, true
		}
		length += 2
	}
}

func (t *tableFormat) decode(rec *Record) {
	rec.unsplit = rec.Text
	t.splitCells(rec, t.decodedCells)
	for _, r := range t.decodedRoles {
		if rec.values[r] = nil; t.column[r] <= len(rec.cells) {
			rec.values[r] = trim(rec.cells[t.column[r]-1])
		}
	}
	t.decodeRoles(rec)
}

// splitCells splits the row until it has count cells, or has no more.
func (t *tableFormat) splitCells(rec *Record, count int) {
	row, cells := rec.unsplit, rec.cells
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
	if tail = trim(tail); len(tail) == 0 && bytes.IndexByte(cell, '"') < 0 {
		return cell, rest
	}
	start := len(rec.scratch)
	for i := 0; i < len(cell); i++ {
		if rec.scratch = append(rec.scratch, cell[i]); cell[i] == '"' {
			i++
		}
	}
	rec.scratch = append(rec.scratch, tail...)
	return rec.since(start), rest
}

func (t *tableFormat) value(rec *Record, r role) []byte {
	column := t.column[r]
	if column == 0 {
		return nil
	}
	if column > len(rec.cells) {
		if t.splitCells(rec, column); column > len(rec.cells) {
			return nil
		}
	}
	return trim(rec.cells[column-1])
}

// maxColumns bounds the fields of one row; a spreadsheet has no more.
const maxColumns = 1 << 14

func (t *tableFormat) fields(rec *Record) []Field {
	if len(rec.fields) == 0 {
		t.splitCells(rec, maxColumns)
		for i, cell := range rec.cells {
			if i < len(t.names) {
				rec.fields = append(rec.fields, Field{Name: t.names[i], Value: cell})
			} else if len(cell) > 0 {
				rec.fields = append(rec.fields, Field{Name: numberedName(i), Value: cell})
			}
		}
	}
	return rec.fields
}
