package arrange

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A grouper names the groups of one row after another, for one goroutine.
type grouper struct {
	labels
	picked []label
	name   []byte
}

func (g *grouper) read(frames []byte) {
	g.labels.read(frames)
	g.picked = slices.Grow(g.picked[:0], len(g.labels))[:len(g.labels)]
}

// group returns the name of the row's i-th group by some columns. It lasts until the next call.
func (g *grouper) group(columns []int, i int) []byte {
	g.pick(g.picked, columns, i)
	return g.nameOf(columns)
}

// nameOf joins the labels that were last picked, as frames.
func (g *grouper) nameOf(columns []int) []byte {
	g.name = g.name[:0]
	for _, column := range columns {
		g.name = frame.Append(g.name, g.picked[column])
	}
	return g.name
}

// Values returns the cells that the name of a group or file stands for.
func Values(name []byte) (cells []solve.Cell) {
	for len(name) > 0 {
		var content []byte
		content, name = frame.Cut(name)
		cells = append(cells, label(content).cell())
	}
	return cells
}

// A grouping puts rows into groups by some columns. Of a column in Per, only the labels of the groups that have chosen a row count.
type grouping struct {
	grouper
	columns, per, beyondPer []int // places among the labels
}

func (a *Arranger) newGrouping(columns []string) *grouping {
	g := &grouping{columns: a.placesOf(columns), per: a.per}
	g.beyondPer = slices.DeleteFunc(slices.Clone(g.columns), func(place int) bool { return slices.Contains(g.per, place) })
	return g
}

// placesOf returns where some columns stand among those that have labels, each once.
func (a *Arranger) placesOf(columns []string) (places []int) {
	for _, name := range columns {
		if place := slices.Index(a.labelled, name); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// labelOf returns where a column stands among those that have labels, and its type.
func (a *Arranger) labelOf(name string) (place int, of solve.Type) {
	place = slices.Index(a.labelled, name)
	return place, a.keys[len(a.sortKeys)+place].Type
}

// each visits a row's groups, once each.
func (g *grouping) each(r *row, visit func(name []byte) error) error {
	g.read(r.labels)
	chosenBy := r.chosen
	if chosenBy == nil { // without Per, all rows are in one group
		chosenBy = []int{0}
	}
	var met map[string]bool
	if len(chosenBy) > 1 {
		met = map[string]bool{}
	}
	for _, chosen := range chosenBy {
		g.pick(g.picked, g.per, chosen)
		for i := range g.combinations(g.beyondPer) {
			g.pick(g.picked, g.beyondPer, i)
			name := g.nameOf(g.columns)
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
