// Package difficulty owns the estimate of a puzzle's Lichess rating, from its position and line alone.
//
// It has two steps. Eyes say how natural each of the solver's moves looks beside the others, to a novice and to an expert.
// Boosted trees then weigh that together with the material, the kings and the themes. The program in train makes both.
package difficulty

import (
	"bytes"
	_ "embed" // for the model
	"encoding/binary"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The size of the forest.
const (
	Trees = 500
	Depth = 6
)

// A Tree asks the same question of every puzzle at each level, so its answers are the number of a leaf.
type Tree struct {
	Traits, Limits [Depth]uint8 // whether that trait is above that limit
	Leaves         [1 << Depth]int16
}

// Point is the unit of a leaf, for one point of rating.
const Point = 64

// Leaf returns the one that a puzzle comes to.
func (t *Tree) Leaf(traits *Traits) int {
	above := func(level int) int {
		return int(uint32(t.Limits[level])-uint32(traits[t.Traits[level]])) >> 31 & 1 << level
	}
	return above(0) | above(1) | above(2) | above(3) | above(4) | above(5)
}

// A Model is stored as encoding/binary writes it, with the least byte first.
type Model struct {
	Eyes            Eyes
	Median          int16
	Lowest, Highest int16
	Trees           [Trees]Tree
}

// Rate returns the rating of a puzzle that has been described with the model's own Eyes.
func (m *Model) Rate(traits *Traits) int {
	sum := 0
	for i := range m.Trees {
		sum += int(m.Trees[i].Leaves[m.Trees[i].Leaf(traits)])
	}
	return min(max(int(m.Median)+sum/Point, int(m.Lowest)), int(m.Highest))
}

//go:embed model.bin
var stored []byte

var model = sync.OnceValue(func() *Model {
	m := new(Model)
	if err := binary.Read(bytes.NewReader(stored), binary.LittleEndian, m); err != nil {
		panic("difficulty: the model does not fit the code: " + err.Error())
	}
	return m
})

// CanRate reports whether a line is a solution that the model knows the like of.
func CanRate(p *rules.Position, line []rules.Move) bool {
	return len(line) > 0 && p.All(rules.King).Many() && !slices.ContainsFunc(line, rules.Move.IsNull)
}

// Estimate returns the rating of a puzzle for which CanRate holds. A last move of the defender does not count.
func (d *Describer) Estimate(p *rules.Position, line []rules.Move) int {
	m := model()
	return m.Rate(d.Describe(&m.Eyes, p, line))
}
