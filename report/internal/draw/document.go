package draw

import (
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
)

// A document is a picture laid out as one SVG: the title above the board, and the notes below it.
type document struct {
	Title, Place string
	Size, Pixels image.Point
	Heading      []label
	Board        *board
	BoardTop     int
	Notes        []paragraph
}

type paragraph struct {
	Hue    picture.Hue
	Bullet image.Point
	Lines  []label
}

// SVG returns the picture as a document of its own.
func SVG(p Picture) []byte {
	const (
		leastWidth, titleHeight, lineHeight, letterWidth = 9 * unit, 44, 38, 14
		shownWidth                                       = 540 // pixels, for an 8x8 board
	)
	d := document{Title: p.Title, Place: p.Place, Board: p.turned().layOut()}
	width, y := leastWidth, 20
	if d.Board != nil {
		width = max(width, d.Board.Extent.X)
	}
	for _, line := range printable.Wrap(p.Title, (width-2*margin)/20) {
		y += titleHeight
		d.Heading = append(d.Heading, label{image.Pt(margin, y), line})
	}
	if d.Board != nil {
		d.BoardTop, y = y-20, y+d.Board.Extent.Y-10
	}
	for _, note := range p.sentences() {
		laid, x := paragraph{Hue: note.Hue, Bullet: image.Pt(margin+10, y+lineHeight-9)}, margin
		if note.Hue > 0 {
			x += 30
		}
		for _, line := range printable.Wrap(note.Text, (width-x-margin)/letterWidth) {
			y += lineHeight
			laid.Lines = append(laid.Lines, label{image.Pt(x, y), line})
		}
		d.Notes = append(d.Notes, laid)
	}
	d.Size = image.Pt(width, y+40)
	d.Pixels = d.Size.Mul(shownWidth).Div(leastWidth)
	return render("document", d)
}
