package arrange

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
)

// Each step drops a row, holds it, or hands it to the next. It reports whether the row's text is to be written now.

// admit is the first.
func (a *Arranger) admit(r *row) (bool, error) {
	m, totals := r.mark, &a.Totals
	totals.Read++
	totals.Bad += m.flags.count(isBad)
	totals.CrossChecked += m.flags.count(isCrossChecked)
	totals.Disagreements += m.flags.count(isDisputed)
	switch {
	case m.flags&(isFiltered|isExcluded) != 0:
		totals.FilteredOut++
		totals.Excluded += m.flags.count(isExcluded)
		a.countVerdict(m)
	case m.flags&isSkipped != 0:
		totals.Skipped++
		a.countVerdict(m)
		if a.OnError == ErrorStop {
			return false, ErrStopped
		}
	case a.Dedupe && m.flags&isBad == 0 && !a.seen.Add(m.key):
		totals.Duplicates++
	case m.flags&hasNoPlace != 0:
		totals.FilteredOut++
	case a.Sample > 0:
		return false, a.offer(r)
	default:
		if a.Dedupe && a.OnNewKey != nil && m.flags&isBad == 0 {
			if err := a.OnNewKey(m.key); err != nil {
				return false, err
			}
		}
		return a.passSelected(r)
	}
	return false, nil
}

func (a *Arranger) offer(r *row) error {
	a.grouper.read(r.labels)
	lost, err := a.best.offer(*r, &a.grouper)
	a.Totals.FilteredOut += lost
	return err
}

func (a *Arranger) countVerdict(m *Mark) {
	if a.Totals.Verdicts != nil {
		a.Totals.Verdicts.Add(m.Judgement, a.claims)
	}
}

// passSelected counts the verdict of a row that has been selected. Those of a sample come sorted already.
func (a *Arranger) passSelected(r *row) (bool, error) {
	a.countVerdict(r.mark)
	switch {
	case r.mark.flags&isNoProblem != 0:
		a.Totals.FilteredOut++
		return false, nil
	case a.sorter != nil:
		a.value = append(frame.Append(a.value[:0], r.labels), r.text...)
		return false, a.sorter.Add(r.order, a.value)
	case a.best != nil && a.Sample == 0:
		return false, a.offer(r)
	}
	return a.limit(r)
}

// limit keeps a row if any of its groups still has room.
func (a *Arranger) limit(r *row) (admitted bool, err error) {
	if len(r.labels) == 0 && a.counter == nil {
		return true, a.countWritten()
	}
	if a.counter != nil && a.counter.isByOneColumn {
		return false, cmp.Or(a.counter.addEach(r.labels), a.countWritten())
	}
	g := &a.grouper
	g.read(r.labels)
	a.chosen = append(a.chosen[:0], r.chosen...)
	for i := 0; r.chosen == nil && i < g.combinations(a.per); i++ {
		a.chosen = append(a.chosen, i)
	}
	if a.taken != nil {
		a.chosen = slices.DeleteFunc(a.chosen, func(i int) bool {
			hasPlace, failure := a.taken.take(g.group(a.per, i))
			err = cmp.Or(err, failure)
			return !hasPlace
		})
	}
	switch {
	case err != nil:
	case len(a.chosen) == 0:
		a.Totals.FilteredOut++
	case a.counter != nil:
		err = cmp.Or(a.eachGroup(a.counter.by, a.counter.beyondPer, func(name []byte) error { return a.counter.add(name, g.labels) }), a.countWritten())
	case a.files != nil:
		err = cmp.Or(a.eachGroup(a.files, a.filesBeyondPer, func(name []byte) error { return a.file(name, r.text) }), a.countWritten())
	default:
		return true, a.countWritten()
	}
	return false, err
}

func (a *Arranger) file(name, text []byte) (err error) {
	if a.drawn != nil {
		_, err = a.drawn.take(name)
	}
	return cmp.Or(a.OnFileRow(name, text), err)
}

func (a *Arranger) countWritten() error {
	a.Totals.Written++
	if a.Totals.Written == int64(a.Limit) && a.taken == nil {
		return ErrLimitReached
	}
	return nil
}

// eachGroup visits, once each, the row's groups by some columns. Of a column in Per, only the labels of the chosen groups count.
func (a *Arranger) eachGroup(columns, beyondPer []int, visit func(name []byte) error) error {
	g := &a.grouper
	var met map[string]bool
	if len(a.chosen) > 1 {
		met = map[string]bool{}
	}
	for _, chosen := range a.chosen {
		g.pick(g.picked, a.per, chosen)
		for i := range g.combinations(beyondPer) {
			g.pick(g.picked, beyondPer, i)
			name := g.nameOf(columns)
			if met != nil && i == 0 {
				if met[string(name)] {
					break
				}
				met[string(name)] = true
			}
			if err := visit(name); err != nil {
				return err
			}
		}
	}
	return nil
}
