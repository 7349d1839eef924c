package arrange

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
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

// A Measure is the mean, min or max of a column of numbers. It leaves nulls out.
type Measure struct{ Kind, Column string }

// CountColumn is the name of a group's size.
const CountColumn = "count"

// Names returns those of the groups' columns.
func (c *Count) Names() []string {
	names := append(slices.Clone(c.By), CountColumn)
	for _, m := range c.Measures {
		names = append(names, m.Kind+"_"+m.Column)
	}
	return names
}

type counter struct {
	*Count
	by, beyondPer, measured []int // places among the labels
	columns                 []solve.Column
	shown                   []int // of those
	groups                  *groups[total]

	isByOneColumn bool // and its labels come first, so that each of them names a group as it stands
	labels        labels
}

type total struct {
	rows     int64
	measures []measured
}

type measured struct {
	count   int64
	sum     float64
	extreme [9]byte // a label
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
		of := labelled[place].Type
		if of != solve.Int && of != solve.Float && of != solve.Bool {
			return nil, fmt.Errorf("--%s takes numbers, and %s is %s; make them with --let 'n=float(%s)'", m.Kind, m.Column, of, m.Column)
		} else if m.Kind == "mean" {
			of = solve.Float
		}
		c.measured, types = append(c.measured, place), append(types, of)
	}
	names := c.Names()
	for i, name := range names {
		if slices.Index(names, name) != i {
			return nil, fmt.Errorf("count would have the column %q twice", name)
		}
		c.columns = append(c.columns, solve.Column{Name: name, Type: types[i]})
	}
	c.columns[len(c.by)].Chart.Title = CountColumn
	return c, c.chooseColumns(names)
}

func (c *counter) chooseColumns(names []string) error {
	choices := c.Columns
	if choices == nil {
		choices = names
	}
	for _, choice := range choices {
		name, old, renames := strings.Cut(choice, "=")
		if !renames || slices.Contains(names, choice) {
			name, old = choice, choice
		}
		i := max(slices.Index(names, name), slices.Index(names, old)) // a new name may have been used in --by
		if i < 0 {
			return fmt.Errorf("count has the columns %s, and no %q%s", strings.Join(names, ", "), old, suggest.Hint(old, names))
		}
		c.columns[i].Name = name
		if !slices.Contains(c.shown, i) {
			c.shown = append(c.shown, i)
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

func (m *measured) add(value label, kind string) {
	m.count, m.sum = m.count+1, m.sum+value.number()
	if kind == "mean" {
		return
	}
	now, before := value.cell(), label(m.extreme[:]).cell()
	var first, second [10]byte
	if m.count == 1 || bytes.Compare(appendOrder(first[:0], &now, kind == "max"), appendOrder(second[:0], &before, kind == "max")) < 0 {
		copy(m.extreme[:], value)
	}
}

func (m *measured) cell(kind string) solve.Cell {
	switch mean := m.sum / float64(m.count); {
	case kind != "mean":
		return label(m.extreme[:]).cell()
	case math.IsNaN(mean) || math.IsInf(mean, 0):
		return solve.Cell{}
	default:
		return solve.FloatCell(mean)
	}
}

// Groups returns how many have been counted.
func (a *Arranger) Groups() int64 { return int64(len(a.counter.groups.byName)) }

// CountColumns returns the columns of Counts.
func (a *Arranger) CountColumns() []solve.Column { return pickEach(a.counter.columns, a.counter.shown) }

func pickEach[T solve.Column | solve.Cell](all []T, places []int) (picked []T) {
	for _, i := range places {
		picked = append(picked, all[i])
	}
	return picked
}

// Counts yields the groups' rows in their order. Without columns to group by, there is one even of no records.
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
			order = appendOrder(order, &cells[slices.Index(names, key.Column)], key.Descending)
		}
		sorted = append(sorted, ranked{string(order), name})
	}
	slices.SortFunc(sorted, func(a, b ranked) int {
		return cmp.Or(strings.Compare(a.order, b.order), strings.Compare(a.name, b.name))
	})
	taken := map[string]int{}
	for _, group := range sorted {
		var per []byte
		cells := c.cellsOf(group.name)
		for _, name := range c.Per {
			per = appendOrder(per, &cells[slices.Index(names, name)], false)
		}
		if taken[string(per)] == c.Limit {
			continue
		}
		taken[string(per)]++
		if !yield(solve.RowOf(pickEach(cells, c.shown))) {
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
