package parquetscan

import (
	"errors"
	"io"

	"github.com/parquet-go/parquet-go"
)

// Rows reads some of a file's fields, with one page of each in memory.
type Rows struct {
	file    *File
	fields  []Field
	keys    [][]byte
	columns []column // by leaf
	group   int      // the next
	left    int64    // the rows of the open one
	raw     []byte   // the strings of this row that JSON had to escape
	escaped []int    // their fields
}

type column struct {
	reader parquet.ColumnChunkValueReader
	buffer []parquet.Value
	ahead  []parquet.Value
}

// A Span is where a field's value lies. It is JSON unless it is a string.
type Span struct {
	Start, End int
	IsJSON     bool
}

// Rows starts at the first row.
func (f *File) Rows(fields []Field) *Rows {
	r := &Rows{file: f, fields: fields}
	for _, field := range fields {
		r.keys = append(r.keys, append(appendString(nil, []byte(field.Name)), ':'))
		r.columns = append(r.columns, make([]column, max(field.node.end-len(r.columns), 0))...)
	}
	return r
}

// Append appends the next row to data as a JSON object, which ends at end, and a Span for each field.
// The strings that had to be escaped follow it as they are. The error after the last row is io.EOF.
func (r *Rows) Append(data []byte, spans []Span) (_ []byte, _ []Span, end int, err error) {
	defer guard(&err)
	if !r.nextRow() {
		return data, spans, 0, io.EOF
	}
	data, r.raw, r.escaped = append(data, '{'), r.raw[:0], r.escaped[:0]
	for i := range r.fields {
		if i > 0 {
			data = append(data, ',')
		}
		data = append(data, r.keys[i]...)
		start, n := len(data), r.fields[i].node
		var text []byte
		if n.shape == leaf && !n.repeated && n.spell == nil {
			text = r.peek(n.first).ByteArray()
		}
		data = r.appendNode(data, n)
		switch {
		case data[start] != '"':
			spans = append(spans, Span{start, len(data), true})
		case n.spell != nil || len(text) == len(data)-start-2:
			spans = append(spans, Span{start + 1, len(data) - 1, false})
		default:
			at := len(r.raw)
			r.raw, r.escaped = appendValid(r.raw, text), append(r.escaped, len(spans))
			spans = append(spans, Span{at, len(r.raw), false})
		}
	}
	data = append(data, '}')
	for _, i := range r.escaped {
		spans[i].Start, spans[i].End = spans[i].Start+len(data), spans[i].End+len(data)
	}
	return append(data, r.raw...), spans, len(data), nil
}

func (r *Rows) nextRow() bool {
	const valuesAtOnce = 64
	for groups := r.file.file.RowGroups(); r.left <= 0; r.group++ {
		for _, field := range r.fields {
			if r.group > 0 && r.columns[field.node.first].reader != nil && r.fill(field.node.first) {
				panic(errors.New("a column has more values than there are rows"))
			}
		}
		r.Close()
		if r.group == len(groups) {
			return false
		}
		r.left = groups[r.group].NumRows()
		for _, field := range r.fields {
			for i := field.node.first; i < field.node.end && r.left > 0; i++ {
				c := &r.columns[i]
				c.reader = parquet.NewColumnChunkValueReader(r.file.chunk(r.group, i))
				if c.buffer == nil {
					c.buffer = make([]parquet.Value, valuesAtOnce)
				}
			}
		}
	}
	r.left--
	return true
}

// Close frees the pages.
func (r *Rows) Close() {
	for i := range r.columns {
		if c := &r.columns[i]; c.reader != nil {
			_ = c.reader.Close() // it was only read
			c.reader, c.ahead = nil, nil
		}
	}
}

// fill reports false at the end of a leaf's row group. Like the library, it and peek panic on damage.
func (r *Rows) fill(leaf int) bool {
	c := &r.columns[leaf]
	if len(c.ahead) == 0 {
		n, err := c.reader.ReadValues(c.buffer)
		if n == 0 && !errors.Is(err, io.EOF) {
			panic(err)
		}
		c.ahead = c.buffer[:n]
	}
	return len(c.ahead) > 0
}

// peek returns a leaf's next value, whose bytes last until the one after it is asked for.
func (r *Rows) peek(leaf int) *parquet.Value {
	if len(r.columns[leaf].ahead) == 0 && !r.fill(leaf) {
		panic(errors.New("a row lacks some of its columns"))
	}
	return &r.columns[leaf].ahead[0]
}

// pass drops the next value of each of a node's leaves.
func (r *Rows) pass(n *node) {
	for i := n.first; i < n.end; i++ {
		r.peek(i)
		r.columns[i].ahead = r.columns[i].ahead[1:]
	}
}

func (r *Rows) isAbsent(n *node) bool { return r.peek(n.first).DefinitionLevel() < n.defined }

func (r *Rows) hasMoreItems(n *node) bool {
	return r.fill(n.first) && r.peek(n.first).RepetitionLevel() >= n.repetitions
}

func (r *Rows) appendNode(dst []byte, n *node) []byte {
	switch {
	case r.isAbsent(n):
		// A repeated node that is absent is an empty list, unless what holds it is absent too.
		isEmpty := n.repeated && r.peek(n.first).DefinitionLevel() == n.defined-1
		r.pass(n)
		if isEmpty {
			return append(dst, "[]"...)
		}
		return append(dst, "null"...)
	case !n.repeated:
		return r.appendPresent(dst, n)
	}
	dst = r.appendPresent(append(dst, '['), n)
	for r.hasMoreItems(n) {
		dst = r.appendPresent(append(dst, ','), n)
	}
	return append(dst, ']')
}

func (r *Rows) appendPresent(dst []byte, n *node) []byte {
	switch n.shape {
	case leaf:
		value := r.peek(n.first)
		r.pass(n)
		if n.spell == nil {
			return appendString(dst, value.ByteArray())
		}
		return n.spell(dst, value)
	case wrapper:
		return r.appendNode(dst, n.children[0])
	case mapping:
		return r.appendMap(dst, n.children[0])
	}
	for i, child := range n.children {
		dst = r.appendNode(append(append(dst, "{,"[min(i, 1)]), child.key...), child)
	}
	return append(dst, '}')
}

func (r *Rows) appendMap(dst []byte, entries *node) []byte {
	if r.isAbsent(entries) {
		r.pass(entries)
		return append(dst, "{}"...)
	}
	for sign := byte('{'); sign == '{' || r.hasMoreItems(entries); sign = ',' {
		key := r.appendNode(nil, entries.children[0])
		if key[0] != '"' {
			key = appendString(nil, key)
		}
		dst = r.appendNode(append(append(append(dst, sign), key...), ':'), entries.children[1])
	}
	return append(dst, '}')
}
