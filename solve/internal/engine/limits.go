package engine

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Limits end a search at whichever comes first. 0 is none.
type Limits struct {
	Nodes, Depth int
	MoveTime     time.Duration
	Mate         int // the length of a mate that it may stop at
}

// String returns the words after "go".
func (l Limits) String() string {
	var words []string
	for i, limit := range []int{l.Mate, l.Nodes, l.Depth, int(l.MoveTime.Milliseconds())} {
		if limit > 0 {
			words = append(words, []string{"mate", "nodes", "depth", "movetime"}[i], strconv.Itoa(limit))
		}
	}
	return strings.Join(words, " ")
}

// Brief returns limits that take about a tenth as long.
func (l Limits) Brief() Limits {
	part := func(limit, parts int) int { return (limit + parts - 1) / parts }
	moveTime := time.Duration(part(int(l.MoveTime.Milliseconds()), 10)) * time.Millisecond
	return Limits{Nodes: part(l.Nodes, 10), Depth: part(2*l.Depth, 3), MoveTime: moveTime}
}

// Glance returns limits that take a few thousandths as long, and are just enough to see a man that hangs.
func (l Limits) Glance() Limits {
	const parts, leastNodes, leastDepth, leastTime = 320, 600, 4, 2 * time.Millisecond
	return Limits{
		Nodes:    min(l.Nodes, max(l.Nodes/parts, leastNodes)),
		Depth:    min(l.Depth, max(l.Depth/4, leastDepth)),
		MoveTime: min(l.MoveTime, max(l.MoveTime/parts, leastTime)),
	}
}

// Rising returns up to three limits, of which the last is l, and the others take about a fiftieth and an eighth as long.
// None is cut to a search that is too short to see a tactic.
func (l Limits) Rising() []Limits {
	const leastNodes, leastDepth, leastTime = 4000, 6, 10 * time.Millisecond
	part := func(parts, depth int) Limits {
		return Limits{
			Nodes:    min(l.Nodes, max(l.Nodes/parts, leastNodes)),
			Depth:    min(l.Depth, max(depth, leastDepth)),
			MoveTime: min(l.MoveTime, max(l.MoveTime/time.Duration(parts), leastTime)),
			Mate:     l.Mate,
		}
	}
	return slices.Compact([]Limits{part(50, l.Depth/2), part(8, 3*l.Depth/4), l})
}

// isFarPast leaves room for an engine that looks at its count only now and then.
func (l Limits) isFarPast(nodes int) bool { return l.Nodes > 0 && (nodes-100_000)/2 > l.Nodes }
