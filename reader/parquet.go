package reader

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/parquetscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// parquetInput reads the rows of a Parquet file. A record's line is its row, and its
// text is the row as JSON. Its fields come from the typed values, and not from that text.
type parquetInput struct {
	file   *parquetscan.File
	sample Batch        // the first rows, without the columns that are too large to look into
	wanted []bool       // by column; nil for all
	rows   *parquetRows // once reading has begun
}

// parquetRows reads some of the columns.
type parquetRows struct {
	*parquetscan.Rows
	byRoles
	columns []int // their places among all
	names   [][]byte
	roles   []sniff.Role
}

// parquetBatch is the format of one batch, with the fields of all its rows.
type parquetBatch struct {
	unreadable
	*parquetRows
	data   []byte
	first  int64 // the number of its first record
	values []parquetscan.Span
}

// recogniseParquet gives the columns their roles, by the first rows.
func (r *Reader) recogniseParquet() error {
	file, err := parquetscan.Open(r.source.Parquet, r.source.ParquetSize)
	switch {
	case errors.Is(err, limit.ErrTooWide) || errors.Is(err, limit.ErrTooDeep) || errors.Is(err, parquetscan.ErrOldCodec):
		return err
	case errors.Is(err, parquetscan.ErrSummary):
		return fmt.Errorf("%w: %w", ErrNotText, err)
	case err != nil:
		return r.source.Explain(err)
	}
	p := &parquetInput{file: file}
	rows := p.open(func(i int) bool {
		return sniff.IsWorthSampling(file.Fields[i].Name, file.Fields[i].BytesPerRow, r.options.choices)
	})
	defer rows.Close()
	p.sample = Batch{file: r.name, origin: r.options, first: 1}
	// An error is met again, and reported, when its row's turn comes.
	_ = rows.fill(&p.sample, nil, sniff.SampledRecords+1, headBytes)
	layout := &sniff.Layout{Format: "parquet"}
	layout.Roles, err = sniff.Assign(p.sampleTable(rows), r.options.choices, syntax{r.options})
	if err != nil {
		return err
	}
	layout.Guesses = slices.Insert(layout.Guesses, 0, Guess{About: "format", Answer: layout.Format, Reason: "by its first bytes"})
	layout.Doubtful = !layout.HasRecords()
	rows.setRoles(r.options, &layout.Roles)
	r.parquet = p
	r.adopt(layout)
	return nil
}

func (p *parquetInput) open(wanted func(column int) bool) *parquetRows {
	rows := new(parquetRows)
	var fields []parquetscan.Field
	for i, field := range p.file.Fields {
		if wanted(i) {
			fields, rows.columns, rows.names = append(fields, field), append(rows.columns, i), append(rows.names, []byte(field.Name))
		}
	}
	rows.Rows = p.file.Rows(fields)
	return rows
}

func (p *parquetInput) sampleTable(rows *parquetRows) sniff.Table {
	t := sniff.Table{Named: true}
	for _, field := range p.file.Fields {
		t.Names = append(t.Names, []byte(field.Name))
	}
	for i := range min(p.sample.Len(), sniff.SampledRecords) {
		row := make([][]byte, len(t.Names))
		for k, field := range p.sample.format.(*parquetBatch).appendFields(nil, i) {
			row[rows.columns[k]] = field.Given()
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (p *parquetInput) names() []string {
	names := []string{}
	for _, field := range p.file.Fields {
		names = append(names, field.Name)
	}
	return names
}

func (p *parquetInput) sampled(yield func(*Record) bool) {
	var rec Record
	for i := range p.sample.Len() {
		p.sample.Decode(i, &rec)
		if !yield(&rec) {
			return
		}
	}
}

// ReadOnly lets the Reader leave out the fields that are not wanted and that have no role, where that
// saves work. They are then missing from a record's Text too. Call it before reading any.
func (r *Reader) ReadOnly(wanted func(field string) bool) {
	if r.parquet == nil {
		return
	}
	parts := slices.Concat(append(slices.Clone(fenFieldNames), routeOptions)...)
	for i, field := range r.parquet.file.Fields {
		isPart := slices.Contains(parts, string(ascii.AppendBare(make([]byte, 0, 24), []byte(field.Name))))
		r.parquet.wanted = append(r.parquet.wanted, isPart || slices.Contains(r.layout.Column[:], i+1) || wanted(field.Name))
	}
}

// readRows fills b, which stays empty if the file has ended.
func (r *Reader) readRows(b *Batch) {
	p := r.parquet
	if p.rows == nil {
		p.rows = p.open(func(i int) bool { return p.wanted == nil || p.wanted[i] })
		p.rows.setRoles(r.options, &r.layout.Roles)
	}
	var spare []parquetscan.Span
	if last, ok := b.format.(*parquetBatch); ok {
		spare = last.values[:0]
	}
	r.startBatch(b, nil)
	if r.err == nil {
		r.err = p.rows.fill(b, spare, batchRecords, batchBytes)
	}
	r.line += int64(b.Len())
}

func (p *parquetRows) setRoles(s *settings, roles *sniff.Roles) {
	p.byRoles = s.byRoles(roles)
	for _, column := range p.columns {
		p.roles = append(p.roles, roles.RoleOf(column))
	}
}

func (p *parquetRows) fill(b *Batch, spare []parquetscan.Span, records, size int) error {
	rows := &parquetBatch{parquetRows: p, first: b.first, values: spare}
	b.format = rows
	for c := (cursor{Batch: b}); b.Size() < size && b.Len() < records; {
		data, values, end, err := p.Append(b.data, rows.values)
		if err != nil {
			return err
		}
		c.at, c.line = b.Size(), b.first+int64(b.Len())
		b.data, rows.data, rows.values = data, data, values
		c.emit(end)
	}
	return nil
}

func (p *parquetBatch) appendFields(dst []Field, row int) []Field {
	for i, span := range p.values[row*len(p.names):][:len(p.names)] {
		dst = append(dst, Field{Name: p.names[i], Value: p.data[span.Start:span.End:span.End], JSON: span.IsJSON})
	}
	return dst
}

func (p *parquetBatch) decode(rec *Record) {
	rec.fields = p.appendFields(rec.fields, int(rec.Number-p.first))
	for i := range rec.fields {
		rec.setRole(p.roles[i], &rec.fields[i])
	}
	p.decodeRoles(rec)
}
