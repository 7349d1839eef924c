package format

import (
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
)

// Parquet is the Source of such a file. A record's line is its row, and its text is
// the row as JSON. Its fields come from the typed values, and not from that text.
type Parquet struct {
	*parquetscan.File
	Wanted []bool // by column; nil for all. Set it before Fill.

	columns *parquetColumns // once reading has begun
	rows    int64
	err     error
}

// parquetColumns reads some of them.
type parquetColumns struct {
	*parquetscan.Rows
	places []int // among all
	names  [][]byte
}

// Sample returns the first rows of the columns that are wanted. It stops at an error, which Fill will meet again.
func (p *Parquet) Sample(wanted []bool, records, size int) *Batch {
	columns, b := p.open(wanted), &Batch{First: 1}
	defer columns.Close()
	_ = columns.fill(b, records, size)
	return b
}

// Fill is that of a Source.
func (p *Parquet) Fill(b *Batch) {
	if p.columns == nil {
		p.columns = p.open(p.Wanted)
	}
	b.reset(p.rows + 1)
	if p.err == nil {
		p.err = p.columns.fill(b, BatchRecords, BatchBytes)
	}
	p.rows += int64(b.Len())
}

// End is that of a Source.
func (p *Parquet) End() (line int64, err error) { return p.rows + 1, p.err }

func (p *Parquet) open(wanted []bool) *parquetColumns {
	c := new(parquetColumns)
	var fields []parquetscan.Field
	for i, f := range p.Fields {
		if wanted == nil || wanted[i] {
			fields, c.places, c.names = append(fields, f), append(c.places, i), append(c.names, []byte(f.Name))
		}
	}
	c.Rows = p.Rows(fields)
	return c
}

func (p *parquetColumns) fill(b *Batch, records, size int) error {
	b.columns = p
	for c := (cursor{Batch: b}); b.Size() < size && b.Len() < records; {
		data, values, end, err := p.Append(b.data, b.values)
		if err != nil {
			return err
		}
		c.at, c.line = b.Size(), b.First+int64(b.Len())
		b.data, b.values = data, values
		c.emit(end)
	}
	return nil
}

// Values appends the fields of a row of Parquet, and returns the place of each among all the file's columns.
func (b *Batch) Values(dst []field.Field, row int) (fields []field.Field, columns []int) {
	names := b.columns.names
	for i, span := range b.values[row*len(names):][:len(names)] {
		dst = append(dst, field.Field{Name: names[i], Value: b.data[span.Start:span.End:span.End], JSON: span.IsJSON})
	}
	return dst, b.columns.places
}
