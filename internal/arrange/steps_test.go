package arrange

import (
	"slices"
	"testing"

	"github.com/puzzlemill/puzzlemill/internal/base/testkit"
	"github.com/puzzlemill/puzzlemill/solve"
)

// dropFirst is a step as the manual shows one. Here it is tried at several places in the list.
type dropFirst struct{ rows int }

func (s *dropFirst) step(*Options) step {
	return step{
		flags:       []Flag{{Name: "skip", Number: &s.rows, Usage: "drop the first `N` rows"}},
		isOn:        s.rows > 0,
		whyNoResume: "--skip, whose count no checkpoint holds",
		start:       s.start,
	}
}

func (s *dropFirst) start(*Arranger) (stage, error) {
	met := 0
	take := func(*row) (fate, error) {
		met++
		if met <= s.rows {
			return filteredOut, nil
		}
		return passedOn, nil
	}
	return stage{take: take}, nil
}

func TestANewStepWorksAtAnyPlaceBeforeTheSort(t *testing.T) {
	placeOf := func(flag string) int {
		return slices.IndexFunc(new(Options).everyStep(), func(s step) bool { return len(s.flags) > 0 && s.flags[0].Name == flag })
	}
	beforeDedupe, beforeSort := placeOf("dedupe"), placeOf("sort")
	for _, c := range []struct {
		place       int
		flags, want string
		mayScout    bool
	}{
		{beforeDedupe, "dedupe", "3 4 5 6 7", false},
		{beforeSort, "dedupe", "4 5 6 7", true},
		{beforeSort, "sort=record limit=2", "3 5", false}, // the workers may not drop what it has yet to count
		{beforeSort, "sort=distance", "3 7 6 5 4", false},
		{beforeSort, "sample=9 limit=1", "3", true},
	} {
		o, skip := optionsOf(t, c.flags), new(dropFirst)
		o.definitions = slices.Insert(o.definitions, c.place, skip.step)
		flags := o.Flags()
		testkit.Must(t, set(flags[slices.IndexFunc(flags, func(f Flag) bool { return f.Name == "skip" })], "2"))
		r := newTrial(t, o, solve.Options{})
		got, _ := r.run(pairs, 1)
		s := r.Totals
		if got != c.want || s.Read != s.Written+s.FilteredOut+s.Duplicates+s.Skipped {
			t.Errorf("%q: got %q and %+v", c.flags, got, s)
		}
		if o.ObstacleToResume("") == "" || o.MostRows() != NoLimit || o.MayScout() != c.mayScout {
			t.Errorf("%q: the obstacle is %q, the most rows %d, a scout %t", c.flags, o.ObstacleToResume(""), o.MostRows(), o.MayScout())
		}
	}
}
