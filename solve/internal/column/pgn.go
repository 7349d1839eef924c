package column

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/internal/service"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

var asPGN = &Column{
	Name: "pgn", Type: cell.Text, For: subject.Playable, Cost: Listing, Reads: service.Fields, ReadsAny: mayBeKept,
	Doc:  "The position and its line as one game of PGN, on several lines.",
	Fill: fillPGN,
}

// fillPGN writes what the format does with its usual columns. It takes their text from the record, where the format has only cells.
func fillPGN(a *analysis.Analysis, c *cell.Cell) {
	draft := export.PGN.Begin(game{a}, a.Record, export.PGN.Kept(a.Record))
	draft.KeepsTags = true
	add := func(of *Column, text []byte) {
		draft.AddText(export.Key{Name: export.PGN.NameOf(of.Name)}, text, false)
	}
	add(ID, a.Record.ID())
	rating := a.Record.Rating()
	if whole, isWhole := number.Whole(rating); isWhole {
		rating = number.Append(nil, int64(whole))
	}
	add(Rating, rating)
	themes := a.Record.Themes()
	if !list.HasPhrase(themes) {
		themes = bytes.Join(slices.Collect(list.Items(themes)), []byte{' '})
	}
	add(Themes, themes)
	draft.AddOwnFields(nil)
	text, _ := draft.Finish(nil) // PGN can hold any text, so there is no warning
	c.SetAny(cell.Text, bytes.TrimSuffix(text, []byte("\n\n")))
}
