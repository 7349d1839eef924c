package mate

import (
	"math/bits"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A table remembers, for positions with the attacker to move, what is proved of their shortest mate.
type table struct {
	mostBytes int
	entries   []entry
	mask      uint64 // of the part in use
	era       uint32 // entries of other eras count as empty
}

type entry struct {
	key        uint64
	era        uint32
	noneWithin uint16
	mateWithin uint16 // 0 if no mate is known
}

const entryBytes = 16

func (t *table) forget() {
	t.era, t.mask = t.era+1, 0
	if t.era == 0 {
		clear(t.entries)
		t.era = 1
	}
}

// TableBytes returns how much of its allowance the table takes for a search of n moves.
func TableBytes(mostBytes, n int) int {
	most := bits.Len(uint(max(mostBytes/entryBytes, 2))) - 1
	return entryBytes << min(max(4*n-3, 1), most)
}

// sizeFor widens the part in use for a search of n moves. A shallow search
// stays within the cache, and the size never depends on earlier positions.
func (t *table) sizeFor(n int) {
	size := TableBytes(t.mostBytes, n) / entryBytes
	if size > len(t.entries) {
		t.entries = append(make([]entry, 0, size), t.entries...)[:size]
	}
	t.mask = max(t.mask, uint64(size-1))
}

func (t *table) look(hash rules.Hash, n int) (mates, known bool) {
	for i := range uint64(2) {
		if e := &t.entries[hash.Index&t.mask^i]; t.holds(e, hash) {
			mates = e.mateWithin != 0 && int(e.mateWithin) <= n
			return mates, mates || int(e.noneWithin) >= n
		}
	}
	return false, false
}

func (t *table) holds(e *entry, hash rules.Hash) bool { return e.key == hash.Check && e.era == t.era }

// store keeps the deeper of two neighbours.
func (t *table) store(hash rules.Hash, n int, mates bool) {
	e, other := &t.entries[hash.Index&t.mask], &t.entries[hash.Index&t.mask^1]
	if t.holds(other, hash) || !t.holds(e, hash) && t.depth(other) < t.depth(e) {
		e = other
	}
	if !t.holds(e, hash) {
		*e = entry{key: hash.Check, era: t.era}
	}
	if mates {
		e.mateWithin = uint16(n)
	} else {
		e.noneWithin = uint16(n)
	}
}

func (t *table) depth(e *entry) uint16 {
	if e.era != t.era {
		return 0
	}
	return max(e.noneWithin, e.mateWithin)
}
