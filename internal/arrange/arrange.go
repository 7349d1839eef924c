// Package arrange owns selection, as the list of steps in steps.go, and the totals. Workers mark rows with what can be
// known of them alone, and one goroutine takes them through the steps in order.
package arrange

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An Arranger takes the rows of one run through the steps. Its Markers are for the workers, and its own methods for one goroutine.
type Arranger struct {
	*Options
	Totals  summary.Totals
	Choice  *Choice  // if set, other rows are dropped before anything is asked about them
	Counter *Counter // if set, its groups are written in place of the rows

	OnWarning, OnNote func(string)
	OnNewKey          func(seen.Key) error // if set, it gets each key that a checkpoint must hold
	// OnFileRow gets a row for each file that it goes to, under a name that the function Values turns into cells.
	OnFileRow func(name, text []byte) error

	keys     []solve.Column // those of sortKeys, and then those of labelled
	sortKeys []SortKey
	labelled []string
	per      []int // places among the labels
	judges   bool
	claims   []string

	marking
	holdsRows bool
	wantsNone bool
	stages    []stage
	takers    []stage // those that have a take
	unplaced  []stage // what a row that has no place meets instead

	seen  *seen.Set // the keys that a checkpoint holds
	drawn *quota    // the rows of each file that have a board

	row     row
	grouper grouper
}

// New starts the steps for the rows of a plan that has the Keys of the options. Even with an error, the Arranger has its Warnings.
// It needs Close.
func New(plan *solve.Plan, o *Options) (*Arranger, error) { return start(plan, o, plan.Judges()) }

func start(plan *solve.Plan, o *Options, judges bool) (*Arranger, error) {
	on := o.steps()
	a := &Arranger{
		Options: o, OnWarning: func(string) {}, OnNote: func(string) {},
		keys: plan.Keys(), sortKeys: on.sortKeys(), labelled: on.labelled(), judges: judges, claims: plan.Claims(),
	}
	a.per = a.placesOf(o.Per)
	for _, s := range on {
		started, err := s.start(a)
		if err != nil {
			return a, err
		}
		a.holdsRows = a.holdsRows || s.holdsRows
		a.wantsNone = a.wantsNone || s.mostRows != nil && *s.mostRows == 0
		a.stages = append(a.stages, started)
		if started.take != nil {
			a.takers = append(a.takers, started)
		}
	}
	placed := a.takers // from the first step on that gets only the rows that may have a place
	for len(placed) > 0 && placed[0].seesUnplaced {
		a.unplaced, placed = append(a.unplaced, placed[0]), placed[1:]
	}
	a.unplaced = append(a.unplaced, stage{take: func(*row) (fate, error) { return filteredOut, nil }})
	a.marking = markingFor(o, on, a.stages)
	a.dropsEarly = a.skipsBad && len(placed) > 0 && placed[0].room != nil
	return a, nil
}

// keysShowErrors reports whether rows are sorted or grouped by their errors. If not, a step that picks rows or puts them
// apart has no place for one without answers.
func (a *Arranger) keysShowErrors() bool {
	return slices.ContainsFunc(a.keys, func(c solve.Column) bool { return c.ShowsErrors })
}

// HoldsRows reports whether none is written before the last has been read.
func (a *Arranger) HoldsRows() bool { return a.holdsRows }

// WantsNoRows reports whether there is no need to read any record.
func (a *Arranger) WantsNoRows() bool { return a.wantsNone }

// Reorders reports whether rows may be written in another order than the input's.
func (a *Arranger) Reorders() bool { return len(a.sortKeys) > 0 }

// IsBulky reports whether a step keeps many bytes in memory.
func (a *Arranger) IsBulky() bool {
	return slices.ContainsFunc(a.stages, func(s stage) bool { return s.isBulky })
}

// Warnings returns those of the steps for before the run.
func (a *Arranger) Warnings() (warnings []string) {
	for _, s := range a.stages {
		if s.warning != "" {
			warnings = append(warnings, s.warning)
		}
	}
	return warnings
}

// FinalWarnings returns those of the steps for a run that has ended well.
func (a *Arranger) FinalWarnings() (warnings []string) {
	for _, s := range a.stages {
		if s.finalWarning != nil {
			warnings = append(warnings, s.finalWarning())
		}
	}
	return slices.DeleteFunc(warnings, func(warning string) bool { return warning == "" })
}

// Close removes what the steps have put on disk.
func (a *Arranger) Close() {
	for _, s := range a.stages {
		if s.close != nil {
			s.close()
		}
	}
}

// Resume goes on from the totals of an earlier run, and from its keys if it had any.
func (a *Arranger) Resume(totals summary.Totals, keys *seen.Set) {
	a.Totals, a.seen = totals, cmp.Or(keys, a.seen)
}
