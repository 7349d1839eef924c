package draw

import (
	"html/template"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// Verdicts count the records that a run has checked.
type Verdicts struct{ OK, Wrong, Doubtful, Unknown, Bad int64 }

// Checked returns their sum.
func (v Verdicts) Checked() int64 { return v.OK + v.Wrong + v.Doubtful + v.Unknown + v.Bad }

// String names the counts, but for the rarer kinds that no record has.
func (v Verdicts) String() string {
	parts := []string{number.Grouped(v.OK) + " ok", number.Grouped(v.Wrong) + " wrong"}
	for i, count := range []int64{v.Doubtful, v.Unknown, v.Bad} {
		if count > 0 {
			parts = append(parts, number.Grouped(count)+[]string{" doubtful", " unknown", " bad"}[i])
		}
	}
	return strings.Join(parts, ", ")
}

// An Audit is what a page of verdicts leads with.
type Audit struct {
	Verdicts Verdicts
	Faults   []template.HTML // each from Card
}

// AddFault keeps a copy of what Card has returned.
func (a *Audit) AddFault(card []byte) { a.Faults = append(a.Faults, template.HTML(card)) }
