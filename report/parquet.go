package report

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/report/internal/parquetfile"
	"github.com/puzzlemill/puzzlemill/solve"
)

// parquetLayout writes typed columns, all of which may be null.
type parquetLayout struct {
	columns []solve.Column
	file    *parquetfile.Writer
}

func newParquet(columns []solve.Column, _ Options) layout { return &parquetLayout{columns: columns} }

// checkParquetNames refuses one that would make the whole file unreadable.
func checkParquetNames(columns []solve.Column) error {
	for _, c := range columns {
		if !utf8.ValidString(c.Name) {
			return fmt.Errorf("the name of the column %q is not UTF-8, as Parquet needs", c.Name)
		}
	}
	return nil
}

func (p *parquetLayout) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for i := range cells {
		c, kind := &cells[i], p.columns[i].Type
		switch isNumber := isScalar(kind); {
		case c.Type == solve.Null || isNumber != isScalar(c.Type): // such as a rating that is no number
			dst = parquetfile.AppendNull(dst)
		case isNumber && c.Type != kind:
			dst = parquetfile.AppendNumber(dst, c.As(kind).Int)
		case isNumber:
			dst = parquetfile.AppendNumber(dst, c.Int)
		case c.Type == solve.JSON && kind == solve.List:
			dst = parquetfile.AppendPhrases(dst, c.Items())
		case c.Plain || utf8.Valid(c.Text):
			dst = appendShort(parquetfile.BeginText(dst, len(c.Text)), c.Text)
		default:
			text := bytes.ToValidUTF8(c.Text, []byte("\ufffd"))
			dst = append(parquetfile.BeginText(dst, len(text)), text...)
		}
	}
	return dst
}

// isScalar reports whether a cell's value is in its Int.
func isScalar(t solve.Type) bool { return t < solve.Text || t == solve.Float }

var parquetKinds = [...]parquetfile.Kind{
	solve.Int: parquetfile.Int, solve.Bool: parquetfile.Bool, solve.Float: parquetfile.Float,
	solve.Text: parquetfile.Text, solve.List: parquetfile.List,
}

func (p *parquetLayout) begin(out io.Writer) error {
	columns := make([]parquetfile.Column, len(p.columns))
	for i, c := range p.columns {
		columns[i] = parquetfile.Column{Name: c.Name, Kind: parquetKinds[c.Type]}
	}
	p.file = parquetfile.NewWriter(out, columns)
	return nil
}

func (p *parquetLayout) write(_ io.Writer, rows []byte) error { return p.file.Write(rows) }

func (p *parquetLayout) end(io.Writer) error { return p.file.Close() }
