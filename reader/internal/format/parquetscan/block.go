package parquetscan

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A run is a stretch of one leaf. The values that are in the dictionary come before its own.
type run struct {
	count            int    // of its levels of each kind
	repeats, defines []byte // none of a kind that is always 0
	dictionary       *dictionary
	indexes          []int32
	values           values
}

func (r *run) valueAt(i int) []byte {
	if i < len(r.indexes) {
		return r.dictionary.at(int(r.indexes[i]))
	}
	return r.values.at(i - len(r.indexes))
}

// A vector is one leaf of the rows of a Block.
type vector struct {
	run
	leaf   *node
	starts []int32 // if it repeats: each row's first level, and then the end
	firsts []int32 // unless it is full: each row's first value, and then the end

	joined values // unless it is empty: each value with a space after it

	isFull  bool // every level has a value
	isText  bool // it does not repeat, and its values are text in ASCII
	isWords bool // it repeats, and its values are letters and digits
}

func (v *vector) reset(leaf *node) {
	const mostKept = 512 << 10 // one huge row must not keep its memory for good
	if cap(v.values.data)+cap(v.defines)+cap(v.joined.data) > mostKept {
		*v = vector{}
	}
	v.leaf, v.count, v.dictionary = leaf, 0, nil
	v.repeats, v.defines, v.indexes, v.starts = v.repeats[:0], v.defines[:0], v.indexes[:0], v.starts[:0]
	v.values.reset(leaf)
}

// add takes some levels of a page from a place on, with their values, and returns the place after them.
func (v *vector) add(p *page, from place, levels int) place {
	present := levels
	if v.leaf.repetitions > 0 {
		v.repeats = append(v.repeats, p.repeats[from.level:][:levels]...)
	}
	if v.leaf.defined > 0 {
		defines := p.defines[from.level:][:levels]
		v.defines, present = append(v.defines, defines...), bytes.Count(defines, []byte{v.leaf.defined})
	}
	v.count += levels
	switch {
	case len(p.indexes) == 0:
		v.values.add(&p.values, from.value, present)
	case v.shares(p.dictionary):
		v.dictionary, v.indexes = p.dictionary, append(v.indexes, p.indexes[from.value:][:present]...)
	default:
		v.values.gather(p.dictionary, p.indexes[from.value:][:present])
	}
	return place{from.level + levels, from.value + present}
}

// shares reports whether the next values are left in d. The short texts of a large one would each be a wait for memory.
func (v *vector) shares(d *dictionary) bool {
	const inCache, short = 64 << 10, 256
	isScattered := len(d.data) > inCache && d.longest <= short
	return !isScattered && v.values.count == 0 && (v.dictionary == nil || v.dictionary == d)
}

// A place is a level of a run, and the number of values before it.
type place struct{ level, value int }

// start returns where a row does, or the end for the row after the last.
func (v *vector) start(row int) place {
	at := place{row, row}
	if len(v.starts) > 0 {
		at = place{int(v.starts[row]), int(v.starts[row])}
	}
	if !v.isFull {
		at.value = int(v.firsts[row])
	}
	return at
}

// finish finds the rows, and returns the most bytes that their levels and values may take.
func (v *vector) finish() (mostBytes int) {
	v.values.data = slices.Grow(v.values.data, 1) // an empty string is not nil
	d, isString := v.dictionary, v.leaf.spell == nil
	v.isFull, v.isText, v.isWords = len(v.indexes)+v.values.count == v.count, false, false
	if v.leaf.repetitions > 0 {
		v.findStarts()
		v.isWords = isString && v.leaf.width() == 0 && (d == nil || d.isWords) && v.values.areWords()
	} else {
		v.isText = isString && (d == nil || d.isASCII) && isASCII(v.values.data)
	}
	if !v.isFull {
		v.findFirsts()
	}
	v.joined.count = 0
	hasOnlyMoves := d != nil && d.moves != nil && len(v.indexes) == v.count
	if v.isWords && hasOnlyMoves {
		v.joinMoves()
	}
	if d != nil {
		mostBytes = d.longest * len(v.indexes)
	}
	return mostBytes + len(v.values.data) + v.count
}

// joinMoves does for all rows what nearly every record will ask for. Row by row, the end of each line would be mispredicted.
func (v *vector) joinMoves() {
	room := 8 * len(v.indexes)
	data, offsets := slices.Grow(v.joined.data[:0], room)[:room], slices.Grow(v.joined.offsets[:0], v.count+1)[:v.count+1]
	moves, end := v.dictionary.moves, uint32(0)
	for i, index := range v.indexes {
		move := moves[index]
		binary.LittleEndian.PutUint64(data[end:], move)
		offsets[i], end = end, end+uint32(move>>56)
	}
	offsets[v.count] = end
	v.joined = values{data: data, offsets: offsets, count: v.count}
}

func (v *vector) findStarts() {
	starts, rows := slices.Grow(v.starts, v.count+1)[:v.count+1], 0
	for i, level := range v.repeats {
		starts[rows] = int32(i)
		rows += int((uint32(level) - 1) >> 31) // 1 for the level 0, without a branch
	}
	starts[rows] = int32(v.count)
	v.starts = starts[:rows+1]
}

// findFirsts also makes sure that only what is there repeats.
func (v *vector) findFirsts() {
	firsts, values := v.firsts[:0], int32(0)
	for i, defined := range v.defines {
		if len(v.repeats) == 0 || v.repeats[i] == 0 {
			firsts = append(firsts, values)
		} else if min(defined, v.defines[i-1]) < v.leaf.itemLevels[v.repeats[i]] {
			panic(errLevel)
		}
		if defined == v.leaf.defined {
			values++
		}
	}
	v.firsts = append(firsts, values)
}

// A Block is a run of rows, of the fields that a Reader reads. The zero value is empty.
type Block struct {
	fields     []chosen // all of the file's
	read       []int    // the places of those that are read
	vectors    []vector
	texts      []*values // by field, for Row.Text
	rows, size int
	isBulky    bool
}

// A chosen field says where its leaves are among the vectors.
type chosen struct {
	node   *node // nil if it is not read
	vector int
	name   []byte
	key    []byte // as JSON, with the colon
	isList bool   // of the values of one leaf
}

// Reset empties b, and keeps its memory.
func (b *Block) Reset() { b.rows, b.size = 0, 0 }

// Len returns the number of rows.
func (b *Block) Len() int { return b.rows }

// Width returns the number of the file's fields.
func (b *Block) Width() int { return len(b.fields) }

// Size returns about how many bytes the rows have.
func (b *Block) Size() int { return b.size }

// IsBulky reports false if no row's JSON can be near the limit of a record.
func (b *Block) IsBulky() bool { return b.isBulky }

// finish makes the rows ready to be spelled, which then cannot fail.
func (b *Block) finish(rows int) {
	const mostGrowth = 16 // from a value to its JSON
	mostBytes := 0
	for i := range b.vectors {
		mostBytes += b.vectors[i].finish()
	}
	b.isBulky = mostBytes > limit.Record/mostGrowth
	b.texts = append(b.texts[:0], make([]*values, len(b.fields))...)
	var row Row
	for _, i := range b.read {
		f := &b.fields[i]
		if v := &b.vectors[f.vector]; v.isText && v.isFull && v.dictionary == nil {
			b.texts[i] = &v.values
		}
		for at := 0; at < rows && f.node.end-f.node.first > 1; at++ {
			row.Set(b, at)
			row.check(f)
		}
	}
	b.rows = rows
}
