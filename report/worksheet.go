package report

import (
	"cmp"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

// A worksheet is one HTML file to print. A row is encoded as frames for its board and for the parts of its answer.
type worksheet struct {
	picker
	drawn draw.Worksheet
}

func newWorksheet(columns []solve.Column, options Options) layout {
	return &worksheet{newPicker(columns, lessonNeeds), draw.Worksheet{Title: cmp.Or(options.Title, lessonTitle)}}
}

func (w *worksheet) appendRow(dst []byte, row *solve.Row) []byte {
	game, ok := row.Game()
	if !ok {
		return dst
	}
	if game.IsWhole() && row.Warning == "" {
		row.Warning = "a worksheet shows a whole game by its start; for puzzles from games, use puzzlemill mine"
	}
	caption, scene := string(w.text(row.Cells(), "caption")), row.Scene(picture.Details{Lesson: true})
	dst = frame.Append(dst, draw.Exercise(scene, cmp.Or(caption, scene.Title)))
	for _, part := range []string{scene.Answer, scene.Sequel, strings.Join(w.remarks(row), "; ")} {
		dst = frame.Append(dst, []byte(part))
	}
	return dst
}

func (w *worksheet) begin(out io.Writer) error { return w.drawn.Begin(out) }

func (w *worksheet) write(out io.Writer, rows []byte) (err error) {
	for len(rows) > 0 && err == nil {
		var parts [4][]byte
		for i := range parts {
			parts[i], rows = frame.Cut(rows)
		}
		err = w.drawn.Add(out, parts[0], draw.Answer{Line: string(parts[1]), Sequel: string(parts[2]), Extras: string(parts[3])})
	}
	return err
}

func (w *worksheet) end(out io.Writer) error { return w.drawn.End(out) }
