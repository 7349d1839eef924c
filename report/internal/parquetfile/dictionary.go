package parquetfile

import (
	"encoding/binary"
	"sync"
)

// dictionaryBytes holds the themes or moves of a row group, as a page stores them: with four bytes for each length.
const dictionaryBytes = 64 << 10

// A dictionary numbers the values of one chunk in the order in which they first come.
type dictionary struct {
	texts
	keys  []key            // by number; zero for a long value
	slots []uint16         // 1 + the number of each short value, by its hash. Few are taken, so the first try is nearly always right.
	long  map[string]int32 // the others
}

// A key is a value of under keyBytes, with its length plus one in the last byte.
type key struct{ low, high uint64 }

const keyBytes = 16

const (
	leastSlots   = 64
	slotsToEntry = 4
)

var dictionaryPool = sync.Pool{New: func() any { return &dictionary{long: map[string]int32{}} }}

func newDictionary() *dictionary {
	d := dictionaryPool.Get().(*dictionary)
	d.data, d.offsets, d.slots = d.data[:0], append(d.offsets[:0], 0), append(d.slots[:0], make([]uint16, leastSlots)...)
	d.keys = d.keys[:0]
	clear(d.long)
	return d
}

func (d *dictionary) free() { dictionaryPool.Put(d) }

// keyMasks keep as many bytes as their index says.
var keyMasks = func() (masks [keyBytes]key) {
	for length := range masks {
		masks[length] = key{1<<(8*min(length, 8)) - 1, 1<<(8*max(length-8, 0)) - 1}
	}
	return masks
}()

// slotOf returns the slot that has k, or else the free one that is for it.
func slotOf(slots []uint16, keys []key, k key) *uint16 {
	const mix, mixAgain = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	for at := (k.low ^ k.low>>29 + k.high*mixAgain) * mix >> 40; ; at++ {
		if s := &slots[at&uint64(len(slots)-1)]; *s == 0 || keys[*s-1] == k {
			return s
		}
	}
}

// index sets the number of each value, and adds those that are new. It reports false if they do not fit.
// The values must have room for keyBytes after them.
func (d *dictionary) index(indexes []int32, values *texts) bool {
	d.gap = values.gap
	data, start, gap := values.data[:cap(values.data)], values.offsets[0], values.gap
	for i, next := range values.offsets[1:][:len(indexes)] {
		length, index := next-gap-start, int32(0)
		if length < keyBytes {
			padded, mask := data[start:][:keyBytes], &keyMasks[length]
			k := key{binary.LittleEndian.Uint64(padded) & mask.low, binary.LittleEndian.Uint64(padded[8:])&mask.high | uint64(length+1)<<56}
			s := slotOf(d.slots, d.keys, k)
			index = int32(*s) - 1
			if index < 0 {
				index = d.addShort(s, k, data[start:next])
			}
		} else {
			index = d.indexLong(data[start:next])
		}
		if index < 0 {
			return false
		}
		indexes[i], start = index, next
	}
	return true
}

// add takes a value with its gap. It returns -1 if there is no room.
func (d *dictionary) add(value []byte, k key) int32 {
	if len(d.data)+len(value)+4*len(d.offsets) > dictionaryBytes {
		return -1
	}
	d.data, d.keys = append(d.data, value...), append(d.keys, k)
	d.offsets = append(d.offsets, uint32(len(d.data)))
	return int32(d.len() - 1)
}

func (d *dictionary) addShort(free *uint16, k key, value []byte) int32 {
	index := d.add(value, k)
	*free = uint16(index + 1)
	if d.len()*slotsToEntry > len(d.slots) {
		d.slots = append(d.slots[:0], make([]uint16, 4*len(d.slots))...)
		for i, k := range d.keys {
			if k != (key{}) {
				*slotOf(d.slots, d.keys, k) = uint16(i + 1)
			}
		}
	}
	return index
}

func (d *dictionary) indexLong(value []byte) int32 {
	index, isKnown := d.long[string(value)]
	if !isKnown {
		index = d.add(value, key{})
	}
	if !isKnown && index >= 0 {
		d.long[string(value)] = index
	}
	return index
}

// truncate keeps the first values. No more may be looked up after it.
func (d *dictionary) truncate(count int) {
	d.data, d.offsets = d.data[:d.offsets[count]], d.offsets[:count+1]
}
