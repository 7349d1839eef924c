package mine

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Kinds is a set of the kinds of puzzle.
type Kinds uint8

// The kinds.
const (
	Chances  Kinds = 1 << iota // a mate, or a win that the opponent has just allowed
	Mistakes                   // the game's move threw away a win or a level game
)

// Options say which puzzles are wanted. The mates are those of the run's own options.
type Options struct {
	Find       Kinds    // 0 is Chances
	Players    []string // if there are any, only their puzzles; in any letter case
	Swing, Gap float64  // in win chances: what a blunder throws away, and by how much each move of the solution is the best
	Plies      [2]int   // the first and last that may be a setup move
}

// A Plan is the Options of a run, with what its Miners have met. Goroutines may share it.
type Plan struct {
	Options
	metRecord, metGame atomic.Bool
	metPlayers         []atomic.Bool
	unsettled          atomic.Int64
}

// NewPlan returns the plan of a run.
func NewPlan(o Options) *Plan {
	o.Find = cmp.Or(o.Find, Chances)
	return &Plan{Options: o, metPlayers: make([]atomic.Bool, len(o.Players))}
}

// Reads returns the input's fields that mining looks at.
func (p *Plan) Reads() []string {
	return slices.Concat(service.Fields, []string{subject.EvalField})
}

// meets reports whether a name is among Players, and notes that it has played.
func (p *Plan) meets(name []byte) (isWanted bool) {
	for i, wanted := range p.Players {
		if bytes.EqualFold(name, subject.CleanName([]byte(wanted))) {
			p.metPlayers[i].Store(true)
			isWanted = true
		}
	}
	return isWanted
}

// Warnings says what may explain a poor yield so far.
func (p *Plan) Warnings() (warnings []string) {
	if p.metRecord.Load() && !p.metGame.Load() {
		warnings = append(warnings, "no record has a move, and a puzzle starts with one; for the mates of bare positions, use solve --mate N")
	}
	for i, name := range p.Players {
		if p.metGame.Load() && !p.metPlayers[i].Load() {
			warnings = append(warnings, fmt.Sprintf("--player: %q plays in none of the games", name))
		}
	}
	if count := p.unsettled.Load(); count > 0 {
		warnings = append(warnings, number.Counted(count, "position")+" ran out of --nodes, and gave no mate")
	}
	return warnings
}
