package report

import (
	"cmp"
	"fmt"
	"io"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

const mostOnATrainer = 10_000

// A trainer is one HTML file on which the puzzles are solved. A row is encoded as one frame.
type trainer struct {
	picker
	drawn draw.Trainer
}

func newTrainer(columns []solve.Column, options Options) layout {
	placed := append([]string{"rating", "estimated_rating"}, lessonNeeds...)
	return &trainer{newPicker(columns, placed), draw.Trainer{Title: cmp.Or(options.Title, lessonTitle)}}
}

func (t *trainer) appendRow(dst []byte, row *solve.Row) []byte {
	if game, ok := row.Game(); !ok || !game.HasSolution() {
		return dst
	}
	cells, key := row.Cells(), row.Key()
	if row.Err != nil {
		return dst
	}
	facts := draw.Facts{
		Key:     fmt.Sprintf("%08x%08x", key[0], key[1]),
		Caption: string(t.text(cells, "caption")),
		Rating:  fmt.Sprintf("%.20s", t.text(cells, "rating")),
		Remarks: t.remarks(row),
	}
	if estimate := t.text(cells, "estimated_rating"); facts.Rating == "" && len(estimate) > 0 {
		facts.Rating = fmt.Sprintf("about %.20s", estimate)
	}
	return frame.Append(dst, draw.Puzzle(row.Scene(picture.Details{Lesson: true}), facts))
}

func (t *trainer) begin(out io.Writer) error { return t.drawn.Begin(out) }

func (t *trainer) write(out io.Writer, rows []byte) (err error) {
	for len(rows) > 0 && err == nil {
		if t.drawn.Puzzles == mostOnATrainer {
			return code.TooLarge.Errorf("a trainer page holds at most %s puzzles: choose with --limit or --sample, "+
				"or write several pages with -o 'sets/{COLUMN}.html'", number.Grouped(mostOnATrainer))
		}
		var puzzle []byte
		puzzle, rows = frame.Cut(rows)
		err = t.drawn.Add(out, puzzle)
	}
	return err
}

func (t *trainer) end(out io.Writer) error { return t.drawn.End(out) }
