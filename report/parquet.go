package report

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A row group ends at whichever comes first, which bounds memory.
const (
	groupRows  = 100_000
	groupBytes = 16 << 20
)

// parquetFile writes typed columns, all of which may be null. A row is encoded as a frame for each cell, empty for null.
type parquetFile struct {
	columns     []solve.Column
	writer      *parquet.GenericWriter[any] // its rows have no Go type
	row         parquet.Row
	rows, bytes int // in the open row group
}

func newParquet(columns []solve.Column, _ Options) layout { return &parquetFile{columns: columns} }

func (p *parquetFile) appendRow(dst []byte, row *solve.Row) []byte {
	for i, c := range row.Cells() {
		isNumber := p.columns[i].Type < solve.Text
		switch {
		case c.Type == solve.Null || isNumber != (c.Type < solve.Text): // such as a rating that is no number
			dst = append(dst, 0)
		case isNumber:
			dst = binary.LittleEndian.AppendUint64(append(dst, 8), uint64(c.Int))
		default:
			if !c.Plain && !utf8.Valid(c.Text) {
				c.Text = bytes.ToValidUTF8(c.Text, []byte("\ufffd"))
			}
			dst = append(append(binary.AppendUvarint(dst, uint64(len(c.Text)+1)), 0), c.Text...)
		}
	}
	return dst
}

// inOrder keeps the order of the columns, which a Group alone would sort by name.
type inOrder struct {
	parquet.Group
	columns []solve.Column
}

func (g inOrder) Fields() []parquet.Field {
	place := func(f parquet.Field) int {
		return slices.IndexFunc(g.columns, func(c solve.Column) bool { return c.Name == f.Name() })
	}
	return slices.SortedFunc(slices.Values(g.Group.Fields()), func(a, b parquet.Field) int { return place(a) - place(b) })
}

func (p *parquetFile) begin(out io.Writer) error {
	nodes := map[solve.Type]parquet.Node{
		solve.Int: parquet.Int(64), solve.Bool: parquet.Leaf(parquet.BooleanType), solve.Text: parquet.String(), solve.List: parquet.List(parquet.String()),
	}
	group := parquet.Group{}
	for _, column := range p.columns {
		group[column.Name] = parquet.Optional(nodes[column.Type])
	}
	p.writer = parquet.NewGenericWriter[any](out, parquet.NewSchema("puzzlemill", inOrder{group, p.columns}), parquet.Compression(&parquet.Zstd))
	return nil
}

func (p *parquetFile) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		p.row = p.row[:0]
		for i := range p.columns {
			var cell []byte
			cell, rows = cutFrame(rows)
			p.appendValues(i, cell)
			p.bytes += len(cell)
		}
		if _, err := p.writer.WriteRows([]parquet.Row{p.row}); err != nil {
			return err
		}
		if p.rows++; p.rows == groupRows || p.bytes >= groupBytes {
			if err := p.writer.Flush(); err != nil {
				return err
			}
			p.rows, p.bytes = 0, 0
		}
	}
	return nil
}

func (p *parquetFile) appendValues(column int, cell []byte) {
	const isNull, isThere, isItem = 0, 1, 2 // definition levels
	add := func(value parquet.Value, repeated, defined int) {
		p.row = append(p.row, value.Level(repeated, defined, column))
	}
	switch kind := p.columns[column].Type; {
	case len(cell) == 0:
		add(parquet.NullValue(), 0, isNull)
	case kind == solve.Int:
		add(parquet.Int64Value(int64(binary.LittleEndian.Uint64(cell))), 0, isThere)
	case kind == solve.Bool:
		add(parquet.BooleanValue(cell[0] != 0), 0, isThere)
	case kind == solve.Text:
		add(parquet.ByteArrayValue(cell[1:]), 0, isThere)
	case len(cell) == 1:
		add(parquet.NullValue(), 0, isThere)
	default:
		repeated := 0
		for item := range bytes.SplitSeq(cell[1:], []byte{' '}) {
			add(parquet.ByteArrayValue(item), repeated, isItem)
			repeated = 1
		}
	}
}

func (p *parquetFile) end(io.Writer) error { return p.writer.Close() }
