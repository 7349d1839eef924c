package difficulty

import (
	"slices"
	"sync"
)

// The players whose choice of a move is modelled: those of easy puzzles, and those of hard ones.
const (
	Novice = iota
	Expert
	Players
)

// Eyes have, for each cue, how much it draws each kind of player to a move. The unit is 1/Nat of a natural logarithm.
type Eyes [Cues][Players]int16

// Nat is the unit of Eyes. All arithmetic is in whole numbers, so that each processor gives the same estimate.
const Nat = 64

// appeal returns the sum of a move's cues.
func (e *Eyes) appeal(look *Look) (appeal [Players]int) {
	for _, cue := range look {
		weights := &e[cue%Cues]
		appeal[Novice] += int(weights[Novice])
		appeal[Expert] += int(weights[Expert])
	}
	return appeal
}

// certain is the Share of the move that appeals the most.
const certain = 1 << 24

var shares = sync.OnceValue(func() []int {
	const step = 16_517_109 // certain * exp(-1/Nat)
	table := make([]int, 12*Nat)
	for i, share := 0, int64(certain); i < len(table); i, share = i+1, share*step/certain {
		table[i] = int(share)
	}
	return table
})

// Share returns how often a move is chosen, beside one whose appeal is so much greater.
func Share(behind int) int {
	table := shares()
	return table[min(behind, len(table)-1)]
}

// logOf undoes Share for a sum of shares, and returns by how much it is ahead of certain.
func logOf(sum int) int {
	inverse := int(int64(certain) * certain / int64(sum))
	ahead, _ := slices.BinarySearchFunc(shares(), inverse, func(share, wanted int) int { return wanted - share })
	return ahead
}
