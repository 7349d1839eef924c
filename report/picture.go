package report

import (
	"fmt"
	"image"
	"math"

	"github.com/puzzlemill/puzzlemill/solve"
)

var pictureNeeds = []string{"file", "line", "id", "error"}

// A picture is a scene with the record's place, and with any extra columns as notes.
type picture struct {
	*solve.Scene
	place string
}

func newPicture(row *solve.Row, cells []solve.Cell, p picker, details solve.Details) picture {
	pic := picture{Scene: row.Scene(details), place: fmt.Sprintf("%s:%d", row.Record.File, row.Record.Line)}
	if id := p.text(cells, "id"); len(id) > 0 {
		pic.place += fmt.Sprintf(", %.80s", id)
	}
	for name, text := range p.others(row) {
		pic.Notes = append(pic.Notes, solve.Note{Text: fmt.Sprintf("%s: %.2000s", name, text)})
	}
	return pic
}

func (p picture) size() image.Point { return image.Pt(len(p.Files), len(p.Ranks)) }

func (p picture) isLight(at image.Point) bool { return (at.X+at.Y)&1 != 0 != p.LightCorner }

// A spot is all that a scene says of one square.
type spot struct {
	man       solve.Man
	meanings  uint
	label     string
	attackers []solve.Hue
}

func (s *spot) is(m solve.Meaning) bool { return s.meanings&(1<<m) != 0 }

// spots returns the squares by rank and then by file.
func (p picture) spots() [][]spot {
	spots := make([][]spot, len(p.Ranks))
	for y := range spots {
		spots[y] = make([]spot, len(p.Files))
	}
	for _, man := range p.Men {
		spots[man.At.Y][man.At.X].man = man
	}
	for _, mark := range p.Marks {
		s := &spots[mark.At.Y][mark.At.X]
		s.meanings |= 1 << mark.Meaning
		if mark.Label != "" {
			s.label = mark.Label
		}
		if mark.Meaning == solve.Attacked {
			s.attackers = append(s.attackers, mark.Hue)
		}
	}
	return spots
}

// rgb spaces hues by the golden angle, so that any number of them stay apart.
func rgb(hue solve.Hue) (r, g, b int) {
	angle := float64(hue-1) * 137.508 / 60
	value := []float64{215, 150, 185}[int(hue-1)/5%3]
	channel := func(offset float64) int {
		k := math.Mod(offset+angle, 6)
		return int(value * (1 - 0.95*max(0, min(k, 4-k, 1))))
	}
	return channel(5), channel(3), channel(1)
}

func hexColour(hue solve.Hue) string {
	r, g, b := rgb(hue)
	return fmt.Sprintf("#%02x%02x%02x", r, g, b)
}
