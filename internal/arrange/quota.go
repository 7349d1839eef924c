package arrange

import "sync"

// A quota is a room with so many places in each group, first come first served.
type quota struct {
	size    int
	columns []int
	taken   *groups[int]
	full    sync.Map // the names of the groups without room
}

func newQuota(size int, columns []int) *quota {
	return &quota{size: size, columns: columns, taken: newGroups[int]()}
}

// take gives a row a place in a group, if there is one.
func (q *quota) take(name []byte) (bool, error) {
	taken, err := q.taken.named(name)
	if err != nil || *taken == q.size {
		return false, err
	}
	*taken++
	if *taken == q.size {
		q.full.Store(string(name), true)
	}
	return true, nil
}

func (*quota) appendRank(dst, _ []byte, _ RowID) []byte { return dst }

// wouldKeep is mayKeep, which is never out of date, so there is nothing to publish.
func (q *quota) wouldKeep(_ []byte, g *grouper) bool { return q.mayKeep(nil, g) }
func (*quota) publish()                              {}

func (q *quota) mayKeep(_ []byte, g *grouper) bool {
	for i := range g.combinations(q.columns) {
		if _, isFull := q.full.Load(string(g.group(q.columns, i))); !isFull {
			return true
		}
	}
	return false
}
