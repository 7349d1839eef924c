package analysis

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Fork is a position in which a check has found other moves than the record's, such as a cook.
type Fork struct {
	Position rules.Position
	Given    rules.Move // 0 if the fault is not that of one move
	Found    []rules.Move
	FoundDo  string // what those do, as "mates in 2"
}

// Point keeps the first fork that is found, for a picture.
func (r *Report) Point(fork Fork) {
	if r.Fork == nil {
		fork.Found = slices.Clone(fork.Found)
		r.Fork = new(fork)
	}
}
