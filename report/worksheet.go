package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

var worksheetNeeds = []string{"fen"}

// A worksheet is one HTML file to print. A row is encoded as frames for its board, its answer, and the extra columns beside that.
type worksheet struct {
	picker
	drawn draw.Worksheet
}

func newWorksheet(columns []solve.Column, options Options) layout {
	return &worksheet{newPicker(columns, worksheetNeeds), draw.Worksheet{Title: cmp.Or(options.Title, "Chess puzzles")}}
}

func (w *worksheet) appendRow(dst []byte, row *solve.Row) []byte {
	game, ok := row.Game()
	if !ok {
		return dst
	}
	if game.IsWhole() && row.Warning == "" {
		row.Warning = "a worksheet shows a whole game by its start; for puzzles from games, use puzzlemill mine"
	}
	var extras []string
	for name, text := range w.others(row) {
		extras = append(extras, fmt.Sprintf("%s: %.500s", name, text))
	}
	board := draw.Exercise(row.Scene(picture.Details{}))
	return frame.Append(frame.Append(frame.Append(dst, board), game.AppendSolution(nil)), []byte(strings.Join(extras, "; ")))
}

func (w *worksheet) begin(out io.Writer) error { return w.drawn.Begin(out) }

func (w *worksheet) write(out io.Writer, rows []byte) (err error) {
	for len(rows) > 0 && err == nil {
		var parts [3][]byte
		for i := range parts {
			parts[i], rows = frame.Cut(rows)
		}
		err = w.drawn.Add(out, parts[0], draw.Answer{Line: string(parts[1]), Extras: string(parts[2])})
	}
	return err
}

func (w *worksheet) end(out io.Writer) error { return w.drawn.End(out) }
