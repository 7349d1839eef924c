package arrange

import (
	"cmp"
	"errors"
)

// ErrLimitReached says that no more rows are wanted, which is no failure.
var ErrLimitReached = errors.New("the limit is reached")

// limitStep counts the rows that are written, so no step after it may drop one.
func limitStep(o *Options) step {
	return step{
		flags: []Flag{
			{Name: "limit", Number: &o.Limit, Default: NoLimit, InShortHelp: "solve show verify mine count compare", Usage: "stop after `N` rows"},
			{Name: "per", Item: appendTo(&o.Per), Usage: "count --sample and --limit within each group of these `COLUMNS`"},
		},
		isOn:        o.Limit != NoLimit,
		dropsNoRows: len(o.Per) == 0,
		mostRows:    &o.Limit,
		picksAmong:  "--limit",
		mayScout:    mayScoutLimit(o),
		start:       startLimit,
	}
}

func mayScoutLimit(o *Options) bool {
	// The run samples again what the scout has left, and could then put a row into a group that had passed it over.
	samplesGroups := o.Sample > 0 && len(o.Per) > 0
	return o.Limit > 0 && !samplesGroups
}

func startLimit(a *Arranger) (stage, error) {
	if len(a.per) > 0 {
		return limitEachGroup(a), nil
	}
	take := func(*row) (fate, error) {
		if isLast := a.Totals.Written+1 == int64(a.Limit); isLast {
			return passedOn, ErrLimitReached
		}
		return passedOn, nil
	}
	return stage{take: take}, nil
}

// limitEachGroup keeps a row if any of the groups that have chosen it still has room.
func limitEachGroup(a *Arranger) stage {
	places, g := newQuota(a.Limit, a.per), new(grouper)
	var every, chosen []int
	take := func(r *row) (_ fate, err error) {
		g.read(r.labels)
		if r.chosen == nil {
			every = every[:0]
			for i := range g.combinations(a.per) {
				every = append(every, i)
			}
			r.chosen = every
		}
		chosen = chosen[:0]
		for _, i := range r.chosen {
			hasPlace, failure := places.take(g.group(a.per, i))
			err = cmp.Or(err, failure)
			if hasPlace {
				chosen = append(chosen, i)
			}
		}
		r.chosen = chosen
		switch {
		case err != nil:
			return taken, err
		case len(chosen) == 0:
			return filteredOut, nil
		}
		return passedOn, nil
	}
	return stage{take: take, room: places}
}
