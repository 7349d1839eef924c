package report

import (
	"bytes"
	"encoding/json"
	"io"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An object spells rows as JSON objects.
type object struct {
	picker
	keys [][]byte // each with the comma before it, and its colon; nil for src.*
}

func newObject(columns []solve.Column) object {
	o := object{newPicker(columns, nil), make([][]byte, len(columns))}
	for i, column := range columns {
		if column.Name != everyField {
			o.keys[i] = appendKey(nil, []byte(column.Name))
		}
	}
	return o
}

func appendKey(dst, name []byte) []byte { return append(appendJSONString(append(dst, ','), name), ':') }

// jsonLines is one object a line.
type jsonLines struct {
	stream
	object
}

func newJSONLines(columns []solve.Column, _ Options) layout {
	return &jsonLines{object: newObject(columns)}
}

func (j *jsonLines) appendRow(dst []byte, row *solve.Row) []byte {
	return append(j.appendObject(dst, row), '\n')
}

// jsonArray is one array. Every row is encoded with the comma before it, and the first loses that.
type jsonArray struct {
	object
	hasRows bool
}

func newJSONArray(columns []solve.Column, options Options) layout {
	return &jsonArray{object: newObject(columns), hasRows: options.RowsBefore > 0}
}

func (j *jsonArray) appendRow(dst []byte, row *solve.Row) []byte {
	return j.appendObject(append(dst, ",\n"...), row)
}

func (j *jsonArray) begin(out io.Writer) error {
	_, err := io.WriteString(out, "[")
	return err
}

func (j *jsonArray) write(out io.Writer, rows []byte) error {
	if !j.hasRows {
		j.hasRows, rows = true, rows[1:]
	}
	_, err := out.Write(rows)
	return err
}

func (j *jsonArray) end(out io.Writer) error {
	_, err := io.WriteString(out, "\n]\n")
	return err
}

func (o *object) appendObject(dst []byte, row *solve.Row) []byte {
	start, cells := len(dst), row.Cells()
	for i, key := range o.keys {
		if key != nil {
			dst = appendJSONValue(append(dst, key...), &cells[i])
			continue
		}
		dst = o.appendOpenFields(dst, i, row)
	}
	if len(dst) == start {
		return append(dst, "{}"...)
	}
	dst[start] = '{'
	return append(dst, '}')
}

func (o *object) appendOpenFields(dst []byte, i int, row *solve.Row) []byte {
	for field := range o.openFields(i, row) {
		cell := solve.Cell{Type: solve.Text, Text: field.Value}
		if field.JSON {
			cell.Type = solve.JSON
		}
		dst = append(appendEscaped(append(dst, `,"`+sourcePrefix...), field.Name, &escapedInStrings), '"', ':')
		dst = appendJSONValue(dst, &cell)
	}
	return dst
}

func appendJSONValue(dst []byte, c *solve.Cell) []byte {
	switch c.Type {
	case solve.Null:
		return append(dst, "null"...)
	case solve.Text:
		return appendJSONText(dst, c.Text, c.Plain)
	case solve.Float:
		return append(dst, c.Text...)
	case solve.List:
		dst = append(dst, '[')
		for rest := c.Text; len(rest) > 0; {
			var item []byte
			item, rest, _ = bytes.Cut(rest, []byte{' '})
			dst = appendJSONText(dst, item, c.Plain)
			if len(rest) > 0 {
				dst = append(dst, ',')
			}
		}
		return append(dst, ']')
	case solve.JSON:
		var compact bytes.Buffer
		if json.Compact(&compact, c.Text) != nil {
			return appendJSONString(dst, c.Text)
		}
		return appendEscaped(dst, compact.Bytes(), &escapedInJSON)
	}
	return appendScalar(dst, c)
}

func appendJSONText(dst, text []byte, plain bool) []byte {
	if plain {
		return append(append(append(dst, '"'), text...), '"')
	}
	return appendJSONString(dst, text)
}

func appendJSONString(dst, text []byte) []byte {
	return append(appendEscaped(append(dst, '"'), text, &escapedInStrings), '"')
}

// The bytes that cannot be copied as they are: all but printable ASCII, and within a string also the quote and the backslash.
var escapedInJSON, escapedInStrings = func() (inJSON, inStrings ascii.Set) {
	for c := range inJSON {
		inJSON[c] = c < ' ' || c > '~'
		inStrings[c] = inJSON[c] || c == '"' || c == '\\'
	}
	return inJSON, inStrings
}()

// appendEscaped makes text valid UTF-8 without control characters, and escapes the bytes of a set.
func appendEscaped(dst, text []byte, escaped *ascii.Set) []byte {
	const hex = "0123456789abcdef"
	for len(text) > 0 {
		clean := escaped.Before(text)
		dst = append(dst, text[:clean]...)
		if clean == len(text) {
			break
		}
		r, size := utf8.DecodeRune(text[clean:])
		text = text[clean+size:]
		switch {
		case r == '"' || r == '\\':
			dst = append(dst, '\\', byte(r))
		case r == '\n':
			dst = append(dst, `\n`...)
		case r < 0xa0:
			dst = append(dst, '\\', 'u', '0', '0', hex[r>>4], hex[r&15])
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}
