package arrange

import (
	"bytes"
	"cmp"
	"container/heap"
	"slices"
	"sync/atomic"
)

// keepBest returns a stage that holds the rows of the lowest ranks in each group, and passes them on sorted, or else in input order.
func keepBest(a *Arranger, size int, rank ranking) stage {
	b, g := &best{size: size, per: a.per, rank: rank, groups: newGroups[places]()}, new(grouper)
	b.bars.Store(new(map[string][]byte))
	take := func(r *row) (fate, error) {
		g.read(r.labels)
		lost, err := b.offer(r, g)
		a.Totals.FilteredOut += lost
		return taken, err
	}
	finish := func(pass func(*row) error) error {
		held := b.rows()
		for i, r := range held {
			if err := pass(&r.row); err != nil {
				a.Totals.FilteredOut += int64(len(held) - i - 1)
				return err
			}
		}
		return nil
	}
	return stage{take: take, finish: finish, room: b}
}

// A ranking appends a row's rank, of which the lower is the better.
type ranking func(dst, order []byte, at RowID) []byte

// best is a room for the rows of the lowest ranks in each group. Of equals, it keeps the first.
type best struct {
	size    int
	per     []int
	rank    ranking
	groups  *groups[places]
	offered int64

	// bars has the worst rank in each group that is full, as it was a while ago.
	// Those only fall, so a worker need not encode a row that is no better.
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

func (b *best) appendRank(dst, order []byte, at RowID) []byte { return b.rank(dst, order, at) }

func (b *best) mayKeep(rank []byte, g *grouper) bool {
	bars := *b.bars.Load()
	for i := range g.combinations(b.per) {
		if bar, isFull := bars[string(g.group(b.per, i))]; !isFull || bytes.Compare(rank, bar) < 0 {
			return true
		}
	}
	return false
}

func (b *best) wouldKeep(rank []byte, g *grouper) bool {
	for i := range g.combinations(b.per) {
		if group := b.groups.byName[string(g.group(b.per, i))]; group == nil || b.admits(group.value, rank) {
			return true
		}
	}
	return false
}

// admits reports whether a group has a free place, or a worse row to put out.
func (b *best) admits(group places, rank []byte) bool {
	return len(group) < b.size || bytes.Compare(rank, group[0].rank) < 0
}

// offer returns how many rows, this one among them, are left without a place.
func (b *best) offer(r *row, g *grouper) (lost int64, err error) {
	b.offered++
	var held *heldRow
	for i := range g.combinations(b.per) {
		group, err := b.groups.named(g.group(b.per, i))
		if err != nil {
			return lost, err
		}
		if !b.admits(*group, r.rank) {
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
