package report

import (
	"bytes"
	"encoding/binary"
	"fmt"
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

// The library holds some 50 KiB for each column that it is filling. A table of more than wideColumns
// therefore goes to it a whole row group at once, and each column is packed before the next is begun.
const wideColumns = 256

// parquetFile writes typed columns, all of which may be null. A row is encoded as a frame for each cell, empty for null.
// Text comes after the byte that parts its items.
type parquetFile struct {
	columns     []solve.Column
	writer      *parquet.GenericWriter[any] // its rows have no Go type
	rows, bytes int                         // in the open row group

	run    []byte          // the encoded rows that the library has yet to get
	next   []int           // for each of them, where its next cell starts
	values []parquet.Value // of one column, pointing into run
}

const notInUTF8 = 0xff

func newParquet(columns []solve.Column, _ Options) layout { return &parquetFile{columns: columns} }

func (p *parquetFile) isWide() bool { return len(p.columns) > wideColumns }

// checkParquetNames refuses one that would make the whole file unreadable.
func checkParquetNames(columns []solve.Column) error {
	for _, c := range columns {
		if !utf8.ValidString(c.Name) {
			return fmt.Errorf("the name of the column %q is not UTF-8, as Parquet needs", c.Name)
		}
	}
	return nil
}

func (p *parquetFile) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for i := range cells {
		c, isNumber := &cells[i], isScalar(p.columns[i].Type)
		switch {
		case c.Type == solve.Null || isNumber != isScalar(c.Type): // such as a rating that is no number
			dst = append(dst, 0)
		case isNumber && c.Type != p.columns[i].Type:
			dst = binary.LittleEndian.AppendUint64(append(dst, 8), uint64(c.As(p.columns[i].Type).Int))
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
	options := []parquet.WriterOption{
		parquet.NewSchema("puzzlemill", group), parquet.DictionaryMaxBytes(dictionaryBytes),
		parquet.Compression(&zstd.Codec{Level: zstd.SpeedFastest}),
		parquet.DataPageStatistics(false), // the index has them, and a page's header would repeat long values whole
	}
	if p.isWide() {
		options = append(options, parquet.ColumnPageBuffers(snugPool{}))
	}
	p.writer = parquet.NewGenericWriter[any](out, options...)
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
		p.rows, p.next = p.rows+1, append(p.next, len(p.run))
		p.run, rows = append(p.run, rows[:len(rows)-len(rest)]...), rest
		endsGroup := p.rows == groupRows || max(p.bytes, len(p.run)) >= groupBytes
		endsRun := !p.isWide() && (len(p.next) == runRows || len(p.run) >= runBytes)
		if endsGroup || endsRun {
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
	if len(p.next) == 0 {
		return nil
	}
	for i, column := range p.writer.ColumnWriters() {
		_, err := column.WriteRowValues(p.cutColumn(i))
		if err == nil && p.isWide() {
			err = column.Flush()
		}
		if err != nil {
			return err
		}
	}
	p.run, p.next = p.run[:0], p.next[:0]
	return nil
}

// cutColumn takes the next cell of each row of the run. The values last until the next call.
func (p *parquetFile) cutColumn(column int) []parquet.Value {
	values, kind := p.values[:0], p.columns[column].Type
	for row, start := range p.next {
		cell, rest := frame.Cut(p.run[start:])
		values, p.next[row] = appendValues(values, column, kind, cell), len(p.run)-len(rest)
	}
	p.values = values
	return values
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
