package arrange

import "slices"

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
