package engine

import (
	"math"
	"strconv"
)

// A Score is a position's worth to one side.
type Score struct {
	Value  int // centipawns, or moves to mate: above 0 if that side mates
	IsMate bool
}

// Mating stands for any forced mate, where only its win chance counts.
var Mating = Score{Value: 1, IsMate: true}

// String spells it as 35 or #-3.
func (s Score) String() string {
	if s.IsMate {
		return "#" + strconv.Itoa(s.Value)
	}
	return strconv.Itoa(s.Value)
}

// Negated returns the score for the other side. That of a side which is mated already has none.
func (s Score) Negated() Score { return Score{-s.Value, s.IsMate} }

// Mates reports whether the side is held to force mate.
func (s Score) Mates() bool { return s.IsMate && s.Value > 0 }

// AtLeast reports whether the score is as good as so many centipawns.
func (s Score) AtLeast(centipawns int) bool { return s.Mates() || !s.IsMate && s.Value >= centipawns }

// WinChance runs from -1 for a sure loss to 1 for a sure win, on the curve that Lichess has fitted to its games.
func (s Score) WinChance() float64 {
	const slope = 0.00368208
	switch {
	case s.Mates():
		return 1
	case s.IsMate:
		return -1
	}
	return math.Tanh(slope / 2 * float64(s.Value))
}
