package parquetscan

import (
	"slices"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A Row is one of a Block's, with the room to spell it. What it returns lasts until it is set again, or the Block is read into.
// A field is named by its place among all of the file's.
type Row struct {
	block   *Block
	index   int
	text    []byte
	cursors []cursor // for the leaves of the field that is being spelled
	first   int      // the first of those
	most    int      // the length of text from which values are left out
}

// A cursor has the rest of a row in one leaf.
type cursor struct {
	*vector
	place
	end int // a level
}

// Set makes r the i-th row of b.
func (r *Row) Set(b *Block, i int) { r.block, r.index, r.text = b, i, r.text[:0] }

func (r *Row) since(start int) []byte { return r.text[start:len(r.text):len(r.text)] }

// Text is a shortcut for Value, through a field of which the Block has only strings of its own in ASCII. It returns nil for any other.
func (r *Row) Text(i int) []byte {
	if texts := r.block.texts[i]; texts != nil {
		return texts.at(r.index)
	}
	return nil
}

// Value returns a string as it is, and any other value as JSON. A field that is not read is empty.
func (r *Row) Value(i int) (value []byte, isJSON bool) {
	f := &r.block.fields[i]
	if f.node == nil {
		return nil, false
	}
	v := &r.block.vectors[f.vector]
	start := len(r.text)
	switch {
	case v.leaf.repetitions > 0:
		r.most = start + limit.Record
		r.appendField(f)
		return r.since(start), true
	case !v.isFull && v.defines[r.index] < v.leaf.defined:
		return field.Null, true
	}
	value = v.valueAt(v.start(r.index).value)
	switch {
	case v.isText || v.leaf.spell == nil && utf8.Valid(value):
		return value, false
	case v.leaf.spell == nil:
		r.text = appendValid(r.text, value)
		return r.since(start), false
	}
	r.text = v.leaf.spell(r.text, value)
	value = r.since(start)
	if value[0] == '"' {
		return value[1 : len(value)-1 : len(value)-1], false
	}
	return value, true
}

// Words returns a list with a space between its items, where it is quick to see that those are letters and digits. Else it is empty.
func (r *Row) Words(i int) []byte {
	f := &r.block.fields[i]
	if !f.isList {
		return nil
	}
	v := &r.block.vectors[f.vector]
	if v.joined.count > 0 {
		start, end := v.joined.offsets[v.starts[r.index]], v.joined.offsets[v.starts[r.index+1]]-1
		return v.joined.data[start:end:end]
	}
	if !v.isWords {
		return nil
	}
	from, to := v.start(r.index), v.start(r.index+1)
	if hasNull := to.value-from.value != to.level-from.level; hasNull {
		return nil
	}
	start := len(r.text)
	if to.value <= len(v.indexes) {
		r.text = v.dictionary.appendWords(r.text, v.indexes[from.value:to.value])
	} else {
		for k := from.value; k < to.value; k++ {
			r.text = append(append(r.text, v.valueAt(k)...), ' ')
		}
	}
	return r.text[start : len(r.text)-1]
}

// appendWords puts a space after each.
func (d *dictionary) appendWords(dst []byte, indexes []int32) []byte {
	const short = 16 // a copy of a fixed size needs no call
	data, offsets := d.data, d.offsets
	for _, index := range indexes {
		from, end := int(offsets[index]), len(dst)
		if length := int(offsets[index+1]) - from; length < short && cap(dst)-end >= short {
			room := (*[short]byte)(dst[end : end+short])
			*room = [short]byte(data[from : from+short])
			room[length], dst = ' ', dst[:end+length+1]
		} else {
			dst = append(append(dst, data[from:from+length]...), ' ')
		}
	}
	return dst
}

// AppendFields appends those that are read.
func (r *Row) AppendFields(dst []field.Field) []field.Field {
	for _, i := range r.block.read {
		dst = field.Append(dst, r.block.fields[i].name, nil)
		last := &dst[len(dst)-1]
		last.Value, last.JSON = r.Value(i)
	}
	return dst
}

// JSON returns the fields that are read as an object. One that is longer than a record may be is not whole.
func (r *Row) JSON() []byte {
	start := len(r.text)
	r.text, r.most = append(r.text, '{'), start+limit.Record
	for k, i := range r.block.read {
		if k > 0 {
			r.text = append(r.text, ',')
		}
		r.text = append(r.text, r.block.fields[i].key...)
		r.appendField(&r.block.fields[i])
	}
	r.text = append(r.text, '}')
	return r.since(start)
}

func (r *Row) appendField(f *chosen) {
	leaves := f.node.end - f.node.first
	r.cursors, r.first = slices.Grow(r.cursors[:0], leaves)[:leaves], f.node.first
	for i := range r.cursors {
		c := &r.cursors[i]
		c.vector = &r.block.vectors[f.vector+i]
		c.place, c.end = c.start(r.index), c.start(r.index+1).level
	}
	r.text = r.appendNode(r.text, f.node)
}

// check panics unless the leaves of a field agree on its shape.
func (r *Row) check(f *chosen) {
	r.most = 0
	r.appendField(f)
	if slices.ContainsFunc(r.cursors, func(c cursor) bool { return c.level != c.end }) {
		panic(errLevel)
	}
}

// defined returns the next definition level of a node's first leaf.
func (r *Row) defined(n *node) byte {
	c := &r.cursors[n.first-r.first]
	if c.isFull {
		return c.leaf.defined
	}
	return c.defines[c.level]
}

// passAbsent drops the next level of each of a node's leaves.
func (r *Row) passAbsent(n *node) {
	for i := n.first; i < n.end; i++ {
		c := &r.cursors[i-r.first]
		if c.level == c.end || c.defines[c.level] >= n.defined {
			panic(errLevel)
		}
		c.level++
	}
}

func (r *Row) takeValue(n *node) []byte {
	c := &r.cursors[n.first-r.first]
	if c.level == c.end || r.defined(n) < n.defined {
		panic(errLevel)
	}
	c.level, c.value = c.level+1, c.value+1
	return c.valueAt(c.value - 1)
}

func (r *Row) hasMoreItems(n *node) bool {
	c := &r.cursors[n.first-r.first]
	return c.level < c.end && c.repeats[c.level] >= n.repetitions
}

func (r *Row) appendNode(dst []byte, n *node) []byte {
	switch defined := r.defined(n); {
	case defined < n.defined:
		r.passAbsent(n)
		if n.repeated && defined == n.defined-1 { // what holds it is there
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

func (r *Row) appendPresent(dst []byte, n *node) []byte {
	switch n.shape {
	case leaf:
		value := r.takeValue(n)
		switch {
		case len(dst) > r.most:
			return dst
		case n.spell == nil:
			return appendString(dst, value)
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

func (r *Row) appendMap(dst []byte, entries *node) []byte {
	if r.defined(entries) < entries.defined {
		r.passAbsent(entries)
		return append(dst, "{}"...)
	}
	for sign := byte('{'); sign == '{' || r.hasMoreItems(entries); sign = ',' {
		start := len(dst) + 1
		dst = r.appendNode(append(dst, sign), entries.children[0])
		if key := dst[start:]; len(key) > 0 && key[0] != '"' {
			dst = appendString(dst[:start], slices.Clone(key))
		}
		dst = r.appendNode(append(dst, ':'), entries.children[1])
	}
	return append(dst, '}')
}
