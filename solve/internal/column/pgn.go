package column

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var asPGN = &Column{
	Name: "pgn", Type: cell.Text, For: subject.Playable, Cost: Listing, ReadsAny: reader.MayBeTag,
	Doc:  "The position and its line as one game of PGN, on several lines.",
	Fill: fillPGN,
}

// fillPGN writes what the format does with its usual columns.
func fillPGN(a *analysis.Analysis, c *cell.Cell) {
	draft := export.PGN.Begin(game{a}, a.Record, export.PGN.Kept(a.Record))
	for _, usual := range [...]*Column{ID, Rating, Themes} {
		usual.Compute(a, c)
		if key := (export.Key{Name: export.PGN.NameOf(usual.Name)}); c.Type == cell.Int {
			draft.AddInt(key, c.Int)
		} else if c.Type != cell.Null {
			draft.AddText(key, c.Text, c.Plain)
		}
	}
	draft.AddOwnFields(nil)
	text, _ := draft.Finish(nil) // PGN can hold any text, so there is no warning
	c.SetAny(cell.Text, bytes.TrimSuffix(text, []byte("\n\n")))
}
