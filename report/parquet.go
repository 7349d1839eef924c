package report

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A row group ends at whichever comes first, which bounds memory.
const (
	groupRows  = 100_000
	groupBytes = 16 << 20
)

// dictionaryBytes holds the themes or moves of a row group. Lists with more kinds of item are stored plain.
const dictionaryBytes = 64 << 10

// Rows go to the library a column at a time, in runs whose ends depend on the rows alone, as its pages then do.
const (
	runRows  = 200
	runBytes = 64 << 10
)

// parquetFile writes typed columns, all of which may be null. A row is encoded as a frame for each cell, empty for null.
// Text comes after the byte that parts its items.
type parquetFile struct {
	columns     []solve.Column
	writer      *parquet.GenericWriter[any] // its rows have no Go type
	rows, bytes int                         // in the open row group

	run      [][]parquet.Value // by column
	runRows  int
	runCells []byte // what those values point into
}

const notInUTF8 = 0xff

func newParquet(columns []solve.Column, _ Options) layout { return &parquetFile{columns: columns} }

func (p *parquetFile) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for i := range cells {
		c, isNumber := &cells[i], isScalar(p.columns[i].Type)
		switch {
		case c.Type == solve.Null || isNumber != isScalar(c.Type): // such as a rating that is no number
			dst = append(dst, 0)
		case isNumber:
			dst = binary.LittleEndian.AppendUint64(append(dst, 8), uint64(c.Int))
		default:
			text := c.Text
			if !c.Plain && !utf8.Valid(text) {
				text = bytes.ToValidUTF8(text, []byte("\ufffd"))
			}
			between := byte(' ')
			if c.Type == solve.JSON && p.columns[i].Type == solve.List {
				between, text = notInUTF8, []byte(strings.Join(c.Items(), string([]byte{notInUTF8})))
			}
			dst = appendShort(append(binary.AppendUvarint(dst, uint64(len(text)+1)), between), text)
		}
	}
	return dst
}

// isScalar reports whether a cell's value is in its Int.
func isScalar(t solve.Type) bool { return t < solve.Text || t == solve.Float }

// inOrder keeps the order of the columns, which a Group alone would sort by name.
type inOrder struct {
	parquet.Group
	place map[string]int
}

func (g inOrder) Fields() []parquet.Field {
	return slices.SortedFunc(slices.Values(g.Group.Fields()), func(a, b parquet.Field) int { return g.place[a.Name()] - g.place[b.Name()] })
}

func (p *parquetFile) begin(out io.Writer) error {
	nodes := map[solve.Type]parquet.Node{
		solve.Int:   parquet.Encoded(parquet.Int(64), &parquet.DeltaBinaryPacked),
		solve.Bool:  parquet.Leaf(parquet.BooleanType),
		solve.Float: parquet.Leaf(parquet.DoubleType),
		solve.Text:  parquet.String(),
		solve.List:  parquet.List(parquet.Encoded(parquet.String(), &parquet.RLEDictionary)),
	}
	group := inOrder{parquet.Group{}, map[string]int{}}
	for i, column := range p.columns {
		group.Group[column.Name], group.place[column.Name] = parquet.Optional(nodes[column.Type]), i
	}
	p.writer = parquet.NewGenericWriter[any](out,
		parquet.NewSchema("puzzlemill", group), parquet.DictionaryMaxBytes(dictionaryBytes), parquet.Compression(&zstd.Codec{Level: zstd.SpeedFastest}),
		parquet.DataPageStatistics(false), // the index has them, and a page's header would repeat long values whole
	)
	p.run = make([][]parquet.Value, len(p.columns))
	return nil
}

func (p *parquetFile) write(_ io.Writer, rows []byte) error {
	for len(rows) > 0 {
		rest := rows
		for range p.columns {
			var cell []byte
			cell, rest = frame.Cut(rest)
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
			cell, cells = frame.Cut(cells)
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
	start, defined := len(dst), isThere
	switch {
	case len(cell) == 0:
		dst, defined = append(dst, parquet.Value{}), isNull
	case kind == solve.Int:
		dst = append(dst, parquet.Int64Value(int64(binary.LittleEndian.Uint64(cell))))
	case kind == solve.Float:
		dst = append(dst, parquet.DoubleValue(math.Float64frombits(binary.LittleEndian.Uint64(cell))))
	case kind == solve.Bool:
		dst = append(dst, parquet.BooleanValue(cell[0] != 0))
	case kind == solve.Text:
		dst = append(dst, parquet.ByteArrayValue(cell[1:]))
	case len(cell) == 1:
		dst = append(dst, parquet.Value{})
	default:
		for item := range bytes.SplitSeq(cell[1:], cell[:1]) {
			dst, defined = append(dst, parquet.ByteArrayValue(item)), isItem
		}
	}
	for i := start; i < len(dst); i++ { // in place, as the copy that Value.Level makes stalls the processor
		dst[i].SetRepetitionLevel(min(i-start, 1))
		dst[i].SetDefinitionLevel(defined)
		dst[i].SetColumnIndex(column)
	}
	return dst
}

func (p *parquetFile) end(io.Writer) error {
	if err := p.writeRun(); err != nil {
		return err
	}
	return p.writer.Close()
}
