package column

import (
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// The columns that say which record a row is of.

var recordColumns = []*Column{
	File,
	Line,
	{
		Name: "record", Type: cell.Int, For: subject.Any,
		Doc:  "The record's number in its file, from 1.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(int(a.Record.Number)) },
	},
	ID,
	{
		Name: "kind", Type: cell.Text, For: subject.Any,
		Doc: "knight, position or puzzle.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			if a.Kind == subject.Ply {
				c.SetWord(a, reader.Position.String())
			} else if a.Record.Kind != reader.Unknown {
				c.SetWord(a, a.Record.Kind.String())
			}
		},
	},
	Input,
}

// These tell rows apart for a baseline.
var (
	File = &Column{
		Name: "file", Type: cell.Text, For: subject.Any,
		Doc: "The input that the record is in.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			c.SetAny(cell.Text, a.Keep(append(a.Text, a.Record.File...)))
		},
	}
	Line = &Column{
		Name: "line", Type: cell.Int, For: subject.Any,
		Doc:  "The line on which the record starts, from 1.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetInt(int(a.Record.Line)) },
	}
	ID = &Column{
		Name: "id", Type: cell.Text, For: subject.Any,
		Doc:  "The record's own id, if it has one.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) { c.SetInput(a.Record.ID()) },
	}
	Input = &Column{
		Name: "input", Type: cell.Text, For: subject.Any, ReadsAny: anyField,
		Doc: "The record's text.",
		Fill: func(a *analysis.Analysis, c *cell.Cell) {
			text, fen := a.Record.Text, a.Record.FEN
			c.SetInput(text)
			// A FEN that parsed holds nothing to escape, so it need not be scanned again.
			c.Plain = a.Kind.Playable() && len(fen) > 0 && len(fen) == len(text) && &fen[0] == &text[0]
		},
	}
)
