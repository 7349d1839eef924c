// Package draw owns the drawing of boards and charts: for a terminal, and through html/template as SVG and HTML.
package draw

import (
	"fmt"
	"image"
	"math"

	"github.com/puzzlemill/puzzlemill/solve"
)

// A Picture is a scene with the place of its record.
type Picture struct {
	*solve.Scene
	Place string
}

func (p Picture) size() image.Point { return image.Pt(len(p.Files), len(p.Ranks)) }

func (p Picture) isLight(at image.Point) bool { return (at.X+at.Y)&1 != 0 != p.LightCorner }

// A spot is all that a scene says of one square.
type spot struct {
	man       solve.Man
	meanings  uint
	label     string
	attackers []solve.Hue
}

func (s *spot) is(m solve.Meaning) bool { return s.meanings&(1<<m) != 0 }

// spots returns the squares by rank and then by file.
func (p Picture) spots() [][]spot {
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
