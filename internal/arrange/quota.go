package arrange

import "sync"

// A quota gives each group room for so many rows, first come first served.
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

// hasRoom reports whether one of a row's groups has. It is for any goroutine.
func (q *quota) hasRoom(g *grouper) bool {
	for i := range g.combinations(q.columns) {
		if _, isFull := q.full.Load(string(g.group(q.columns, i))); !isFull {
			return true
		}
	}
	return false
}
