package report

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

// The formats of chess programs, which hold only positions on the 8x8 board.

var (
	exportNeeds  = []string{"fen", "solution_san", "status", "final_status"}
	exportExtras = []string{"id", "rating", "themes"}
)

// games hands each row's cells to a dialect.
type games struct {
	stream
	picker
	dialect *export.Dialect
	keys    []export.Key // of the columns
	bare    bool         // the columns ask for the position alone

	ownFields func(*reader.Record) []reader.Field // what src.* or solve.OwnTags stands for; nil without those
}

func newGames(dialect *export.Dialect) func([]solve.Column, Options) layout {
	return func(columns []solve.Column, _ Options) layout {
		g := &games{picker: newPicker(columns, exportNeeds), dialect: dialect}
		g.bare = g.has("fen") && !g.has("solution_san")
		if g.has(everyField) {
			g.ownFields = (*reader.Record).Sources
		} else if g.has(solve.OwnTags) {
			g.ownFields = dialect.Kept
		}
		for _, column := range columns {
			field, isOwn := strings.CutPrefix(column.Name, sourcePrefix)
			key := export.Key{Name: dialect.NameOf(field)}
			if isOwn {
				key.Field = field
			}
			g.keys = append(g.keys, key)
		}
		return g
	}
}

func (g *games) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	game, ok := row.Game()
	if !ok {
		return dst
	}
	var own []reader.Field
	if g.ownFields != nil {
		own = g.ownFields(row.Record)
	}
	draft := g.dialect.Begin(game, row.Record, own)
	draft.Bare, draft.KeepsTags = g.bare, g.ownFields != nil
	for _, i := range g.extras {
		switch c := &cells[i]; {
		case c.Type == solve.Int:
			draft.AddInt(g.keys[i], c.Int)
		case c.Type == solve.Bool:
			draft.AddBool(g.keys[i], c.Int != 0)
		case c.Type != solve.Null:
			draft.AddText(g.keys[i], c.Text, c.Plain)
		case len(own) > 0 && (g.columns[i].Name == everyField || g.columns[i].Name == solve.OwnTags):
			draft.AddOwnFields(g.chosenFields)
			own = nil
		}
	}
	dst, warning := draft.Finish(dst)
	if row.Warning == "" {
		row.Warning = warning
	}
	return dst
}
