package arrange

import (
	"errors"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/spill"
)

const (
	sortMemory = 256 << 20 // the most bytes that a sort of all rows keeps in memory
	mostBest   = 100_000   // up to this limit, a sort keeps only the best rows so far
)

func sortStep(o *Options) step {
	return step{
		flags: []Flag{{
			Name: "sort", Item: o.addSortKey, InShortHelp: "solve count",
			Usage: "sort by these `COLUMNS`, as a,-b with - for descending; " +
				"numbers go by their size, and it keeps 256 MiB in memory, and the rest in TMPDIR",
		}},
		isOn:        len(o.Sort) > 0,
		sortsBy:     o.Sort,
		holdsRows:   true,
		whyNoResume: "--sort, which holds its rows until the end",
		mayScout:    mayScoutLimit(o), // without the limit it would spare nothing
		start:       startSort,
	}
}

func (o *Options) addSortKey(name string) {
	column, descending := strings.CutPrefix(strings.TrimPrefix(name, "+"), "-")
	o.Sort = append(o.Sort, SortKey{Column: column, Descending: descending})
}

func startSort(a *Arranger) (s stage, _ error) {
	switch {
	case a.Sample > 0: // which passes its rows on sorted
	case a.Limit == NoLimit || a.Limit > mostBest:
		s = sortAll(a)
	default:
		s = keepBest(a, a.Limit, func(dst, order []byte, _ RowID) []byte { return append(dst, order...) })
	}
	isTopList := a.Limit != NoLimit && !a.judges
	s.skipsBad = isTopList && !a.keysShowErrors()
	return s, nil
}

// sortAll sorts on disk if need be. The rows that it passes on have only their text and labels.
func sortAll(a *Arranger) stage {
	sorter := spill.NewSorter(sortMemory)
	var value []byte
	take := func(r *row) (fate, error) {
		value = append(frame.Append(value[:0], r.labels), r.text...)
		return taken, sorter.Add(r.order, value)
	}
	finish := func(pass func(*row) error) error {
		r := new(row)
		err := sorter.Each(func(_, value []byte) error {
			r.labels, r.text = frame.Cut(value)
			r.chosen = nil
			return pass(r)
		})
		if t := &a.Totals; errors.Is(err, ErrLimitReached) {
			t.FilteredOut = t.Read - t.Written - t.Skipped - t.Duplicates
		}
		return err
	}
	return stage{take: take, finish: finish, close: sorter.Close, isBulky: true}
}
