package report

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

var pictureNeeds = []string{"file", "line", "id", "error"}

// picture returns a row's scene, with any extra columns as notes.
func (p picker) picture(row *solve.Row, details picture.Details) draw.Picture {
	place := p.place(row)
	pic := draw.Picture{Scene: row.Scene(details), Place: place}
	for name, text := range p.others(row) {
		pic.Notes = append(pic.Notes, picture.Note{Text: fmt.Sprintf("%s: %.2000s", name, text)})
	}
	return pic
}
