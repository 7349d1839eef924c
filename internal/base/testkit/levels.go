package testkit

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// Levels puts each level that this machine has in force while it yields it, the portable one first.
// The level is global, so the test must not be parallel.
func Levels(yield func(cpulevel.Level) bool) {
	best := cpulevel.Current
	defer func() { cpulevel.Current = best }()
	for level := cpulevel.Portable; level <= best; level++ {
		cpulevel.Current = level
		if !yield(level) {
			return
		}
	}
}

// EachLevel runs test as a subtest at each of the Levels.
func EachLevel(t *testing.T, test func(t *testing.T)) {
	for level := range Levels {
		t.Run(level.String(), test)
	}
}

// InGo returns what f returns when no kernel runs.
func InGo[T any](f func() T) T {
	level := cpulevel.Current
	defer func() { cpulevel.Current = level }()
	cpulevel.Current = cpulevel.Portable
	return f()
}
