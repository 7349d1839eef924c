package main

import (
	"math/rand/v2"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/difficulty"
)

type row struct {
	traits difficulty.Traits
	rating int
}

const (
	mostBins = 16  // of one trait's values
	farthest = 200 // the most points that one miss counts for, as it is the mean error that is wanted and not its square
	prior    = 20  // a leaf is shrunk as if it had so many more puzzles without a miss
	slowness = 9   // a tree mends one part in so many of what it could
	tryOneIn = 4   // the share of the traits that a level may ask about
)

// A column is one trait of all rows, in bins. A value is in the first bin whose limit it does not pass.
type column struct {
	trait  uint8
	limits []uint8
	bins   []uint8
}

func columnsOf(rows []row) (columns []column) {
	for trait := range difficulty.TraitCount {
		values := make([]uint8, len(rows))
		for i := range rows {
			values[i] = rows[i].traits[trait]
		}
		sorted := slices.Sorted(slices.Values(values))
		limits := slices.Compact(slices.Clone(sorted))
		if len(limits) > mostBins {
			limits = limits[:mostBins]
			for bin := range limits {
				limits[bin] = sorted[(bin+1)*len(sorted)/mostBins-1]
			}
			limits = slices.Compact(limits)
		}
		for i, value := range values {
			bin, _ := slices.BinarySearch(limits, value)
			values[i] = uint8(bin)
		}
		if len(limits) > 1 {
			columns = append(columns, column{uint8(trait), limits, values})
		}
	}
	return columns
}

// growForest adds each tree to mend what those before it miss.
func growForest(model *difficulty.Model, rows []row) {
	ratings := make([]int, len(rows))
	for i := range rows {
		ratings[i] = rows[i].rating
	}
	slices.Sort(ratings)
	model.Lowest, model.Median, model.Highest = int16(ratings[0]), int16(ratings[len(rows)/2]), int16(ratings[len(rows)-1])
	columns, random := columnsOf(rows), rand.New(rand.NewPCG(2, 2))
	sums, misses, leaves := make([]int, len(rows)), make([]int32, len(rows)), make([]uint8, len(rows))
	for i := range model.Trees {
		tree := &model.Trees[i]
		for j := range rows {
			misses[j] = int32(min(max(rows[j].rating-int(model.Median)-sums[j]/difficulty.Point, -farthest), farthest))
		}
		clear(leaves)
		for level := range difficulty.Depth {
			c, bin := bestQuestion(columns, misses, leaves, 1<<level, random)
			tree.Traits[level], tree.Limits[level] = c.trait, c.limits[bin]
			for j, own := range c.bins {
				if int(own) > bin {
					leaves[j] |= 1 << level
				}
			}
		}
		var tallies [1 << difficulty.Depth]tally
		for j, leaf := range leaves {
			tallies[leaf] += tallyOf(misses[j])
		}
		for leaf, t := range tallies {
			tree.Leaves[leaf] = int16(t.sum() * difficulty.Point / ((t.count() + prior) * slowness))
		}
		for j, leaf := range leaves {
			sums[j] += int(tree.Leaves[leaf])
		}
	}
}

// A tally has the sum of some misses above their number, so that one addition serves both.
type tally int64

func tallyOf(miss int32) tally { return tally(miss)<<32 + 1 }
func (t tally) sum() int64     { return int64(t >> 32) }
func (t tally) count() int64   { return int64(uint32(t)) }

// merit is by how much a leaf of these rows lessens the square of their misses.
func (t tally) merit() int64 { return t.sum() * t.sum() / (t.count() + prior) }

func bestQuestion(columns []column, misses []int32, leaves []uint8, leafCount int, random *rand.Rand) (best *column, bestBin int) {
	bestMerit := int64(-1)
	for _, i := range random.Perm(len(columns))[:len(columns)/tryOneIn] {
		c := &columns[i]
		var tallies [1 << (difficulty.Depth - 1)][mostBins]tally
		for j, bin := range c.bins {
			tallies[leaves[j]%uint8(len(tallies))][bin%mostBins] += tallyOf(misses[j])
		}
		var merits [mostBins]int64
		for _, bins := range tallies[:leafCount] {
			var all, below tally
			for _, t := range bins {
				all += t
			}
			for bin := range len(c.limits) - 1 {
				below += bins[bin]
				merits[bin] += below.merit() + (all - below).merit()
			}
		}
		for bin, merit := range merits[:len(c.limits)-1] {
			if merit > bestMerit {
				best, bestBin, bestMerit = c, bin, merit
			}
		}
	}
	return best, bestBin
}
