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

// Count asks for one row a group, in place of the rows themselves.
type Count struct {
	By       []string
	Measures []Measure
	// The rest applies to the groups. Ties and the default are the largest first, and then by value.
	Sort    []SortKey
	Limit   int      // negative for none
	Per     []string // some of By, for each value of which Limit counts
	Columns []string // each as NAME or NEW=OLD; nil is all
}

// CountColumn is the name of a group's size.
const CountColumn = "count"

// Names returns those of the groups' columns.
func (c *Count) Names() []string {
	names := append(slices.Clone(c.By), CountColumn)
	for _, m := range c.Measures {
		names = append(names, m.name())
	}
	return names
}

// IsTotal reports whether a name is that of the groups' size or of a measure.
func (c *Count) IsTotal(name string) bool { return slices.Contains(c.Names()[len(c.By):], name) }

// parse returns the heading of one of Columns, and which of Names it shows. By may have a column under its old name or its new one.
func (c *Count) parse(choice string) (heading, name string) {
	heading, name, renames := strings.Cut(choice, "=")
	heading, name = strings.TrimSpace(heading), strings.TrimSpace(name)
	switch {
	case !renames || slices.Contains(c.Names(), choice):
		return choice, choice
	case slices.Contains(c.By, heading) && !c.IsTotal(name):
		return heading, heading
	}
	return heading, name
}

// Resolve returns which of Names an old or a new name stands for, or "".
func (c *Count) Resolve(name string) string {
	for _, choice := range c.Columns {
		if heading, shown := c.parse(choice); heading == name {
			return shown
		}
	}
	if slices.Contains(c.Names(), name) {
		return name
	}
	for _, choice := range c.Columns {
		if heading, old, _ := strings.Cut(choice, "="); old == name && slices.Contains(c.By, heading) {
			return heading
		}
	}
	return ""
}

type counter struct {
	*Count
	by, beyondPer, measured []int          // places among the labels
	columns                 []solve.Column // those that are shown,
	shown                   []int          // and their places among Names
	groups                  *groups[total]

	isByOneColumn bool // and its labels come first, so that each of them names a group as it stands
	labels        labels
}

type total struct {
	rows     int64
	measures []measured
}

// newCounter takes the columns that have labels.
func newCounter(o *Options, labelled []solve.Column) (*counter, error) {
	c := &counter{Count: o.Count, by: o.placesOf(o.Count.By), groups: newGroups[total]()}
	c.beyondPer = slices.DeleteFunc(slices.Clone(c.by), func(place int) bool { return slices.Contains(o.placesOf(o.Per), place) })
	c.isByOneColumn = len(c.by) == 1 && c.by[0] == 0 && len(o.Per) == 0
	var types []solve.Type
	for _, place := range c.by {
		types = append(types, labelled[place].Type)
		if labelled[place].Type == solve.List {
			types[len(types)-1] = solve.Text
		}
	}
	types = append(types, solve.Int)
	for _, m := range c.Measures {
		place := o.placesOf([]string{m.Column})[0]
		of, err := m.typeOver(labelled[place].Type)
		if err != nil {
			return nil, err
		}
		c.measured, types = append(c.measured, place), append(types, of)
	}
	var all []solve.Column
	names := c.Names()
	for i, name := range names {
		if slices.Index(names, name) != i {
			return nil, fmt.Errorf("count would have the column %q twice", name)
		}
		all = append(all, solve.Column{Name: name, Type: types[i], IsMean: i > len(c.By) && c.Measures[i-len(c.By)-1].isAverage()})
	}
	all[len(c.by)].Chart.Title = CountColumn
	return c, c.chooseColumns(all)
}

// chooseColumns takes all that the groups have.
func (c *counter) chooseColumns(all []solve.Column) error {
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

// add counts a row in one of its groups. An empty list has no item, and so no group.
func (c *counter) add(name []byte, ls labels) error {
	for _, place := range c.by {
		if len(ls[place]) == 0 {
			return nil
		}
	}
	return c.addTo(name, ls)
}

// addEach counts a row in all its groups, under isByOneColumn.
func (c *counter) addEach(frames []byte) error {
	if len(c.measured) > 0 {
		c.labels.read(frames)
	}
	for frames[0] != 0 {
		_, rest := frame.Cut(frames)
		if err := c.addTo(frames[:len(frames)-len(rest)], c.labels); err != nil {
			return err
		}
		frames = rest
	}
	return nil
}

func (c *counter) addTo(name []byte, ls labels) error {
	t, err := c.groups.named(name)
	if err != nil {
		return err
	}
	if t.rows == 0 {
		t.measures = make([]measured, len(c.measured))
	}
	t.rows++
	for i, place := range c.measured {
		if value := ls[place][0]; len(value) > 1 {
			t.measures[i].add(value, c.Measures[i].Kind)
		}
	}
	return nil
}

// Groups returns how many have been counted.
func (a *Arranger) Groups() int64 { return int64(len(a.counter.groups.byName)) }

// CountColumns returns the columns of Counts.
func (a *Arranger) CountColumns() []solve.Column { return a.counter.columns }

// Counts yields the groups' rows in their order, each of which lasts until the next. Without columns to group by, there is one even of no records.
func (a *Arranger) Counts(yield func(*solve.Row) bool) {
	c := a.counter
	if len(c.by) == 0 && len(c.groups.byName) == 0 {
		c.groups.byName[""] = &group[total]{value: total{measures: make([]measured, len(c.measured))}}
	}
	keys, names := append(slices.Clone(c.Sort), SortKey{CountColumn, true}), c.Names()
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
	taken, shown := map[string]int{}, make([]solve.Cell, len(c.shown))
	row := solve.RowOf(shown)
	for _, group := range sorted {
		var per []byte
		cells := c.cellsOf(group.name)
		for _, name := range c.Per {
			cell := cells[slices.Index(names, name)]
			per = frame.Append(append(per, byte(cell.Type)), []byte(cell.String()))
		}
		if taken[string(per)] == c.Limit {
			continue
		}
		taken[string(per)]++
		for i, place := range c.shown {
			shown[i] = cells[place]
		}
		if !yield(row) {
			return
		}
	}
}

func (c *counter) cellsOf(name string) []solve.Cell {
	t := &c.groups.byName[name].value
	cells := append(Values([]byte(name)), solve.Cell{Type: solve.Int, Int: t.rows})
	for i, m := range c.Measures {
		cells = append(cells, t.measures[i].cell(m.Kind))
	}
	return cells
}
