package report

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A row group ends at whichever comes first, which bounds memory.
const (
	groupRows  = 100_000
	groupBytes = 16 << 20
)

// Rows go to the library a column at a time, in runs whose ends depend on the rows alone, as its pages then do.
const (
	runRows  = 200
	runBytes = 64 << 10
)

// parquetFile writes typed columns, all of which may be null. A row is encoded as a frame for each cell, empty for null.
type parquetFile struct {
	columns     []solve.Column
	writer      *parquet.GenericWriter[any] // its rows have no Go type
	rows, bytes int                         // in the open row group

	run      [][]parquet.Value // by column
	runRows  int
	runCells []byte // what those values point into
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
	p.writer = parquet.NewGenericWriter[any](out, parquet.NewSchema("puzzlemill", inOrder{group, p.columns}), parquet.Compression(&zstd.Codec{Level: zstd.SpeedFastest}))
	p.run = make([][]parquet.Value, len(p.columns))
	return nil
}

func (p *parquetFile) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		rest := rows
		for range p.columns {
			var cell []byte
			cell, rest = cutFrame(rest)
			p.bytes += len(cell)
		}
		p.runCells, rows = append(p.runCells, rows[:len(rows)-len(rest)]...), rest
		p.rows, p.runRows = p.rows+1, p.runRows+1
		endsGroup := p.rows == groupRows || p.bytes >= groupBytes
		if endsGroup || p.runRows == runRows || len(p.runCells) >= runBytes {
			if err := p.writeRun(); err != nil {
				return err
			}
		}
		if endsGroup {
			if err := p.writer.Flush(); err != nil {
				return err
			}
			p.rows, p.bytes = 0, 0
		}
	}
	return nil
}

func (p *parquetFile) writeRun() error {
	if p.runRows == 0 {
		return nil
	}
	for cells := p.runCells; len(cells) > 0; {
		for i := range p.columns {
			var cell []byte
			cell, cells = cutFrame(cells)
			p.run[i] = appendValues(p.run[i], i, p.columns[i].Type, cell)
		}
	}
	for i, column := range p.writer.ColumnWriters() {
		if _, err := column.WriteRowValues(p.run[i]); err != nil {
			return err
		}
		p.run[i] = p.run[i][:0]
	}
	p.runRows, p.runCells = 0, p.runCells[:0]
	return nil
}

func appendValues(dst []parquet.Value, column int, kind solve.Type, cell []byte) []parquet.Value {
	const isNull, isThere, isItem = 0, 1, 2 // definition levels
	switch {
	case len(cell) == 0:
		return append(dst, parquet.NullValue().Level(0, isNull, column))
	case kind == solve.Int:
		return append(dst, parquet.Int64Value(int64(binary.LittleEndian.Uint64(cell))).Level(0, isThere, column))
	case kind == solve.Bool:
		return append(dst, parquet.BooleanValue(cell[0] != 0).Level(0, isThere, column))
	case kind == solve.Text:
		return append(dst, parquet.ByteArrayValue(cell[1:]).Level(0, isThere, column))
	case len(cell) == 1:
		return append(dst, parquet.NullValue().Level(0, isThere, column))
	}
	repeated := 0
	for item := range bytes.SplitSeq(cell[1:], []byte{' '}) {
		dst, repeated = append(dst, parquet.ByteArrayValue(item).Level(repeated, isItem, column)), 1
	}
	return dst
}

func (p *parquetFile) end(io.Writer) error {
	if err := p.writeRun(); err != nil {
		return err
	}
	return p.writer.Close()
}
