package report

import (
	"encoding/binary"
	"iter"
	"slices"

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
		if p.index[column.Name] = i; !slices.Contains(placed, column.Name) {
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

// others yields the name and text of each extra column that is not empty.
func (p picker) others(cells []solve.Cell) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, i := range p.extras {
			if text := cellText(&cells[i]); len(text) > 0 && !yield(p.columns[i].Name, text) {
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

// Formats that must see rows one by one encode them as frames: a length, then that many bytes.

func appendFrame(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

func cutFrame(frames []byte) (content, rest []byte) {
	length, size := binary.Uvarint(frames)
	return frames[size:][:length], frames[size+int(length):]
}
