package report

import (
	"encoding/binary"
	"io"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

// counts shows groups to a person, with a bar for the size of each. A row is encoded as a frame for that size, and one for each cell.
type counts struct {
	draw.Tally
	columns []solve.Column
	sized   int // the column of the size, or -1
	show    func(*draw.Tally, io.Writer) error
}

func newCountTable(columns []solve.Column, o Options) layout {
	return newCounts(columns, o, func(t *draw.Tally, out io.Writer) error { return t.WriteText(out, o.Unicode && o.Terminal) })
}

func newCountPage(columns []solve.Column, o Options) layout {
	return newCounts(columns, o, (*draw.Tally).WritePage)
}

func newCounts(columns []solve.Column, o Options, show func(*draw.Tally, io.Writer) error) *counts {
	c := &counts{Tally: draw.Tally{Title: o.Title}, columns: columns, show: show}
	c.sized = slices.IndexFunc(columns, func(column solve.Column) bool { return column.Chart.Title != "" })
	for _, column := range columns {
		c.Columns = append(c.Columns, draw.Heading{Name: column.Name, IsNumber: column.Type == solve.Int || column.Type == solve.Float})
	}
	return c
}

func (c *counts) appendRow(dst []byte, row *solve.Row) []byte {
	cells, size := row.Cells(), int64(0)
	if c.sized >= 0 {
		size = cells[c.sized].Int
	}
	dst = frame.Append(dst, binary.AppendVarint(nil, size))
	for i, cell := range cells {
		text := cell.String()
		switch {
		case cell.Type == solve.Null:
			text = "(none)"
		case c.columns[i].IsMean:
			text = strconv.FormatFloat(cell.Float(), 'f', 2, 64)
		case i == c.sized:
			text = number.Grouped(size)
		}
		dst = frame.Append(dst, []byte(text))
	}
	return dst
}

func (*counts) begin(io.Writer) error { return nil }

func (c *counts) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var content []byte
		content, rows = frame.Cut(rows)
		size, _ := binary.Varint(content)
		group := draw.Group{Size: size}
		for range c.Columns {
			content, rows = frame.Cut(rows)
			group.Cells = append(group.Cells, string(content))
		}
		c.Add(group)
	}
	return nil
}

func (c *counts) end(out io.Writer) error { return c.show(&c.Tally, out) }
