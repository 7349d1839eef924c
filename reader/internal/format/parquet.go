package format

import (
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// Parquet is the Source of such a file. A record's line is its row, and its text is
// the row as JSON. Its fields come from the typed values, and not from that text.
type Parquet struct {
	*parquetscan.File
	// Set these before Fill.
	Wanted []bool // by column; nil for all
	NoText bool   // a record need not have any

	reader *parquetscan.Reader // once reading has begun
	rows   int64
	err    error
}

// Sample returns the first rows of the columns that are wanted. It stops at an error, which Fill will meet again.
func (p *Parquet) Sample(wanted []bool, records, size int) *Batch {
	b := &Batch{First: 1}
	_ = b.fillBlock(p.NewReader(wanted), records, size)
	return b
}

// Fill is that of a Source.
func (p *Parquet) Fill(b *Batch) {
	if p.reader == nil {
		p.reader = p.NewReader(p.Wanted)
	}
	b.reset(p.rows + 1)
	if p.err == nil {
		p.err = b.fillBlock(p.reader, BatchRecords, BatchBytes)
	}
	b.needsText = !p.NoText
	p.rows += int64(b.Len())
}

// End is that of a Source.
func (p *Parquet) End() (line int64, err error) { return p.rows + 1, p.err }

func (b *Batch) fillBlock(from *parquetscan.Reader, records, size int) error {
	err := from.Read(&b.block, records, size)
	b.isBlock, b.needsText, b.spans = true, true, append(b.spans, make([]span, b.block.Len())...)
	for i := range b.spans {
		b.spans[i].line = b.First + int64(i)
	}
	return err
}

// Values returns a row of Parquet by column, in memory of its own. Those that are null or not read are empty.
func (b *Batch) Values(i int) [][]byte {
	var row parquetscan.Row
	row.Set(&b.block, i)
	values := make([][]byte, b.block.Width())
	for column := range values {
		var f field.Field
		f.Value, f.JSON = row.Value(column)
		values[column] = f.Given()
	}
	return values
}

func (b *Batch) loadRow(i int, raw *Raw) error {
	raw.Row.Set(&b.block, i)
	if !b.needsText && !b.block.IsBulky() {
		return nil
	}
	raw.Text = raw.Row.JSON()
	if len(raw.Text) > limit.Record {
		raw.Text = raw.Text[:shownOfProblem]
		return limit.ErrTooLarge
	}
	return nil
}
