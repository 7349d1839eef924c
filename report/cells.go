package report

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A picker finds cells by name, for the formats that give some columns a place of their own.
type picker struct {
	columns []solve.Column
	index   map[string]int
	extras  []int // the columns that have no such place
}

func newPicker(columns []solve.Column, placed []string) picker {
	p := picker{columns: columns, index: map[string]int{}}
	for i, column := range columns {
		p.index[column.Name] = i
		if !slices.Contains(placed, column.Name) {
			p.extras = append(p.extras, i)
		}
	}
	return p
}

// text returns a cell as text, and nothing if it is null or the rows lack it.
func (p picker) text(cells []solve.Cell, name string) []byte {
	if i, ok := p.index[name]; ok {
		return cellText(&cells[i])
	}
	return nil
}

func (p picker) has(name string) bool {
	_, ok := p.index[name]
	return ok
}

// others yields the name and text of each extra column that is not empty.
func (p picker) others(row *solve.Row) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		cells := row.Cells()
		for _, i := range p.extras {
			for _, field := range openFields(p.columns, i, row) {
				if len(field.Value) > 0 && !yield("src."+string(field.Name), field.Value) {
					return
				}
			}
			if text := cellText(&cells[i]); len(text) > 0 && !yield(p.columns[i].Name, text) {
				return
			}
		}
	}
}

// openFields returns the record's own fields if the i-th column is src.* left open, less those that have a column of their own.
func openFields(columns []solve.Column, i int, row *solve.Row) (fields []reader.Field) {
	if columns[i].Name != "src.*" {
		return nil
	}
	for _, field := range row.Record.Fields() {
		chosen := slices.ContainsFunc(columns, func(c solve.Column) bool {
			name, ok := strings.CutPrefix(c.Name, "src.")
			return ok && name == string(field.Name)
		})
		if !chosen && !slices.ContainsFunc(fields, func(f reader.Field) bool { return bytes.Equal(f.Name, field.Name) }) {
			fields = append(fields, field)
		}
	}
	return fields
}

func cellText(c *solve.Cell) []byte {
	if c.Type < solve.Text {
		return appendScalar(nil, c)
	}
	return c.Text
}

// Formats that must see rows one by one encode them as frames: a length, then that many bytes.

func appendFrame(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

func cutFrame(frames []byte) (content, rest []byte) {
	length, size := uint64(frames[0]), 1
	if length >= 0x80 {
		length, size = binary.Uvarint(frames)
	}
	return frames[size:][:length], frames[size+int(length):]
}
