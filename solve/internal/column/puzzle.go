package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/grade"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var setupFEN = &Column{
	Name: "setup_fen", Type: cell.Text, For: subject.Puzzles, Reads: subject.SetupFields,
	Doc: "The position before the opponent's setup move, if there is one.",
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		if before, _ := a.Setup(); before != nil {
			c.SetPlain(cell.Text, a.Keep(before.AppendFEN(a.Text)))
		}
	},
}

var solutionUCI = &Column{
	Name: "solution_uci", Type: cell.List, For: subject.Puzzles, HoldsLine: true,
	Doc:   "The line in UCI, without the setup move.",
	Grade: grade.Solution,
	Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetMoves(a, a.Line()) },
}

var puzzleColumns = []*Column{
	setupFEN,
	{
		Name: "setup_move", Type: cell.Text, For: subject.Puzzles, LooksLikeInput: true, OnlyBeside: setupFEN,
		Doc: "That move, in UCI.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if before, m := a.Setup(); before != nil {
				c.SetMove(a, m)
			}
		},
	},
	solutionUCI,
	{
		Name: "solution_san", Type: cell.List, For: subject.Puzzles, HoldsLine: true, Cost: Listing,
		Doc:   "The line in SAN, without the setup move.",
		Grade: grade.Solution,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetPlain(cell.List, a.LineSAN()) },
	},
	{
		Name: "solution_text", Type: cell.Text, For: subject.Puzzles, Cost: Listing,
		Doc:   "The line with move numbers, as 24... Qxh2+ 25. Kxh2.",
		Grade: grade.Solution,
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if len(a.LineSAN()) > 0 {
				c.SetPlain(cell.Text, a.Keep(a.AppendNumberedLine(a.Text)))
			}
		},
	},
	asPGN,
	{
		Name: "final_fen", Type: cell.Text, For: subject.Puzzles,
		Doc:   "The position in which the line ends.",
		Grade: grade.FinalFEN,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetPlain(cell.Text, a.Keep(a.Final.AppendFEN(a.Text))) },
	},
	{
		Name: "final_status", Type: cell.Text, For: subject.Puzzles,
		Doc:   "The status of that position.",
		Grade: grade.FinalStatus,
		Fill:  func(a *analysis.Analysis, c *cell.Cell) { c.SetStatus(a.FinalStatus()) },
	},
	Rating,
	{
		Name: "estimated_rating", Type: cell.Int, For: subject.Puzzles, Cost: Listing,
		Doc: "Our estimate of the puzzle's Lichess rating, from its position and line alone; null for a game.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if rating, ok := a.EstimatedRating(); ok {
				c.SetInt(rating)
			}
		},
	},
	Themes,
	{
		Name: "found_themes", Type: cell.List, For: subject.Puzzles, Cost: Listing, LooksLikeInput: true,
		Doc:  "The themes that our own rules find in the line.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetWords(a, a.Themes()) },
	},
	gameURL,
	continuation,
	stableID,
}

// Rating has a filter of its own.
var Rating = &Column{
	Name: "rating", Type: cell.Int, For: subject.Any, Chart: Chart{Title: "Ratings", Place: 7, Bucket: 100},
	Doc: "The rating that the input gives. It is a float if the first records have one such as 1500.5.",
	Widened: func(c *Column, o *analysis.Options) *Column {
		if !o.FractionalRatings {
			return c
		}
		widened := *c
		widened.Type = cell.Float
		return &widened
	},
	InInput:  func(input reader.Outline) bool { return input.HasRating },
	InRecord: func(rec *reader.Record) bool { return len(rec.Rating()) > 0 },
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		text := a.Record.Rating()
		if rating, isWhole := number.Whole(text); isWhole {
			c.SetInt(rating)
		} else if len(text) > 0 {
			fillOddRating(a, c, text)
		}
	},
}

// fillOddRating keeps a fraction, and keeps as text what is no number.
func fillOddRating(a *analysis.Analysis, c *cell.Cell, text []byte) {
	switch nearest, exact, ok := number.Rating(text); {
	case !ok:
		c.SetInput(text)
	case exact == float64(nearest):
		c.SetInt(nearest)
	default:
		a.Options.MetFraction.Store(true)
		c.SetFloat(a, exact)
	}
}

// Themes is watched by a filter, which warns of a theme that no record has.
var Themes = &Column{
	Name: "themes", Type: cell.List, For: subject.Any, Chart: Chart{Title: "Themes", Place: 8},
	Doc:      "The themes that the input gives.",
	InInput:  func(input reader.Outline) bool { return input.HasThemes },
	InRecord: func(rec *reader.Record) bool { return len(rec.Themes()) > 0 },
	Fill: func(a *analysis.Analysis, c *cell.Cell) {
		switch themes := a.Record.Themes(); {
		case list.IsPlain(themes):
			c.SetPlain(cell.List, themes)
		case list.HasPhrase(themes):
			c.SetPhrases(list.Items(themes))
		case len(themes) > 0:
			items := a.Text
			for theme := range list.Items(themes) {
				items = append(cell.NextItem(a, items), theme...)
			}
			c.SetAny(cell.List, a.Keep(items))
		}
	},
}
