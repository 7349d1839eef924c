package reader

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// parquetFormat reads the rows of a Parquet file. A record's line is its row, and its
// text is the row as JSON. Its fields come from the typed values, and not from that text.
type parquetFormat struct {
	*settings
	rows    *parquet.GenericReader[any] // its rows have no Go type
	columns []parquetColumn
	buffer  []parquet.Row
	waiting []parquet.Row // read, but in no batch yet
}

type parquetColumn struct {
	parquet.LeafColumn
	name, key []byte // the key is the name as JSON, with its colon
	role      sniff.Role
}

// parquetBatch is the format of one batch, with the fields of all its rows.
type parquetBatch struct {
	unreadable
	*parquetFormat
	data   []byte
	first  int64 // the number of its first record
	values []valueSpan
}

// A valueSpan is where a field's value lies in the batch.
type valueSpan struct {
	start, end int
	isJSON     bool
}

// recoverParquet turns a panic into an error, as the library trusts a damaged file too far.
func recoverParquet(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}

func openParquet(file io.ReaderAt, size int64, s *settings) (_ *parquetFormat, err error) {
	defer recoverParquet(&err)
	opened, err := parquet.OpenFile(file, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, err
	}
	p := &parquetFormat{settings: s, rows: parquet.NewGenericReader[any](opened), buffer: make([]parquet.Row, 256)}
	for _, path := range opened.Schema().Columns() {
		column, _ := opened.Schema().Lookup(path...)
		if column.MaxRepetitionLevel > 0 && len(path) <= 3 {
			path = path[:1] // the rest is how Parquet spells a list
		}
		name := []byte(strings.Join(path, "."))
		p.columns = append(p.columns, parquetColumn{LeafColumn: column, name: name, key: append(appendJSONString(nil, name), ':')})
	}
	return p, nil
}

// recogniseParquet gives the columns their roles, by the first rows.
func (r *Reader) recogniseParquet() (err error) {
	r.parquet, err = openParquet(r.source.Parquet, r.source.ParquetSize, r.options)
	if err != nil {
		return r.source.Explain(err)
	}
	first := new(Batch)
	rows := r.readRows(first)
	var names [][]byte
	var cells [][][]byte
	for i := range min(first.Len(), sampledRows) {
		var row [][]byte
		for _, field := range rows.appendFields(nil, i) {
			if i == 0 {
				names = append(names, field.Name)
			}
			if field.JSON && bytes.Equal(field.Value, jsonscan.Null) {
				field.Value = nil
			}
			row = append(row, field.Value)
		}
		cells = append(cells, row)
	}
	column, notes, err := r.options.assignRoles(names, true, cells)
	for of, number := range column {
		if number > 0 {
			r.parquet.columns[number-1].role = sniff.Role(of)
		}
	}
	r.outline = outlineOf("parquet", column, notes)
	r.outline.Puzzles = r.outline.Puzzles || column[sniff.From]+column[sniff.Input] == 0
	if first.Len() > 0 {
		r.held = first
		r.finishBatch(first)
	}
	return err
}

// readRows fills b, which stays empty if the file has ended.
func (r *Reader) readRows(b *Batch) *parquetBatch {
	p := r.parquet
	rows := &parquetBatch{parquetFormat: p, first: r.records + 1}
	if last, ok := b.format.(*parquetBatch); ok {
		rows.values = last.values[:0]
	}
	r.startBatch(b, rows)
	rows.data = b.data
	for c := (cursor{Batch: b}); b.Size() < batchBytes && b.Len() < batchRecords; p.waiting = p.waiting[1:] {
		for len(p.waiting) == 0 && r.err == nil {
			r.err = p.readMore()
		}
		if len(p.waiting) == 0 {
			break
		}
		c.at, c.line = b.Size(), r.line
		end := rows.add(p.waiting[0])
		b.data = rows.data
		c.emit(end)
		r.line++
	}
	return rows
}

func (p *parquetFormat) readMore() (err error) {
	defer recoverParquet(&err)
	n, err := p.rows.ReadRows(p.buffer)
	p.waiting = p.buffer[:n]
	if at := slices.IndexFunc(p.waiting, p.lacksColumn); at >= 0 {
		p.waiting = p.waiting[:at]
		return errors.New("a row lacks some of its columns")
	}
	return err
}

// lacksColumn finds the rows of a damaged file whose values would go under the wrong names.
func (p *parquetFormat) lacksColumn(row parquet.Row) bool {
	last := -1
	for i := range row {
		column := row[i].Column()
		if column != last && column != last+1 {
			return true
		}
		last = column
	}
	return last != len(p.columns)-1
}

// add appends a row's text to the batch, and returns its end. The strings that it has to escape follow it as they are.
func (p *parquetBatch) add(row parquet.Row) (end int) {
	data, first := append(p.data, '{'), len(p.values)
	p.values = append(p.values, make([]valueSpan, len(p.columns))...)
	spans := p.values[first:]
	var escaped []parquet.Value
	for i, values := range row.Range {
		column := &p.columns[i]
		data = append(data, column.key...)
		start := len(data)
		data = appendParquetCell(data, column.LeafColumn, values)
		spans[i] = valueSpan{start, len(data), true}
		if isText := column.MaxRepetitionLevel == 0 && data[start] == '"'; isText {
			spans[i] = valueSpan{start + 1, len(data) - 1, false}
			if len(values[0].Bytes()) != spans[i].end-spans[i].start {
				escaped = append(escaped, values[0])
			}
		}
		data = append(data, ',')
	}
	data = append(bytes.TrimSuffix(data, []byte{','}), '}')
	end = len(data)
	for _, value := range escaped {
		span := &spans[value.Column()]
		span.start = len(data)
		data = append(data, string(bytes.Runes(value.Bytes()))...) // which mends what is no UTF-8
		span.end = len(data)
	}
	p.data = data
	return end
}

func (p *parquetBatch) appendFields(dst []Field, row int) []Field {
	for i, span := range p.values[row*len(p.columns):][:len(p.columns)] {
		dst = append(dst, Field{Name: p.columns[i].name, Value: p.data[span.start:span.end:span.end], JSON: span.isJSON})
	}
	return dst
}

func (p *parquetBatch) decode(rec *Record) {
	rec.fields = p.appendFields(rec.fields, int(rec.Number-p.first))
	for i := range rec.fields {
		rec.setRole(p.columns[i].role, &rec.fields[i])
	}
	if len(rec.values[sniff.FEN])+len(rec.values[sniff.Input])+len(rec.values[sniff.From]) == 0 {
		p.lookFurther(rec, rec.fields, 0)
	}
	p.decodeRoles(rec)
}
