package spill

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
)

// A block is some keys and values that are sorted together.
type block struct {
	pairs          []byte // a frame for each key, and one for its value
	entries, spare []entry
}

// An entry settles most comparisons without a look at its pair.
type entry struct {
	start    uint64 // of the key
	from, to uint32 // in pairs
}

const entryBytes = 16

func (b *block) add(key, value []byte) {
	if size := len(key) + len(value) + 2*binary.MaxVarintLen32; cap(b.pairs)-len(b.pairs) < size {
		b.pairs = slices.Grow(b.pairs, len(b.pairs)+size) // append would copy five times as much
	}
	from := len(b.pairs)
	b.pairs = frame.Append(frame.Append(b.pairs, key), value)
	b.entries = append(b.entries, entry{startOf(key), uint32(from), uint32(len(b.pairs))})
}

// startOf returns the first eight bytes of a key, as a number that compares like them.
func startOf(key []byte) (start uint64) {
	if len(key) >= 8 {
		return binary.BigEndian.Uint64(key)
	}
	for i, c := range key {
		start |= uint64(c) << (56 - 8*i)
	}
	return start
}

func (b *block) weight() int { return len(b.pairs) + 2*entryBytes*len(b.entries) }

func (b *block) reset() { b.pairs, b.entries = b.pairs[:0], b.entries[:0] }

func (b *block) key(e entry) []byte {
	key, _ := frame.Cut(b.pairs[e.from:])
	return key
}

// sort orders the entries by their keys, and equal ones as they came.
func (b *block) sort() {
	b.sortByStart()
	for rest := b.entries; len(rest) > 0; {
		same := 1
		for same < len(rest) && rest[same].start == rest[0].start {
			same++
		}
		if same > 1 && len(b.key(rest[0])) > 8 {
			slices.SortFunc(rest[:same], func(x, y entry) int {
				return cmp.Or(bytes.Compare(b.key(x), b.key(y)), cmp.Compare(x.from, y.from))
			})
		}
		rest = rest[same:]
	}
}

// sortByStart is a radix sort, which passes over the bytes that all keys share.
func (b *block) sortByStart() {
	var varying uint64
	for _, e := range b.entries {
		varying |= e.start ^ b.entries[0].start
	}
	b.spare = slices.Grow(b.spare[:0], len(b.entries))[:len(b.entries)]
	for shift := 0; shift < 64; shift += 8 {
		if byte(varying>>shift) == 0 {
			continue
		}
		var places [256]int
		for _, e := range b.entries {
			places[byte(e.start>>shift)]++
		}
		before := 0
		for digit, count := range places {
			places[digit], before = before, before+count
		}
		for _, e := range b.entries {
			place := &places[byte(e.start>>shift)]
			b.spare[*place] = e
			*place++
		}
		b.entries, b.spare = b.spare, b.entries
	}
}

// appendSorted appends the pairs in order.
func (b *block) appendSorted(dst []byte) []byte {
	b.sort()
	dst = slices.Grow(dst, len(b.pairs))
	for _, e := range b.entries {
		dst = append(dst, b.pairs[e.from:e.to]...)
	}
	return dst
}
