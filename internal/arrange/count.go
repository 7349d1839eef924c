package arrange

import (
	"fmt"
	"slices"
	"strings"
)

// countStep counts rows in Arranger.Counter, and passes none on.
func countStep(o *Options) step {
	if o.count == nil {
		return step{}
	}
	columns := slices.Clone(o.count.By)
	for _, m := range o.count.Measures {
		columns = append(columns, m.Column)
	}
	if p := o.count.Performance; p != nil {
		columns = append(columns, p.Verdict, p.Rating)
	}
	return step{
		isOn:        true,
		groupsBy:    columns,
		holdsRows:   true,
		whyNoResume: "count, which holds its groups until the end",
		start:       startCount,
	}
}

func startCount(a *Arranger) (_ stage, err error) {
	a.Counter, err = newCounter(a)
	take := func(r *row) (fate, error) {
		a.Totals.Written++
		return taken, a.Counter.add(r)
	}
	return stage{take: take, skipsBad: !a.keysShowErrors(), finalWarning: a.Counter.finalWarning}, err
}

// CountBy has the rows counted and not written. It gives Sort, and with it Limit and Per, to the groups if they name
// only their columns, and returns a warning, or "", for what is then of little use.
func (o *Options) CountBy(c *Count) (warning string) {
	o.count, c.limit = c, NoLimit
	var sort []SortKey
	sortsGroups := len(o.Sort) > 0
	for _, key := range o.Sort {
		name := c.resolve(key.Column)
		sort = append(sort, SortKey{Column: name, Descending: key.Descending})
		sortsGroups = sortsGroups && slices.Contains(c.Names(), name)
	}
	var per []string
	isPerAmongBy := true
	for _, name := range o.Per {
		per = append(per, c.resolve(name))
		isPerAmongBy = isPerAmongBy && slices.Contains(c.By, c.resolve(name))
	}
	if sortsGroups {
		c.sort, o.Sort = sort, nil
		switch {
		case len(per) == 0 || o.Sample > 0:
			c.limit, o.Limit = o.Limit, NoLimit
		case o.Limit != NoLimit && isPerAmongBy:
			c.limit, o.Limit = o.Limit, NoLimit
			c.per, o.Per = per, nil
		}
	}
	switch {
	case o.Limit != NoLimit && len(o.Sort)+len(o.Per) == 0:
		return fmt.Sprintf("--limit counts only the first %d rows; for the largest groups, add --sort=-count", o.Limit)
	case o.Limit == NoLimit && len(o.Sort) > 0:
		return "--sort changes nothing, as it names other columns than the counts' own: " + strings.Join(c.Names(), ", ")
	}
	return ""
}

// Count asks for one row a group, in place of the rows themselves.
type Count struct {
	By          []string
	Measures    []Measure
	Performance *Performance // or nil
	Columns     []string     // those to show, each as NAME or NEW=OLD; nil is all

	// These apply to the groups. Ties and the default are the largest first, and then by value.
	sort  []SortKey
	limit int
	per   []string // some of By, for each value of which limit counts
}

// countColumn is the name of a group's size.
const countColumn = "count"

// Names returns those of the groups' columns.
func (c *Count) Names() []string {
	names := append(slices.Clone(c.By), countColumn)
	for _, m := range c.Measures {
		names = append(names, m.name())
	}
	if c.Performance != nil {
		names = append(names, performanceColumns...)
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

// resolve returns which of Names an old or a new name stands for, or "".
func (c *Count) resolve(name string) string {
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
