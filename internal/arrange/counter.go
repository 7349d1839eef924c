package arrange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A Counter has the groups of a Count.
type Counter struct {
	*Count
	by       *grouping
	measured []int          // places among the labels
	rater    *rater         // if there is a Performance
	columns  []solve.Column // those that are shown,
	shown    []int          // and their places among Names
	groups   *groups[total]

	isByOneColumn bool // and its labels come first, so that each of them names a group as it stands
}

type total struct {
	rows     int64
	measures []measured
	rated    *rated
}

func newCounter(a *Arranger) (c *Counter, err error) {
	c = &Counter{Count: a.count, by: a.newGrouping(a.count.By), groups: newGroups[total]()}
	c.isByOneColumn = slices.Equal(c.by.columns, []int{0}) && len(a.per) == 0
	var all []solve.Column
	for _, place := range c.by.columns {
		_, of := a.labelOf(a.labelled[place])
		if of == solve.List { // each item has a group
			of = solve.Text
		}
		all = append(all, solve.Column{Type: of})
	}
	all = append(all, solve.Column{Type: solve.Int})
	for _, m := range c.Measures {
		place, over := a.labelOf(m.Column)
		of, err := m.typeOver(over)
		if err != nil {
			return nil, err
		}
		c.measured, all = append(c.measured, place), append(all, solve.Column{Type: of, IsMean: m.isAverage()})
	}
	if c.Performance != nil {
		c.rater, err = newRater(a, c.Performance)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.Repeat([]solve.Column{{Type: solve.Float, IsMean: true}}, len(performanceColumns))...)
	}
	names := c.Names()
	for i, name := range names {
		if slices.Index(names, name) != i {
			return nil, fmt.Errorf("count would have the column %q twice", name)
		}
		all[i].Name = name
	}
	all[len(c.by.columns)].Chart.Title = countColumn
	return c, c.chooseColumns(all)
}

// chooseColumns takes all that the groups have.
func (c *Counter) chooseColumns(all []solve.Column) error {
	choices, names := c.Columns, c.Names()
	if choices == nil {
		choices = names
	}
	for _, choice := range choices {
		name, old := c.parse(choice)
		i := slices.Index(names, old)
		if i < 0 {
			return fmt.Errorf("count has the columns %s, and no %q%s", strings.Join(names, ", "), old, suggest.Hint(old, names))
		}
		if !slices.ContainsFunc(c.columns, func(other solve.Column) bool { return other.Name == name }) {
			c.shown, c.columns = append(c.shown, i), append(c.columns, all[i])
			c.columns[len(c.columns)-1].Name = name
		}
	}
	return nil
}

// add counts a row in all its groups. An empty list has no item, and so no group.
func (c *Counter) add(r *row) error {
	if c.rater != nil {
		c.by.labels.read(r.labels)
		c.rater.read(c.by.labels)
	}
	if c.isByOneColumn {
		return c.addEachLabel(r.labels)
	}
	return c.by.each(r, func(name []byte) error {
		for _, place := range c.by.columns {
			if len(c.by.labels[place]) == 0 {
				return nil
			}
		}
		return c.addTo(name)
	})
}

// addEachLabel is add under isByOneColumn.
func (c *Counter) addEachLabel(frames []byte) error {
	if len(c.measured) > 0 {
		c.by.labels.read(frames)
	}
	for frames[0] != 0 {
		_, rest := frame.Cut(frames)
		if err := c.addTo(frames[:len(frames)-len(rest)]); err != nil {
			return err
		}
		frames = rest
	}
	return nil
}

// addTo counts the row whose labels were last read.
func (c *Counter) addTo(name []byte) error {
	t, err := c.groups.named(name)
	if err != nil {
		return err
	}
	if t.rows == 0 {
		*t = c.newTotal()
	}
	t.rows++
	for i, place := range c.measured {
		if value := c.by.labels[place][0]; len(value) > 1 {
			t.measures[i].add(value, c.Measures[i].Kind)
		}
	}
	if c.rater != nil && c.rater.hasResult {
		t.rated.Add(c.rater.puzzle, c.rater.isRight)
	}
	return nil
}

func (c *Counter) newTotal() total {
	t := total{measures: make([]measured, len(c.measured))}
	if c.rater != nil {
		t.rated = new(rated)
	}
	return t
}

func (c *Counter) finalWarning() string {
	if c.rater == nil {
		return ""
	}
	return c.rater.warning()
}

// Groups returns how many have been counted.
func (c *Counter) Groups() int64 { return int64(len(c.groups.byName)) }

// Header returns the columns of Rows.
func (c *Counter) Header() []solve.Column { return c.columns }

// Rows yields the groups' rows in their order, each of which lasts until the next.
// Without columns to group by, there is one even of no records.
func (c *Counter) Rows(yield func(*solve.Row) bool) {
	if len(c.by.columns) == 0 && len(c.groups.byName) == 0 {
		c.groups.byName[""] = &group[total]{value: c.newTotal()}
	}
	keys, names := append(slices.Clone(c.sort), SortKey{countColumn, true}), c.Names()
	for _, name := range c.By {
		keys = append(keys, SortKey{Column: name})
	}
	type ranked struct{ order, name string }
	sorted := make([]ranked, 0, len(c.groups.byName))
	for name := range c.groups.byName {
		var order []byte
		cells := c.cellsOf(name)
		for _, key := range keys {
			cell := &cells[slices.Index(names, key.Column)]
			order = appendOrder(order, cell, cell.Type, key.Descending)
		}
		sorted = append(sorted, ranked{string(order), name})
	}
	slices.SortFunc(sorted, func(a, b ranked) int {
		return cmp.Or(strings.Compare(a.order, b.order), strings.Compare(a.name, b.name))
	})
	written, shown := map[string]int{}, make([]solve.Cell, len(c.shown))
	row := solve.RowOf(shown)
	for _, group := range sorted {
		var per []byte
		cells := c.cellsOf(group.name)
		for _, name := range c.per {
			cell := cells[slices.Index(names, name)]
			per = frame.Append(append(per, byte(cell.Type)), []byte(cell.String()))
		}
		if written[string(per)] == c.limit {
			continue
		}
		written[string(per)]++
		for i, place := range c.shown {
			shown[i] = cells[place]
		}
		if !yield(row) {
			return
		}
	}
}

func (c *Counter) cellsOf(name string) []solve.Cell {
	t := &c.groups.byName[name].value
	cells := append(Values([]byte(name)), solve.Cell{Type: solve.Int, Int: t.rows})
	for i, m := range c.Measures {
		cells = append(cells, t.measures[i].cell(m.Kind))
	}
	if t.rated != nil {
		cells = append(cells, t.rated.cells()...)
	}
	return cells
}
