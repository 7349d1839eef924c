package column

import (
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// The columns that say which record a row is of.

var recordColumns = []*Column{
	File,
	Line,
	{
		Name: "record", Type: Int, For: subject.Any,
		Doc:  "The record's number in its file, from 1.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setInt(int(a.Record.Number)) },
	},
	ID,
	{
		Name: "kind", Type: Text, For: subject.Any,
		Doc: "knight, position or puzzle.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			if a.Kind == subject.Ply {
				c.setWord(a, reader.Position.String())
			} else if a.Record.Kind != reader.Unknown {
				c.setWord(a, a.Record.Kind.String())
			}
		},
	},
	Input,
}

// These tell rows apart for a baseline.
var (
	File = &Column{
		Name: "file", Type: Text, For: subject.Any,
		Doc:  "The input that the record is in.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setAny(Text, a.Keep(append(a.Text, a.Record.File...))) },
	}
	Line = &Column{
		Name: "line", Type: Int, For: subject.Any,
		Doc:  "The line on which the record starts, from 1.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setInt(int(a.Record.Line)) },
	}
	ID = &Column{
		Name: "id", Type: Text, For: subject.Any,
		Doc:  "The record's own id, if it has one.",
		Fill: func(a *analysis.Analysis, c *Cell) { c.setInput(a.Record.ID()) },
	}
	Input = &Column{
		Name: "input", Type: Text, For: subject.Any, ReadsAny: anyField,
		Doc: "The record's text.",
		Fill: func(a *analysis.Analysis, c *Cell) {
			text, fen := a.Record.Text, a.Record.FEN
			c.setInput(text)
			// A FEN that parsed holds nothing to escape, so it need not be scanned again.
			c.Plain = a.Kind.Playable() && len(fen) > 0 && len(fen) == len(text) && &fen[0] == &text[0]
		},
	}
)
