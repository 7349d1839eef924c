package column

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var splitColumns = []*Column{{
	Name: "split", Type: cell.Text, For: subject.Good, Requires: option.Split, Added: true,
	Doc: "With --split: the part that the position belongs to.",
	Values: func(o *analysis.Options) (names []string) {
		for _, share := range o.Split {
			names = append(names, share.Name)
		}
		return names
	},
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		key := a.RecordKey
		if !a.Options.SplitByRecord || a.Kind != subject.Ply && a.Game == nil {
			key = a.StableKey()
		}
		c.SetAny(cell.Text, a.Keep(append(a.Text, shareAt(a.Options.Split, float64(key[0])/(1<<32))...)))
	},
}}

// shareAt returns the name of the share that holds a point from 0 to 1.
func shareAt(shares []analysis.Share, point float64) string {
	var total float64
	for _, share := range shares {
		total += share.Weight
	}
	i := 0
	for reached := shares[0].Weight; i < len(shares)-1 && point >= reached/total; reached += shares[i].Weight {
		i++
	}
	return shares[i].Name
}
