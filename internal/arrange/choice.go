package arrange

import (
	"cmp"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve"
)

// Scouting returns the steps that can be taken before another program is asked, and whether they drop any row.
// The run then takes all its steps again, on what is left.
func (o Options) Scouting(plan *solve.Plan) (early Options, drops bool) {
	asks := func(name string) bool { return plan.Keys()[slices.Index(o.Keys(), name)].Asks }
	early = Options{Shard: o.Shard, Shards: o.Shards, OnError: o.OnError, Exclude: o.Exclude, Dedupe: o.Dedupe, Seed: o.Seed, Limit: -1, Format: o.Format}
	if plan.FilterAsks() || slices.ContainsFunc(o.Per, asks) {
		return early, early.Dedupe && !plan.FilterAsks()
	}
	early.Sample, early.Per = o.Sample, o.Per
	// A second sample, of what a limit leaves, could put a row into a group that had passed it over.
	isLimitLater := o.ProblemsOnly || o.Sample > 0 && len(o.Per) > 0 || slices.ContainsFunc(o.Sort, func(key SortKey) bool { return asks(key.Column) })
	if o.Limit >= 0 && !isLimitLater {
		early.Sort, early.Limit = o.Sort, o.Limit
	}
	return early, early.Dedupe || early.Sample > 0 || early.Limit >= 0
}

// NewScout returns an Arranger that takes the early steps of a, and gives a its Choice. The plan has their Keys.
func (a *Arranger) NewScout(plan *solve.Plan, early Options) (*Arranger, error) {
	scout, err := New(plan, early)
	scout.judges, scout.dropsEarly, scout.skipsBad = false, false, a.skipsBad
	a.Choice = new(Choice)
	a.Choice.changed.L = &a.Choice.mutex
	return scout, err
}

// A RowID says where in the inputs a row stands.
type RowID struct {
	Record     int64
	Input, Ply int32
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
