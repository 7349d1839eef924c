package arrange

import (
	"github.com/puzzlemill/puzzlemill/internal/summary"
	"github.com/puzzlemill/puzzlemill/solve"
)

// verdictStep counts the verdicts, if the plan gives any, of the rows that have come this far. It then applies ProblemsOnly.
func verdictStep(o *Options) step {
	return step{
		isOn:        true,
		dropsNoRows: !o.ProblemsOnly,
		mayScout:    !o.ProblemsOnly,
		start:       startVerdicts,
	}
}

func startVerdicts(a *Arranger) (s stage, _ error) {
	if !a.judges {
		return s, nil
	}
	a.Totals.Verdicts = new(summary.Verdicts)
	if a.HasBaseline {
		a.Totals.Verdicts.Baseline = new(summary.Changes)
	}
	if a.ProblemsOnly {
		s.dropsVerdict = func(v solve.Verdict) bool { return v == solve.OK }
	}
	s.take = func(r *row) (fate, error) {
		a.countVerdict(r.mark)
		if r.mark.flags&hasDroppedVerdict != 0 {
			return filteredOut, nil
		}
		return passedOn, nil
	}
	return s, nil
}

func (a *Arranger) countVerdict(m *Mark) {
	if a.Totals.Verdicts != nil {
		a.Totals.Verdicts.Add(m.Judgement, a.claims)
	}
}
