package arrange

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A scout takes the first steps ahead of a run, as far as they need no answer from a slow source.
// The run then takes all its steps, and asks only about the rows that the scout has kept.

// MayScout reports whether a scout would spare a slow source some rows, should no key and no filter need its answer.
func (o *Options) MayScout() bool { return o.scouting(false, nil) != nil }

// Scouting returns the options of a scout for a plan that has o's Keys, or nil if a scout would spare nothing.
func (o *Options) Scouting(plan *solve.Plan) *Options {
	var slowKeys []string
	names := o.Keys()
	for i, key := range plan.Keys() {
		if key.Asks {
			slowKeys = append(slowKeys, names[i])
		}
	}
	return o.scouting(plan.FilterAsks(), slowKeys)
}

func (o *Options) scouting(isFilterSlow bool, slowKeys []string) *Options {
	isSlow := func(column string) bool { return slices.Contains(slowKeys, column) }
	mustWait := func(s step) bool {
		sortsBySlow := slices.ContainsFunc(s.sortsBy, func(key SortKey) bool { return isSlow(key.Column) })
		filtersBySlow := s.usesFilter && isFilterSlow
		needsAnswer := filtersBySlow || sortsBySlow || slices.ContainsFunc(s.groupsBy, isSlow)
		return s.isOn && (needsAnswer || !s.mayScout)
	}
	end := slices.IndexFunc(o.everyStep(), mustWait)
	early := *o
	if end >= 0 {
		early.definitions = o.definitions[:end]
	}
	if !early.steps().pickAmongRows() {
		return nil
	}
	return &early
}

// NewScout returns an Arranger that takes the early steps of a, and gives a its Choice. The plan has their Keys.
func (a *Arranger) NewScout(plan *solve.Plan, early *Options) (*Arranger, error) {
	scout, err := start(plan, early, false)
	scout.dropsEarly, scout.skipsBad = false, a.skipsBad
	a.Choice = new(Choice)
	a.Choice.changed.L = &a.Choice.mutex
	return scout, err
}
