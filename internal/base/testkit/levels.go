package testkit

import (
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/cpulevel"
)

// EachLevel runs test at every level that this machine has, the portable one first.
// The level is global, so the test must not be parallel.
func EachLevel(t *testing.T, test func(t *testing.T)) {
	best := cpulevel.Current
	defer func() { cpulevel.Current = best }()
	for level := cpulevel.Portable; level <= best; level++ {
		cpulevel.Current = level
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
