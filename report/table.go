package report

import (
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
	"github.com/puzzlemill/puzzlemill/internal/base/formula"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A table is CSV or TSV. Both quote as RFC 4180 does, so spreadsheets and data frames read them alike.
type table struct {
	stream
	delimiter byte
	options   Options
}

func newTable(delimiter byte) func([]solve.Column, Options) layout {
	return func(columns []solve.Column, options Options) layout {
		var names []string
		for _, column := range columns {
			names = append(names, column.Name)
		}
		return tableOf(names, delimiter, options)
	}
}

func tableOf(names []string, delimiter byte, options Options) *table {
	t := &table{delimiter: delimiter, options: options}
	if !options.NoHeader {
		for _, name := range names {
			t.header = append(t.appendText(t.header, []byte(name)), delimiter)
		}
		t.header[len(t.header)-1] = '\n'
	}
	return t
}

func (t *table) appendRow(dst []byte, row *solve.Row) []byte {
	const fewCells = 2 // for which the kernel is not worth its call
	start, cells := len(dst), row.Cells()
	for len(cells) > 0 {
		if len(cells) > fewCells && cpulevel.Current > cpulevel.Portable {
			count, length := writeUsualCells(dst, cells, t.delimiter)
			dst = dst[:len(dst)+length]
			if count == len(cells) {
				break
			}
			cells = cells[count:]
		}
		switch c := &cells[0]; {
		case c.Type < solve.Text:
			dst = appendScalar(dst, c)
		case c.Plain || isWord(c.Text):
			dst = appendShort(dst, c.Text)
		default:
			dst = t.appendText(dst, c.Text)
		}
		dst, cells = append(dst, t.delimiter), cells[1:]
	}
	if len(dst) == start+1 { // readers pass over an empty line
		return append(dst[:start], '"', '"', '\n')
	}
	dst[len(dst)-1] = '\n'
	return dst
}

// isWord is a quick test for text that needs no quotes and no guard, as most ids do.
func isWord(text []byte) bool {
	for _, c := range text {
		if !wordBytes[c] {
			return false
		}
	}
	return true
}

var wordBytes = ascii.NewSet("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz")

// appendShort is append, but copies a fixed size where there is room. A call that branches on the length costs more.
func appendShort(dst, text []byte) []byte {
	const size = 16
	if len(text) > size || cap(text) < size || cap(dst)-len(dst) < size {
		return append(dst, text...)
	}
	*(*[size]byte)(dst[len(dst):][:size]) = [size]byte(text[:size])
	return dst[:len(dst)+len(text)]
}

// appendScalar appends an Int or a Bool, and nothing for Null.
func appendScalar(dst []byte, c *solve.Cell) []byte {
	switch c.Type {
	case solve.Int:
		return number.Append(dst, c.Int)
	case solve.Bool:
		return strconv.AppendBool(dst, c.Int != 0)
	}
	return dst
}

func (t *table) needsQuotes(c byte) bool {
	return c == t.delimiter || c == '"' || c == '\n' || c == '\r'
}

func (t *table) appendText(dst, text []byte) []byte {
	if t.options.Terminal {
		text = printable.Lines(text)
	}
	quote := false
	for _, c := range text {
		if c <= ',' && t.needsQuotes(c) {
			quote = true
			break
		}
	}
	if quote {
		dst = append(dst, '"')
	}
	if !t.options.RawCells && formula.NeedsGuard(text) {
		dst = append(dst, '\'')
	}
	if !quote {
		return append(dst, text...)
	}
	for _, c := range text {
		dst = append(dst, c)
		if c == '"' {
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}
