package main

import (
	"math/rand/v2"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/difficulty"
)

type ratedChoice struct {
	difficulty.Choice
	rating int
}

// fine is how much finer than the model's the weights are kept while they are learnt.
const fine = 1 << 12

// trainEyes fits each player's weights so that the solutions of his puzzles are his likeliest moves.
func trainEyes(eyes *difficulty.Eyes, puzzles []puzzle) {
	var choices []ratedChoice
	for _, p := range puzzles {
		describer := difficulty.Describer{OnChoice: func(c difficulty.Choice) {
			c.Looks = slices.Clone(c.Looks)
			choices = append(choices, ratedChoice{c, p.rating})
		}}
		describer.Describe(eyes, &p.position, p.line)
	}
	const rounds, easiest, hardest = 6, 1000, 2000
	random := rand.New(rand.NewPCG(1, 1))
	var weights [difficulty.Players][difficulty.Cues]int64
	for round := range int64(rounds) {
		random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
		step := difficulty.Nat * fine / (50 * (round + 1))
		for _, c := range choices {
			hardness := int64(min(max(c.rating, easiest), hardest) - easiest)
			learn(&weights[difficulty.Novice], c.Choice, step*(hardest-easiest-hardness)/(hardest-easiest))
			learn(&weights[difficulty.Expert], c.Choice, step*hardness/(hardest-easiest))
		}
	}
	for cue := range eyes {
		for player := range eyes[cue] {
			eyes[cue][player] = int16(weights[player][cue] / fine)
		}
	}
}

// learn takes one step of gradient descent on the choice's likelihood.
func learn(weights *[difficulty.Cues]int64, c difficulty.Choice, step int64) {
	if step == 0 {
		return
	}
	shares := make([]int64, len(c.Looks), 256)
	for i := range c.Looks {
		for _, cue := range &c.Looks[i] {
			shares[i] += weights[cue]
		}
	}
	var sum int64
	best := slices.Max(shares)
	for i, appeal := range shares {
		shares[i] = int64(difficulty.Share(int((best - appeal) / fine)))
		sum += shares[i]
	}
	for i, share := range shares {
		change := -step * share / sum
		if i == c.Right {
			change += step
		}
		for _, cue := range &c.Looks[i] {
			weights[cue] += change
		}
	}
}
