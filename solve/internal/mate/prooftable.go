package mate

import (
	"math"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A proofTable remembers the numbers of positions, each with the moves that were left.
type proofTable struct {
	buckets []bucket
	size    int  // in buckets, for the present budget
	ready   bool // it has that size, and nothing from before Begin
}

type bucket [4]proofEntry

type proofEntry struct {
	key             uint64
	proof, disproof uint32
	work            uint32 // the nodes that it cost; 0 if the entry is empty
	moves           uint8  // that were left, or that suffice if it is proved
}

const bucketBytes = 4 * 24

// ProofTableBytes returns how much of its allowance the table of the search for any mate takes, with a budget of so many nodes.
func ProofTableBytes(mostBytes, nodes int) int {
	const bytesPerNode, least = 2, 64 << 10
	return max(min(mostBytes/bytesPerNode, nodes)*bytesPerNode, least)
}

// prepare costs nothing until the table is first needed.
func (t *proofTable) prepare() {
	switch {
	case t.ready:
	case len(t.buckets) == t.size:
		clear(t.buckets)
	default:
		t.buckets = make([]bucket, t.size)
	}
	t.ready = true
}

func (t *proofTable) bucketOf(hash rules.Hash) *bucket {
	index, _ := bits.Mul64(hash.Index, uint64(len(t.buckets)))
	return &t.buckets[index]
}

// recall replaces the guesses of branches, after which n moves are left, by what is known.
func (t *proofTable) recall(branches []branch, n int) {
	for i := range branches {
		b := &branches[i]
		var nearest *proofEntry
		for j, entries := 0, t.bucketOf(b.hash); j < len(entries); j++ {
			switch e := &entries[j]; {
			case e.key != b.hash.Check || e.work == 0:
			case e.proof == 0:
				if int(e.moves) <= n && (b.proof != 0 || e.moves < b.within) {
					b.numbers = proved(int(e.moves))
				}
			case int(e.moves) < n:
			case e.disproof == 0:
				b.numbers = disproved
			case nearest == nil || e.moves < nearest.moves: // a mate is no easier with fewer moves
				nearest = e
			}
		}
		if nearest != nil && b.proof != 0 && b.disproof != 0 {
			b.proof, b.disproof = nearest.proof, nearest.disproof
		}
	}
}

// store replaces what it had of the same search, or else the entry of its bucket that cost least.
func (t *proofTable) store(hash rules.Hash, n int, got numbers, work int) {
	entries := t.bucketOf(hash)
	victim := &entries[0]
	for i := range entries {
		e := &entries[i]
		if e.key == hash.Check && int(e.moves) == n {
			victim, work = e, work+int(e.work)
			break
		}
		if e.work < victim.work {
			victim = e
		}
	}
	if got.proof == 0 {
		n = int(got.within)
	}
	*victim = proofEntry{hash.Check, got.proof, got.disproof, uint32(min(work+1, math.MaxInt32)), uint8(n)}
}
