package arrange

import "github.com/puzzlemill/puzzlemill/internal/base/seen"

type dedupe struct{ isOn bool }

func (d *dedupe) step(*Options) step {
	return step{
		flags:      []Flag{{Name: "dedupe", Switch: &d.isOn, InShortHelp: "mine", Usage: "keep only the first row of each position or game"}},
		isOn:       d.isOn,
		needsKey:   true,
		picksAmong: "--dedupe",
		mayScout:   true,
		start:      startDedupe,
	}
}

func startDedupe(a *Arranger) (stage, error) {
	a.seen = new(seen.Set)
	take := func(r *row) (fate, error) {
		switch {
		case r.mark.flags&isBad != 0: // it has no key
		case !a.seen.Add(r.mark.key):
			a.Totals.Duplicates++
			return taken, nil
		case a.OnNewKey != nil:
			if err := a.OnNewKey(r.mark.key); err != nil {
				return taken, err
			}
		}
		return passedOn, nil
	}
	return stage{take: take, seesUnplaced: true}, nil
}
