// Package parquetfile writes rows as a Parquet file. Its bytes depend on the rows alone.
//
// The caller's goroutine only deals the cells out to their columns. Each full page is encoded and packed on another.
package parquetfile

import (
	"bufio"
	"encoding/binary"
	"io"

	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// A Kind is the type of a column. Any cell may be null.
type Kind uint8

// The kinds.
const (
	Text Kind = iota
	List      // of text
	Int
	Float
	Bool
)

// A Column has a name in UTF-8, which no other has.
type Column struct {
	Name string
	Kind Kind
}

// A row group ends at whichever comes first, which bounds memory.
const (
	groupRows  = 100_000
	groupBytes = 16 << 20
)

const magic = "PAR1"

var protocol = new(thrift.CompactProtocol)

// A Writer is for one goroutine.
type Writer struct {
	out         *bufio.Writer // which keeps its first error
	offset      int64
	chunks      []chunk
	rows, bytes int // in the open row group
	footer      format.FileMetaData
}

// NewWriter starts a file.
func NewWriter(out io.Writer, columns []Column) *Writer {
	w := &Writer{out: bufio.NewWriter(out), chunks: make([]chunk, len(columns))}
	// Spark ignores the statistics of a file unless it names its writer in this form.
	w.footer = format.FileMetaData{Version: 2, CreatedBy: "puzzlemill version 1"}
	w.footer.Schema = append(w.footer.Schema, format.SchemaElement{Name: "puzzlemill", NumChildren: thrift.New(int32(len(columns)))})
	for i, column := range columns {
		elements := column.schema()
		c := &w.chunks[i]
		c.kind, c.physical = column.Kind, elements[len(elements)-1].Type.V
		for _, e := range elements {
			c.path = append(c.path, e.Name)
		}
		w.footer.Schema = append(w.footer.Schema, elements...)
		w.footer.ColumnOrders = append(w.footer.ColumnOrders, format.ColumnOrder{Value: &format.TypeDefinedOrder{}})
	}
	w.put([]byte(magic))
	return w
}

// schema returns the column's elements, from the outermost to its leaf.
func (c Column) schema() []format.SchemaElement {
	e := format.SchemaElement{Name: c.Name, RepetitionType: thrift.New(format.Optional)}
	switch c.Kind {
	case Text:
		e.Type, e.ConvertedType, e.LogicalType.Value = thrift.New(format.ByteArray), thrift.New(deprecated.UTF8), &format.StringType{}
	case Int:
		e.Type, e.ConvertedType = thrift.New(format.Int64), thrift.New(deprecated.Int64)
		e.LogicalType.Value = &format.IntType{BitWidth: 64, IsSigned: true}
	case Float:
		e.Type = thrift.New(format.Double)
	case Bool:
		e.Type = thrift.New(format.Boolean)
	case List:
		e.NumChildren, e.ConvertedType, e.LogicalType.Value = thrift.New[int32](1), thrift.New(deprecated.List), &format.ListType{}
		item := Column{"element", Text}.schema()[0]
		item.RepetitionType.V = format.Required
		return []format.SchemaElement{e, {Name: "list", RepetitionType: thrift.New(format.Repeated), NumChildren: e.NumChildren}, item}
	}
	return []format.SchemaElement{e}
}

// Write takes any number of whole rows.
func (w *Writer) Write(rows []byte) error {
	for at := 0; at < len(rows); {
		start := at
		for i := range w.chunks {
			length, size := uint64(rows[at]), 1
			if length >= 0x80 {
				length, size = binary.Uvarint(rows[at:])
			}
			at += size
			c := &w.chunks[i]
			if length == 0 {
				c.open.addNull()
			} else {
				c.open.add(rows[at:], int(length-1), c.kind == List)
				at += int(length - 1)
			}
			if c.open.size() >= pageBytes {
				c.turnPage(false)
			}
		}
		w.rows, w.bytes = w.rows+1, w.bytes+at-start
		if w.rows == groupRows || w.bytes >= groupBytes {
			if err := w.endGroup(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *Writer) put(data []byte) {
	_, _ = w.out.Write(data) // Flush reports the error
	w.offset += int64(len(data))
}

func (w *Writer) endGroup() error {
	for i := range w.chunks {
		w.chunks[i].turnPage(true)
	}
	group := format.RowGroup{NumRows: int64(w.rows), FileOffset: w.offset, Columns: make([]format.ColumnChunk, len(w.chunks))}
	for i := range w.chunks {
		c, data := &w.chunks[i], &group.Columns[i].MetaData
		c.busy.Wait()
		if c.err != nil {
			return c.err
		}
		*data = c.describe(w.offset)
		group.TotalByteSize += data.TotalUncompressedSize
		group.TotalCompressedSize += data.TotalCompressedSize
		w.put(c.dictionaryPage)
		for _, page := range c.pages {
			w.put(page)
		}
		c.contents = contents{}
	}
	w.footer.RowGroups = append(w.footer.RowGroups, group)
	w.footer.NumRows += group.NumRows
	w.rows, w.bytes = 0, 0
	return w.out.Flush()
}

// Close ends the file. It does not close the output.
func (w *Writer) Close() error {
	if w.rows > 0 {
		if err := w.endGroup(); err != nil {
			return err
		}
	}
	footer, err := thrift.Marshal(protocol, &w.footer)
	if err != nil {
		return err
	}
	w.put(footer)
	w.put(append(binary.LittleEndian.AppendUint32(nil, uint32(len(footer))), magic...))
	return w.out.Flush()
}
