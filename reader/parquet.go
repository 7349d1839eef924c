package reader

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// parquetLines reads Parquet as JSON Lines, so that a record's line is its row and the rest is as for JSON.
type parquetLines struct {
	rows    *parquet.GenericReader[any] // its rows have no Go type
	keys    [][]byte                    // of each leaf column, with its colon
	columns []parquet.LeafColumn
	buffer  []parquet.Row
	text    bytes.Buffer
	err     error
}

// openParquet needs to seek, so what is not a plain file is first copied to a temporary one.
func (s *source) openParquet() (_ io.Reader, err error) {
	defer recoverParquet(&err)
	file, size := s.file, s.size
	if file == nil {
		var copied spool.File
		if err := copied.Open(); err != nil {
			return nil, err
		}
		s.closers = append(s.closers, copied.Close)
		size, err = io.Copy(&copied, s.Reader)
		if err != nil {
			return nil, err
		}
		file, err = copied.Contents()
		if err != nil {
			return nil, err
		}
	}
	opened, err := parquet.OpenFile(file, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return nil, err
	}
	p := &parquetLines{rows: parquet.NewGenericReader[any](opened), buffer: make([]parquet.Row, 256)}
	for _, path := range opened.Schema().Columns() {
		column, _ := opened.Schema().Lookup(path...)
		if column.MaxRepetitionLevel > 0 && len(path) <= 3 {
			path = path[:1] // the rest is how Parquet spells a list
		}
		p.columns, p.keys = append(p.columns, column), append(p.keys, append(appendJSONString(nil, []byte(strings.Join(path, "."))), ':'))
	}
	return p, nil
}

// recoverParquet turns a panic into an error, as the library trusts a damaged file too far.
func recoverParquet(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}

func (p *parquetLines) Read(data []byte) (int, error) {
	for p.text.Len() == 0 && p.err == nil {
		p.err = p.readRows()
	}
	if p.text.Len() == 0 {
		return 0, p.err
	}
	return p.text.Read(data)
}

func (p *parquetLines) readRows() (err error) {
	defer recoverParquet(&err)
	n, err := p.rows.ReadRows(p.buffer)
	for _, row := range p.buffer[:n] {
		line := append(p.text.AvailableBuffer(), '{')
		row.Range(func(i int, values []parquet.Value) bool {
			line = append(appendParquetCell(append(line, p.keys[i]...), p.columns[i], values), ',')
			return true
		})
		p.text.Write(append(bytes.TrimSuffix(line, []byte{','}), '}', '\n'))
	}
	if errors.Is(err, io.EOF) {
		return io.EOF
	}
	return err
}

func appendParquetCell(dst []byte, column parquet.LeafColumn, values []parquet.Value) []byte {
	if column.MaxRepetitionLevel == 0 || values[0].DefinitionLevel() == 0 {
		return appendParquetValue(dst, values[0])
	}
	dst = append(dst, '[')
	for _, value := range values {
		if !value.IsNull() {
			dst = append(appendParquetValue(dst, value), ',')
		}
	}
	return append(bytes.TrimSuffix(dst, []byte{','}), ']')
}

func appendParquetValue(dst []byte, value parquet.Value) []byte {
	switch kind := value.Kind(); {
	case value.IsNull():
		return append(dst, jsonNull...)
	case kind == parquet.Boolean:
		return strconv.AppendBool(dst, value.Boolean())
	case kind == parquet.Int32:
		return strconv.AppendInt(dst, int64(value.Int32()), 10)
	case kind == parquet.Int64:
		return strconv.AppendInt(dst, value.Int64(), 10)
	case kind == parquet.Float:
		return appendJSONFloat(dst, float64(value.Float()), 32)
	case kind == parquet.Double:
		return appendJSONFloat(dst, value.Double(), 64)
	}
	return appendJSONString(dst, value.Bytes())
}

func appendJSONFloat(dst []byte, f float64, bits int) []byte {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return append(dst, jsonNull...)
	}
	return strconv.AppendFloat(dst, f, 'f', -1, bits)
}

func appendJSONString(dst, text []byte) []byte {
	for _, c := range text {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(string(text)) // a string always can be
			return append(dst, quoted...)
		}
	}
	return append(append(append(dst, '"'), text...), '"')
}
