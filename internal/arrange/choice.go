package arrange

import (
	"cmp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A RowID says where in the inputs a row stands.
type RowID struct {
	Record     int64
	Input, Ply int32
}

// IDOf returns that of a row of the input with this index.
func IDOf(row *solve.Row, input, ply int) RowID {
	return RowID{Record: row.Record.Number, Input: int32(input), Ply: int32(ply)}
}

func (r RowID) compare(other RowID) int {
	return cmp.Or(cmp.Compare(r.Input, other.Input), cmp.Compare(r.Record, other.Record), cmp.Compare(r.Ply, other.Ply))
}

// A Choice is the rows that a scout has kept. The scout stays just ahead of the workers that wait for it.
type Choice struct {
	mutex   sync.Mutex
	changed sync.Cond
	kept    []RowID
	// All rows before settled are decided, and a worker has asked about wanted.
	settled, wanted RowID
	isClosed        bool
}

// Keep adds rows, which come in order unless none is settled yet.
func (c *Choice) Keep(rows []RowID) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.kept = append(c.kept, rows...)
}

// Settle says that all rows before one are decided, and waits until a later one is asked about.
func (c *Choice) Settle(before RowID) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.settled = before
	c.changed.Broadcast()
	for !c.isClosed && c.wanted.compare(before) < 0 {
		c.changed.Wait()
	}
}

// Close says that no more rows are kept.
func (c *Choice) Close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	slices.SortFunc(c.kept, RowID.compare)
	c.isClosed = true
	c.changed.Broadcast()
}

// has waits until the row is decided.
func (c *Choice) has(row RowID) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for !c.isClosed && c.settled.compare(row) <= 0 {
		if c.wanted.compare(row) < 0 {
			c.wanted = row
			c.changed.Broadcast()
		}
		c.changed.Wait()
	}
	_, isKept := slices.BinarySearchFunc(c.kept, row, RowID.compare)
	return isKept
}
