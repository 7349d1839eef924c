package summary

import (
	"encoding/json"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

// Changes count how rows differ from a baseline.
type Changes struct {
	Broke      int64 `json:"broke"`
	Fixed      int64 `json:"fixed"`
	StillWrong int64 `json:"still_wrong"`

	// Only the rows that are ok or wrong in both runs are evidence of a difference.
	Paired      int64 `json:"paired"`
	PairedBroke int64 `json:"paired_broke"`
	PairedFixed int64 `json:"paired_fixed"`
	Unpaired    int64 `json:"unpaired"`
	// OnlyProblems says that the baseline lacks rows and has none that is ok. Its pairs could then be fixed, but never break.
	OnlyProblems bool `json:"only_problems,omitempty"`
}

// significance is the p-value below which two runs are said to differ.
const significance = 0.05

func (c *Changes) add(j solve.Judgement) {
	broke, fixed := oneIf(j.Change == solve.Broke), oneIf(j.Change == solve.Fixed)
	c.Broke, c.Fixed, c.StillWrong = c.Broke+broke, c.Fixed+fixed, c.StillWrong+oneIf(j.Change == solve.StillWrong)
	if j.Pairing == solve.Paired {
		c.Paired, c.PairedBroke, c.PairedFixed = c.Paired+1, c.PairedBroke+broke, c.PairedFixed+fixed
	} else {
		c.Unpaired++
	}
	c.OnlyProblems = c.OnlyProblems || j.Pairing == solve.MaybeOmitted
}

// MarshalJSON adds p_value, which is null under OnlyProblems.
func (c Changes) MarshalJSON() ([]byte, error) {
	type counted Changes
	var p *float64
	if !c.OnlyProblems {
		p = new(number.McNemar(c.PairedBroke, c.PairedFixed))
	}
	return json.Marshal(struct {
		counted
		PValue *float64 `json:"p_value"`
	}{counted(c), p})
}

func (c *Changes) phrases() []string {
	counts := fmt.Sprintf("%s broke, %s fixed, %s still wrong", number.Grouped(c.Broke), number.Grouped(c.Fixed), number.Grouped(c.StillWrong))
	return []string{counts, c.conclusion()}
}

// conclusion says whether the runs really differ.
func (c *Changes) conclusion() string {
	switch {
	case c.OnlyProblems:
		return "cannot tell whether the runs differ, as the baseline lacks some rows and has none that is ok, as after --problems-only"
	case c.Paired == 0:
		return "cannot tell whether the runs differ, as no row is ok or wrong in both"
	}
	p := number.McNemar(c.PairedBroke, c.PairedFixed)
	finding, figure := "no clear difference from", fmt.Sprintf("p = %.3g", p)
	if p < significance && c.PairedFixed > c.PairedBroke {
		finding = "really better than"
	} else if p < significance {
		finding = "really worse than"
	}
	if p < 0.001 {
		figure = "p < 0.001"
	}
	conclusion := fmt.Sprintf("%s the baseline (%s)", finding, figure)
	if c.Unpaired > 0 {
		conclusion += fmt.Sprintf(", going by the %s with ok or wrong in both runs, of which %s broke and %s fixed",
			number.Counted(c.Paired, "row"), number.Grouped(c.PairedBroke), number.Grouped(c.PairedFixed))
	}
	return conclusion
}
