package report

import (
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

	chosenFields map[string]bool // the X of each src.X
}

func newPicker(columns []solve.Column, placed []string) picker {
	p := picker{columns: columns, index: map[string]int{}, chosenFields: map[string]bool{}}
	for i, column := range columns {
		p.index[column.Name] = i
		if field, ok := strings.CutPrefix(column.Name, sourcePrefix); ok {
			p.chosenFields[field] = true
		}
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
			for field := range p.openFields(i, row) {
				if len(field.Value) > 0 && !yield(sourcePrefix+string(field.Name), field.Value) {
					return
				}
			}
			if text := cellText(&cells[i]); len(text) > 0 && !yield(p.columns[i].Name, text) {
				return
			}
		}
	}
}

const (
	sourcePrefix = "src."
	everyField   = sourcePrefix + "*"
)

// openFields yields the record's Sources if the i-th column is src.* left open, less those that have a column of their own.
func (p picker) openFields(i int, row *solve.Row) iter.Seq[reader.Field] {
	return func(yield func(reader.Field) bool) {
		if p.columns[i].Name != everyField {
			return
		}
		for _, field := range row.Record.Sources() {
			if !p.chosenFields[string(field.Name)] && !yield(field) {
				return
			}
		}
	}
}

func cellText(c *solve.Cell) []byte {
	if c.Type < solve.Text {
		return appendScalar(nil, c)
	}
	return c.Text
}
