package arrange

import (
	"bytes"
	"cmp"
	"container/heap"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"
)

// A sample keeps the rows with the lowest tickets. A ticket depends only on the
// seed and the row's place, so the choice is the same for any number of workers.
type sample struct {
	size  int
	held  heldRows
	count int64
	// bar is the highest ticket that may still be kept. It only falls, so a worker need not encode a row above it.
	bar atomic.Uint64
}

type heldRow struct {
	Mark
	order int64
	text  []byte
}

func newSample(size int) *sample {
	s := &sample{size: size}
	s.bar.Store(math.MaxUint64)
	return s
}

func ticket(seed uint64, input int, record int64, ply int) uint64 {
	for _, part := range [...]uint64{uint64(input), uint64(record), uint64(ply), 0} {
		high, low := bits.Mul64(seed^0xa0761d6478bd642f, part^0xe7037ed1a0b428db)
		seed = high ^ low
	}
	return seed
}

// offer reports whether a row, this one or another, has lost its place.
func (s *sample) offer(m Mark, text []byte) bool {
	s.count++
	if m.ticket > s.bar.Load() {
		return true
	}
	heap.Push(&s.held, heldRow{m, s.count, bytes.Clone(text)})
	lost := len(s.held) > s.size
	if lost {
		heap.Pop(&s.held)
		s.bar.Store(s.held[0].ticket)
	}
	return lost
}

func (s *sample) inInputOrder() []heldRow {
	slices.SortFunc(s.held, func(a, b heldRow) int { return cmp.Compare(a.order, b.order) })
	return s.held
}

// heldRows is a heap with the highest ticket on top.
type heldRows []heldRow

func (h heldRows) Len() int           { return len(h) }
func (h heldRows) Less(i, j int) bool { return h[i].ticket > h[j].ticket }
func (h heldRows) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *heldRows) Push(row any)      { *h = append(*h, row.(heldRow)) }

func (h *heldRows) Pop() any {
	(*h)[len(*h)-1] = heldRow{}
	*h = (*h)[:len(*h)-1]
	return nil
}
