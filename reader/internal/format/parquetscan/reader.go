package parquetscan

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"runtime"
	"slices"
)

// A Reader reads some of a file's fields, with a few pages of each in memory. It is for one goroutine.
type Reader struct {
	*File
	fields  []chosen
	read    []int
	columns []column // the leaves of those that are read
	group   int      // the next
	left    int64    // the rows of the open one

	pagesAhead, bytesAhead int
}

// A column is a leaf's chunk, as far as it has been read.
type column struct {
	chunk
	page *page // nil before the first and after the last
	at   place
	rows int // that start in the page from there on
}

// NewReader starts at the first row. It reads the Fields that are wanted, or all for nil.
func (f *File) NewReader(wanted []bool) *Reader {
	r := &Reader{File: f, fields: make([]chosen, len(f.Fields)), pagesAhead: min(runtime.GOMAXPROCS(0)-1, mostPagesAhead)}
	for i, field := range f.Fields {
		if n, name := field.node, []byte(field.Name); wanted == nil || wanted[i] {
			r.fields[i] = chosen{node: n, vector: len(r.columns), name: name, key: keyOf(name), isList: n.isList()}
			r.read = append(r.read, i)
			for _, leaf := range f.leaves[n.first:n.end] {
				r.columns = append(r.columns, column{chunk: chunk{leaf: leaf}})
			}
		}
	}
	return r
}

// Read fills b with the next rows: at most so many, and of about so many bytes. After the last, the error is io.EOF.
// With an error, b has rows that come before it, or none. Do not read on after it.
func (r *Reader) Read(b *Block, rows, size int) error {
	const vectorBytes = 256
	b.Reset()
	b.fields, b.read, b.vectors = r.fields, r.read, slices.Grow(b.vectors[:0], len(r.columns))[:len(r.columns)]
	b.size = vectorBytes * len(r.columns)
	filled, err := r.fill(b, rows, size+2*b.size)
	if filled == 0 {
		return err
	}
	var finishErr error
	func() {
		defer guard(&finishErr)
		b.finish(filled)
	}()
	return cmp.Or(finishErr, err)
}

func (r *Reader) fill(b *Block, most, size int) (rows int, err error) {
	defer guard(&err)
	for i := range b.vectors {
		b.vectors[i].reset(r.columns[i].leaf)
	}
	for rows < most && b.size < size {
		if r.left == 0 && !r.nextGroup() {
			return rows, io.EOF
		}
		// As many rows as fit, if each is like the others of its pages.
		step, rowBytes := int(min(int64(most-rows), r.left)), 1
		for i := range r.columns {
			c := &r.columns[i]
			if !r.hasMore(c) {
				return rows, errors.New("a row lacks some of its columns")
			}
			step, rowBytes = min(step, c.rows), rowBytes+c.page.size/max(c.page.rows, 1)
		}
		step = max(min(step, (size-b.size)/rowBytes), 1)
		for i := range r.columns {
			r.take(&r.columns[i], &b.vectors[i], step)
		}
		rows, b.size, r.left = rows+step, b.size+step*rowBytes, r.left-int64(step)
	}
	return rows, nil
}

// nextGroup opens one that has rows, or reports false.
func (r *Reader) nextGroup() bool {
	for i := range r.columns {
		if r.hasMore(&r.columns[i]) {
			panic(errors.New("a column has more values than there are rows"))
		}
	}
	for ; r.left == 0; r.group++ {
		if r.group == len(r.footer.RowGroups) {
			return false
		}
		r.left = r.footer.RowGroups[r.group].NumRows
	}
	chunks := r.footer.RowGroups[r.group-1].Columns
	for i := range r.columns {
		leaf := r.columns[i].leaf
		if leaf.spell != nil { // a speller fails for every value or for none, and must not do so later
			leaf.spell(nil, make([]byte, leaf.width()))
		}
		r.columns[i].chunk = newChunk(leaf, &chunks[leaf.first].MetaData, r.left)
	}
	return true
}

// hasMore turns the page if it is used up, and reports false at the chunk's end.
func (r *Reader) hasMore(c *column) bool {
	if c.page != nil && c.at.level < c.page.count {
		return true
	}
	c.page.free()
	c.page = nil // in case there is damage
	c.page, c.at = r.nextPage(&c.chunk), place{}
	if c.page != nil {
		c.rows = c.page.rows
	}
	return c.page != nil
}

// take moves rows that start in the column's page to v. The last may go on in later pages.
func (r *Reader) take(c *column, v *vector, rows int) {
	if c.leaf.repetitions == 0 {
		c.at, c.rows = v.add(c.page, c.at, rows), c.rows-rows
		return
	}
	if c.page.repeats[c.at.level] != 0 {
		panic(errLevel)
	}
	c.at, c.rows = v.add(c.page, c.at, levelsOf(c.page.repeats[c.at.level:], rows)), c.rows-rows
	for c.at.level == c.page.count && r.hasMore(c) {
		c.at = v.add(c.page, c.at, levelsOf(c.page.repeats, 0))
	}
}

// levelsOf returns how many repetition levels come before the row after the first so many that start in them.
func levelsOf(repeats []byte, rows int) int {
	at := 0
	for rows > 0 && at < len(repeats) { // as many levels as that cannot start more rows
		next := min(at+rows, len(repeats))
		at, rows = next, rows-bytes.Count(repeats[at:next], []byte{0})
	}
	if rest := bytes.IndexByte(repeats[at:], 0); rest >= 0 {
		return at + rest
	}
	return len(repeats)
}
