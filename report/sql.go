package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

// sql is one transaction in what SQLite, PostgreSQL and DuckDB have in common. A row is encoded as a frame.
type sql struct {
	Options
	columns []solve.Column
	insert  string
	rows    int64
	failed  bool
	buffer  []byte
}

const rowsPerInsert = 500

var sqlTypes = [...]string{
	solve.Int: "BIGINT", solve.Float: "DOUBLE PRECISION", solve.Bool: "BOOLEAN", solve.Text: "TEXT", solve.List: "TEXT",
}

func newSQL(columns []solve.Column, options Options) layout {
	options.Table = quoteName(cmp.Or(options.Table, "puzzles"))
	var names []string
	for _, c := range columns {
		names = append(names, quoteName(c.Name))
	}
	// sqlite3 goes on after an error, and so may meet an older table with its columns in another order.
	insert := fmt.Sprintf(";\nINSERT INTO %s (%s) VALUES\n", options.Table, strings.Join(names, ", "))
	return &sql{Options: options, columns: columns, insert: insert, rows: options.RowsBefore}
}

func quoteName(name string) string {
	return `"` + strings.ReplaceAll(printable.Line(name), `"`, `""`) + `"`
}

// checkSQLNames refuses two that are one to a database.
func checkSQLNames(columns []solve.Column) error {
	for _, understand := range []func(string) string{withoutASCIICase, asPostgreSQLCutsIt} {
		taken := map[string]string{}
		for _, c := range columns {
			key := understand(printable.Line(c.Name))
			if other, isTaken := taken[key]; isTaken {
				return fmt.Errorf("a database takes the columns %q and %q for one: rename one with -c NEW=OLD", other, c.Name)
			}
			taken[key] = c.Name
		}
	}
	return nil
}

// withoutASCIICase returns a name as SQLite and DuckDB compare it.
func withoutASCIICase(name string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return unicode.ToLower(r)
		}
		return r
	}, name)
}

// asPostgreSQLCutsIt returns the whole characters within a name's first 63 bytes.
func asPostgreSQLCutsIt(name string) string {
	return strings.ToValidUTF8(name[:min(len(name), 63)], "")
}

func (s *sql) begin(out io.Writer) error {
	var definitions []string
	for _, c := range s.columns {
		definitions = append(definitions, "  "+quoteName(c.Name)+" "+sqlTypes[c.Type])
	}
	_, err := fmt.Fprintf(out, "BEGIN;\nCREATE TABLE %s (\n%s\n)", s.Table, strings.Join(definitions, ",\n"))
	return err
}

func (s *sql) appendRow(dst []byte, row *solve.Row) []byte {
	start := len(dst)
	for i, c := range row.Cells() {
		dst = s.appendValue(append(dst, ','), &c, s.columns[i].Type)
	}
	dst[start] = '('
	return frame.Close(append(dst, ')'), start)
}

func (s *sql) appendValue(dst []byte, c *solve.Cell, of solve.Type) []byte {
	const exactAsDecimal = 15
	isOfNumbers := of == solve.Int || of == solve.Float
	switch {
	case c.Type == solve.Float && of == solve.Int:
		return number.Append(dst, c.As(of).Int)
	case c.Type == solve.Null || isOfNumbers && c.Type == solve.Text: // such as a rating that is no number
		return append(dst, "NULL"...)
	case c.Type < solve.Text:
		return appendScalar(dst, c)
	case c.Type == solve.Float && len(c.Text) > exactAsDecimal: // DuckDB would round it on its way through a DECIMAL
		return strconv.AppendFloat(dst, c.Float(), 'e', -1, 64)
	case c.Type == solve.Float:
		return append(dst, c.Text...)
	case c.Plain && bytes.IndexByte(c.Text, '\'') < 0:
		return append(append(append(dst, '\''), c.Text...), '\'')
	case s.Terminal:
		return appendString(dst, printable.Lines(c.Text))
	}
	return appendString(dst, bytes.ReplaceAll(bytes.ToValidUTF8(c.Text, []byte("\ufffd")), []byte{0}, []byte("\ufffd")))
}

// appendString parts the text where a database's shell, which reads lines, would drop a return before a line feed or act on
// a control character after one. It halves it, as databases limit the depth of an expression.
func appendString(dst, text []byte) []byte {
	var cuts []int
	for i := 1; i < len(text); i++ {
		if text[i] < ' ' && confusesShell(text[i-1], text[i]) {
			cuts = append(cuts, i)
		}
	}
	if len(cuts) == 0 {
		return append(append(append(dst, '\''), bytes.ReplaceAll(text, []byte("'"), []byte("''"))...), '\'')
	}
	middle := cuts[len(cuts)/2]
	return append(appendString(append(appendString(append(dst, '('), text[:middle]), " || "...), text[middle:]), ')')
}

// confusesShell takes a control character, and the byte before it.
func confusesShell(before, control byte) bool {
	if before == '\n' {
		return control != '\n' && control != '\t'
	}
	return before == '\r' && control == '\n'
}

// write leaves its last statement open, as the header does.
func (s *sql) write(out io.Writer, rows []byte) error {
	s.buffer = s.buffer[:0]
	for ; len(rows) > 0; s.rows++ {
		if s.rows%rowsPerInsert == 0 {
			s.buffer = append(s.buffer, s.insert...)
		} else {
			s.buffer = append(s.buffer, ",\n"...)
		}
		var values []byte
		values, rows = frame.Cut(rows)
		s.buffer = append(s.buffer, values...)
	}
	_, err := out.Write(s.buffer)
	return err
}

func (s *sql) abort() { s.failed = true }

func (s *sql) end(out io.Writer) error {
	ending := ";\nCOMMIT;\n"
	if s.failed {
		ending = ";\nROLLBACK;\n"
	}
	_, err := io.WriteString(out, ending)
	return err
}
