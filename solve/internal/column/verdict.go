package column

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var verdictColumns = []*Column{
	Verdict,
	{
		Name: "ok_as", Type: Text, For: subject.Any, Requires: Judging, Cost: Asking,
		Doc: "How much an ok says: proved, only_forced or only_legal.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			switch r := a.Report(); {
			case r.Verdict != analysis.OK:
			case r.LegalOnly:
				c.setWord(a, "only_legal")
			case r.ForcedOnly:
				c.setWord(a, "only_forced")
			default:
				c.setWord(a, "proved")
			}
		},
	},
	{
		Name: "findings", Type: List, For: subject.Any, Requires: Judging, Added: true, Cost: Asking, Chart: Chart{Title: "Findings", Place: 2},
		Doc: "The codes of what was found, such as not_forced.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if r := a.Report(); r.Verdict != analysis.NoVerdict {
				c.setWords(a, r.Findings)
			}
		},
	},
	{
		Name: "detail", Type: Text, For: subject.Any, Requires: Judging, Added: true, Cost: Asking,
		Doc: "The evidence, in words.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if details := a.Report().Details; len(details) > 0 {
				c.setAny(Text, a.Keep(append(a.Text, strings.Join(details, "; ")...)))
			}
		},
	},
	{
		Name: "points", Type: Int, For: subject.Any, Requires: Judging, Cost: Asking,
		Doc: "With compare: what the engine's move earns, where a suite grades several moves.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if r := a.Report(); r.MaxPoints > 0 {
				c.setInt(r.Points)
			}
		},
	},
	{
		Name: "max_points", Type: Int, For: subject.Any, Requires: Judging, Cost: Asking,
		Doc: "What the best of those moves earns.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if r := a.Report(); r.MaxPoints > 0 {
				c.setInt(r.MaxPoints)
			}
		},
	},
	{
		Name: "mate_seen", Type: Text, For: subject.Any, Requires: Judging, Cost: Asking,
		Doc: "With compare, of a known mate: best if the engine claims just its length, found if another, else missed.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if seen := a.Report().MateSeen; seen != analysis.NoMate {
				c.setWord(a, [...]string{analysis.MateAsked: "missed", analysis.MateFound: "found", analysis.MateBest: "best"}[seen])
			}
		},
	},
	{
		Name: "bad_lines", Type: Int, For: subject.Any, Requires: Judging, Cost: Asking,
		Doc: "There, how many of its lines with a score of mate do not show that mate.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if r := a.Report(); r.MateSeen != analysis.NoMate {
				c.setInt(r.BadLines)
			}
		},
	},
}

// Verdict is what a baseline is read for.
var Verdict = &Column{
	Name: "verdict", Type: Text, For: subject.Any, Requires: Judging, Added: true, Cost: Asking, Chart: Chart{Title: "Verdicts", Place: 1},
	Doc: "With verify or compare: ok, wrong or unknown; with verify also doubtful.",
	Fill: func(a *analysis.Analysis, c *Cell) {
		if verdict := a.Report().Verdict; verdict != analysis.NoVerdict {
			c.setWord(a, verdict.String())
		}
	},
}
