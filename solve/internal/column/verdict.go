package column

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var verdictColumns = []*Column{
	Verdict,
	{
		Name: "ok_as", Type: cell.Text, For: subject.Any, Requires: option.Judging, Cost: Asking,
		Doc: "How much an ok says: proved, only_forced, engine_agrees or only_legal.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			switch r := a.Report(); {
			case r.Verdict != analysis.OK:
			case r.LegalOnly:
				c.SetWord(a, "only_legal")
			case r.EngineOnly:
				c.SetWord(a, "engine_agrees")
			case r.ForcedOnly:
				c.SetWord(a, "only_forced")
			default:
				c.SetWord(a, "proved")
			}
		},
	},
	{
		Name: "findings", Type: cell.List, For: subject.Any, Requires: option.Judging, Added: true, Cost: Asking,
		Chart: Chart{Title: "Findings", Place: 2},
		Doc:   "The codes of what was found, such as not_forced.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if r := a.Report(); r.Verdict != analysis.NoVerdict {
				c.SetWords(a, r.Findings)
			}
		},
	},
	{
		Name: "detail", Type: cell.Text, For: subject.Any, Requires: option.Judging, Added: true, Cost: Asking,
		Doc: "The evidence, in words.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if details := a.Report().Details; len(details) > 0 {
				c.SetAny(cell.Text, a.Keep(append(a.Text, strings.Join(details, "; ")...)))
			}
		},
	},
	{
		Name: "reply_answer", Type: cell.Text, For: subject.Any, Requires: option.Judging, AddedBy: option.AnswerPattern, Cost: Asking,
		LooksLikeInput: true,
		Doc:            "With verify: what was taken for the answer of a model's reply; null if nothing was.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			c.SetInput(a.Keep(append(a.Text, a.Report().ReplyAnswer...)))
		},
	},
	{
		Name: "points", Type: cell.Int, For: subject.Any, Requires: option.Judging, Cost: Asking,
		Doc: "With compare: what the engine's move earns, where a suite grades several moves.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if r := a.Report(); r.MaxPoints > 0 {
				c.SetInt(r.Points)
			}
		},
	},
	{
		Name: "max_points", Type: cell.Int, For: subject.Any, Requires: option.Judging, Cost: Asking,
		Doc: "What the best of those moves earns.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if r := a.Report(); r.MaxPoints > 0 {
				c.SetInt(r.MaxPoints)
			}
		},
	},
	{
		Name: "mate_seen", Type: cell.Text, For: subject.Any, Requires: option.Judging, Cost: Asking,
		Doc: "With compare, of a known mate: best if the engine claims just its length, found if another, else missed.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if seen := a.Report().MateSeen; seen != analysis.NoMate {
				c.SetWord(a, [...]string{analysis.MateAsked: "missed", analysis.MateFound: "found", analysis.MateBest: "best"}[seen])
			}
		},
	},
	{
		Name: "bad_lines", Type: cell.Int, For: subject.Any, Requires: option.Judging, Cost: Asking,
		Doc: "There, how many of its lines with a score of mate do not show that mate.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if r := a.Report(); r.MateSeen != analysis.NoMate {
				c.SetInt(r.BadLines)
			}
		},
	},
}

// Verdict is what a baseline is read for.
var Verdict = &Column{
	Name: "verdict", Type: cell.Text, For: subject.Any, Requires: option.Judging, Added: true, Cost: Asking,
	Chart: Chart{Title: "Verdicts", Place: 1},
	Doc:   "With verify or compare: ok, wrong or unknown; with verify also doubtful.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if verdict := a.Report().Verdict; verdict != analysis.NoVerdict {
			c.SetWord(a, verdict.String())
		}
	},
}
