package arrange

import (
	"bytes"
	"cmp"
	"container/heap"
	"math/bits"
	"slices"
	"sync/atomic"
)

// ticket ranks a row for a sample. It depends only on the seed and the row's place, so the choice is the same for any number of workers.
func ticket(seed uint64, input int, record int64, ply int) uint64 {
	for _, part := range [...]uint64{uint64(input), uint64(record), uint64(ply), 0} {
		high, low := bits.Mul64(seed^0xa0761d6478bd642f, part^0xe7037ed1a0b428db)
		seed = high ^ low
	}
	return seed
}

// best keeps the rows of the lowest ranks in each group: tickets for a sample, and else the order of the sort. Of equals, it keeps the first.
type best struct {
	size    int
	per     []int
	groups  *groups[places]
	offered int64

	// bars has the worst rank in each group that is full, as it was a while ago. Those only fall, so a worker need not encode a row that is no better.
	bars        atomic.Pointer[map[string][]byte]
	publishedAt int64
	changed     bool
}

// A heldRow has its own copy of its bytes.
type heldRow struct {
	row
	serial int64
	places int // in how many groups
}

// A place is a row in one of its groups.
type place struct {
	*heldRow
	group int
}

func newBest(size int, per []int) *best {
	b := &best{size: size, per: per, groups: newGroups[places]()}
	b.bars.Store(new(map[string][]byte))
	return b
}

// mayKeep is for any goroutine. g has the row's labels.
func (b *best) mayKeep(rank []byte, g *grouper) bool {
	bars := *b.bars.Load()
	for i := range g.combinations(b.per) {
		if bar, isFull := bars[string(g.group(b.per, i))]; !isFull || bytes.Compare(rank, bar) < 0 {
			return true
		}
	}
	return false
}

// wouldKeep is mayKeep by the groups as they are now.
func (b *best) wouldKeep(rank []byte, g *grouper) bool {
	for i := range g.combinations(b.per) {
		if group := b.groups.byName[string(g.group(b.per, i))]; group == nil || len(group.value) < b.size || bytes.Compare(rank, group.value[0].rank) < 0 {
			return true
		}
	}
	return false
}

// offer returns how many rows, this one among them, are left without a place.
func (b *best) offer(r row, g *grouper) (lost int64, err error) {
	b.offered++
	var held *heldRow
	for i := range g.combinations(b.per) {
		group, err := b.groups.named(g.group(b.per, i))
		if err != nil {
			return lost, err
		}
		if len(*group) == b.size && bytes.Compare(r.rank, (*group)[0].rank) >= 0 {
			continue
		}
		if held == nil {
			held = &heldRow{row: r.clone(), serial: b.offered}
		}
		held.places, b.changed = held.places+1, true
		if len(*group) < b.size {
			heap.Push(group, place{held, i})
			continue
		}
		worst := (*group)[0]
		(*group)[0], worst.places = place{held, i}, worst.places-1
		heap.Fix(group, 0)
		if worst.places == 0 {
			lost++
		}
	}
	if held == nil {
		lost++
	}
	return lost, nil
}

// publish renews the bars, once enough rows have been offered to pay for the copy.
func (b *best) publish() {
	if !b.changed || b.offered-b.publishedAt < int64(len(b.groups.byName)) {
		return
	}
	bars := map[string][]byte{}
	for name, group := range b.groups.byName {
		if len(group.value) == b.size {
			bars[name] = group.value[0].rank
		}
	}
	b.bars.Store(&bars)
	b.publishedAt, b.changed = b.offered, false
}

// rows returns those that are kept, sorted and else in input order, each with the groups that chose it.
func (b *best) rows() (held []*heldRow) {
	for _, group := range b.groups.byName {
		for _, p := range group.value {
			p.chosen = append(p.chosen, p.group)
			if len(p.chosen) == p.places {
				slices.Sort(p.chosen)
				held = append(held, p.heldRow)
			}
		}
	}
	slices.SortFunc(held, func(a, b *heldRow) int {
		return cmp.Or(bytes.Compare(a.order, b.order), cmp.Compare(a.serial, b.serial))
	})
	return held
}

// places is a heap with the worst on top. Nothing is ever popped.
type places []place

func (h places) Len() int      { return len(h) }
func (h places) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *places) Push(p any)   { *h = append(*h, p.(place)) }
func (*places) Pop() any       { return nil }

func (h places) Less(i, j int) bool {
	return cmp.Or(bytes.Compare(h[i].rank, h[j].rank), cmp.Compare(h[i].serial, h[j].serial)) > 0
}
