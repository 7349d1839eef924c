// Package seen owns a set of hashes that takes under 30 bytes a member and makes no garbage as it grows.
package seen

import (
	"crypto/sha256"
	"encoding/binary"
)

// A Key is 96 well mixed bits. Among a billion keys, the chance that any two are equal by accident is below 10^-11.
type Key [3]uint32

// KeyOf returns the key of some text, which is the same on every machine.
func KeyOf(text []byte) Key {
	sum := sha256.Sum256(text)
	return Key{binary.BigEndian.Uint32(sum[:]), binary.BigEndian.Uint32(sum[4:]), binary.BigEndian.Uint32(sum[8:])}
}

const (
	pageSlots = 4096
	pageFull  = pageSlots * 7 / 8
)

// A page holds the keys whose first words share their lowest depth bits. The zero key marks a free slot.
type page struct {
	slots *[pageSlots]Key
	count int
	depth int
}

// A Set is an extendible hash table: a full page splits in two, and the others stay as they are.
type Set struct {
	directory []*page
	hasZero   bool
	spare     [pageSlots]Key
}

// Add adds a key, and reports whether it is new.
func (s *Set) Add(key Key) bool {
	if key == (Key{}) {
		isNew := !s.hasZero
		s.hasZero = true
		return isNew
	}
	if s.directory == nil {
		s.directory = []*page{{slots: new([pageSlots]Key)}}
	}
	p := s.directory[int(key[0])&(len(s.directory)-1)]
	isNew := p.add(key)
	if p.count >= pageFull {
		s.split(p, int(key[0]))
	}
	return isNew
}

// Has reports whether a key has been added.
func (s *Set) Has(key Key) bool {
	if key == (Key{}) {
		return s.hasZero
	}
	return s.directory != nil && *s.directory[int(key[0])&(len(s.directory)-1)].slotFor(key) == key
}

// slotFor returns the slot that holds key, or else the free one that it belongs in.
func (p *page) slotFor(key Key) *Key {
	for i := key[1]; ; i++ {
		if slot := &p.slots[i%pageSlots]; *slot == key || *slot == (Key{}) {
			return slot
		}
	}
}

func (p *page) add(key Key) bool {
	slot := p.slotFor(key)
	if *slot == key {
		return false
	}
	*slot = key
	p.count++
	return true
}

func (s *Set) split(p *page, index int) {
	bit := 1 << p.depth
	if bit == len(s.directory) {
		s.directory = append(s.directory, s.directory...)
	}
	s.spare, *p.slots = *p.slots, [pageSlots]Key{}
	p.count, p.depth = 0, p.depth+1
	halves := [2]*page{p, {slots: new([pageSlots]Key), depth: p.depth}}
	for i := index&(bit-1) | bit; i < len(s.directory); i += 2 * bit {
		s.directory[i] = halves[1]
	}
	for _, key := range &s.spare {
		if key != (Key{}) {
			halves[min(int(key[0])&bit, 1)].add(key)
		}
	}
}
