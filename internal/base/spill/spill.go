// Package spill owns a stable sort of more bytes than memory holds.
package spill

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/spool"
)

// A Sorter puts values in the order of their keys, none of which may be the start of another.
// What exceeds its memory goes to a temporary file in sorted runs, until Close.
type Sorter struct {
	memory  int
	chunks  [][]byte // each entry is a frame for its key and one for its value
	used    int      // how many of them
	held    int      // the bytes of those and of the entries
	entries []entry

	file spool.File
	runs []int64 // where each ends in that
}

// An entry settles most comparisons without a look at its chunk.
type entry struct {
	start         uint64 // of the key
	chunk, offset uint32
}

const chunkBytes, entryBytes = 1 << 20, 16

// NewSorter returns a Sorter that holds about so many bytes in memory.
func NewSorter(memory int) *Sorter { return &Sorter{memory: memory} }

// Add copies a key and its value.
func (s *Sorter) Add(key, value []byte) error {
	size := len(key) + len(value) + 2*binary.MaxVarintLen32
	if s.used == 0 || cap(s.chunks[s.used-1])-len(s.chunks[s.used-1]) < size {
		if err := s.nextChunk(size); err != nil {
			return err
		}
	}
	chunk := &s.chunks[s.used-1]
	var start [8]byte
	copy(start[:], key)
	s.entries, s.held = append(s.entries, entry{binary.BigEndian.Uint64(start[:]), uint32(s.used - 1), uint32(len(*chunk))}), s.held+entryBytes
	*chunk = frame.Append(frame.Append(*chunk, key), value)
	return nil
}

func (s *Sorter) nextChunk(least int) error {
	if s.held >= s.memory {
		if err := s.spill(); err != nil {
			return err
		}
	}
	if s.used == len(s.chunks) {
		s.chunks = append(s.chunks, nil)
	}
	if size, chunk := max(least, min(chunkBytes, s.memory)), &s.chunks[s.used]; cap(*chunk) != size {
		*chunk = make([]byte, 0, size)
	}
	s.chunks[s.used] = s.chunks[s.used][:0]
	s.held, s.used = s.held+cap(s.chunks[s.used]), s.used+1
	return nil
}

func (s *Sorter) at(e entry) (key, value []byte) {
	key, rest := frame.Cut(s.chunks[e.chunk][e.offset:])
	value, _ = frame.Cut(rest)
	return key, value
}

func (s *Sorter) sort() {
	sortByStart(s.entries)
	for rest := s.entries; len(rest) > 0; {
		same := 1
		for same < len(rest) && rest[same].start == rest[0].start {
			same++
		}
		if key, _ := s.at(rest[0]); same > 1 && len(key) > 8 {
			slices.SortFunc(rest[:same], s.compareKeys)
		}
		rest = rest[same:]
	}
}

func sortByStart(entries []entry) {
	slices.SortFunc(entries, func(a, b entry) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return comparePlaces(a, b)
	})
}

func (s *Sorter) compareKeys(a, b entry) int {
	first, _ := frame.Cut(s.chunks[a.chunk][a.offset:])
	second, _ := frame.Cut(s.chunks[b.chunk][b.offset:])
	return cmp.Or(bytes.Compare(first, second), comparePlaces(a, b))
}

func comparePlaces(a, b entry) int {
	return cmp.Compare(uint64(a.chunk)<<32|uint64(a.offset), uint64(b.chunk)<<32|uint64(b.offset))
}

// Close removes the temporary file.
func (s *Sorter) Close() {
	if s.file.Writer != nil {
		s.file.Close()
	}
}
