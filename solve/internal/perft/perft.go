// Package perft owns the counting of a position's leaves, on several cores.
package perft

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// MaxDepth is the deepest count that can be asked for.
const MaxDepth = 30

// DeepFrom is the depth from which a count is worth a table and more cores.
const DeepFrom = 4

// TooMany stands for a count past 2^63 - 1.
const TooMany = -1

func add(a, b int64) int64 {
	if a|b|(a+b) < 0 {
		return TooMany
	}
	return a + b
}

// A Counter is shared by all goroutines of a run. A count is a fact, so what one
// position leaves in the table serves the next, and changes no result.
type Counter struct {
	cores chan struct{} // holds a token for each goroutine that is counting
	table func() []entry
}

// An entry is written without a lock. Half of one write and half of another fail the check.
type entry struct{ checkXorCount, count atomic.Uint64 }

// NewCounter returns a Counter that keeps at most cores busy, with a table of at most tableBytes.
func NewCounter(cores, tableBytes int) *Counter {
	const entryBytes = 16
	return &Counter{cores: make(chan struct{}, cores), table: sync.OnceValue(func() []entry {
		if tableBytes < entryBytes {
			return nil
		}
		return make([]entry, 1<<(bits.Len(uint(tableBytes/entryBytes))-1))
	})}
}

// A Branch is a first move and the leaves below it.
type Branch struct {
	Move   rules.Move
	Leaves int64
}

// Total adds up branches.
func Total(branches []Branch) (leaves int64) {
	for _, b := range branches {
		leaves = add(leaves, b.Leaves)
	}
	return leaves
}

// Divide appends the count at a depth of 1 or more for each legal move, sorted
// as text. Once ctx is done, the counts are too low.
func (c *Counter) Divide(ctx context.Context, dst []Branch, p *rules.Position, depth int) []Branch {
	var buffer [64]rules.Move
	start, moves := len(dst), p.AppendMoves(buffer[:0])
	p.SortAsText(moves)
	for _, m := range moves {
		dst = append(dst, Branch{Move: m})
	}
	branches := dst[start:]
	if depth >= DeepFrom {
		c.divideDeep(ctx, branches, *p, depth)
		return dst
	}
	w := walker{ctx: ctx}
	var next rules.Position
	for i := range branches {
		p.After(branches[i].Move, &next)
		branches[i].Leaves = w.leaves(&next, depth-1)
	}
	return dst
}

// divideDeep shares out the positions two plies down, of which there are enough to end together.
func (c *Counter) divideDeep(ctx context.Context, branches []Branch, root rules.Position, depth int) {
	type subtree struct {
		position rules.Position
		branch   *Branch
		leaves   int64
	}
	var subtrees []subtree
	for i := range branches {
		var next rules.Position
		root.After(branches[i].Move, &next)
		for _, m := range next.AppendMoves(nil) {
			subtrees = append(subtrees, subtree{position: next, branch: &branches[i]})
			subtrees[len(subtrees)-1].position.Play(m)
		}
	}
	var taken atomic.Int64
	var group sync.WaitGroup
	for range min(cap(c.cores), len(subtrees)) {
		group.Go(func() {
			c.cores <- struct{}{}
			defer func() { <-c.cores }()
			w := walker{ctx: ctx, table: c.table()}
			for i := taken.Add(1) - 1; i < int64(len(subtrees)); i = taken.Add(1) - 1 {
				subtrees[i].leaves = w.leaves(&subtrees[i].position, depth-2)
			}
		})
	}
	group.Wait()
	for _, s := range subtrees {
		s.branch.Leaves = add(s.branch.Leaves, s.leaves)
	}
}

type walker struct {
	ctx   context.Context
	table []entry
}

func (w *walker) leaves(p *rules.Position, depth int) int64 {
	switch {
	case depth == 0:
		return 1
	case depth == 1:
		moves, _ := p.CountMoves()
		return int64(moves)
	case depth >= DeepFrom && w.ctx.Err() != nil:
		return 0
	case w.table == nil:
		return w.expand(p, depth)
	}
	hash := p.Hash()
	e, check := &w.table[(hash.Index+uint64(depth))&uint64(len(w.table)-1)], hash.Check+uint64(depth)*0x9e3779b97f4a7c15
	if count := e.count.Load(); e.checkXorCount.Load()^count == check {
		return int64(count)
	}
	count := w.expand(p, depth)
	if depth <= DeepFrom || w.ctx.Err() == nil {
		e.count.Store(uint64(count))
		e.checkXorCount.Store(check ^ uint64(count))
	}
	return count
}

func (w *walker) expand(p *rules.Position, depth int) (leaves int64) {
	if depth == 2 {
		return int64(p.CountReplies())
	}
	var buffer [64]rules.Move
	var next rules.Position
	for _, m := range p.AppendMoves(buffer[:0]) {
		p.After(m, &next)
		leaves = add(leaves, w.leaves(&next, depth-1))
	}
	return leaves
}
