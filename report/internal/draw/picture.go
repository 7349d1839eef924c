// Package draw owns the drawing of boards and charts: for a terminal, and through html/template as SVG and HTML.
package draw

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
)

// A Picture is a scene with the place of its record.
type Picture struct {
	*picture.Scene
	Place string
}

func (p Picture) size() image.Point { return image.Pt(len(p.Files), len(p.Ranks)) }

func (p Picture) isLight(at image.Point) bool { return (at.X+at.Y)&1 != 0 != p.LightCorner }

// sentences returns the notes of a picture that cannot fold its line away.
func (p Picture) sentences() (notes []picture.Note) {
	if p.Line != "" {
		notes = append(notes, picture.Note{Text: "The line is " + p.Line})
	}
	if p.Sequel != "" {
		notes = append(notes, picture.Note{Text: p.Sequel})
	}
	return append(notes, p.Notes...)
}

// turned returns the picture from the side that it is to be seen from.
func (p Picture) turned() Picture {
	if !p.FacesMover || !p.BlackToMove {
		return p
	}
	s, farCorner := *p.Scene, p.size().Sub(image.Pt(1, 1))
	turnMen := func(men []picture.Man) []picture.Man {
		return changed(men, func(m *picture.Man) { m.At = farCorner.Sub(m.At) })
	}
	turnStep := func(step *picture.Step) {
		step.From, step.To, step.Men = farCorner.Sub(step.From), farCorner.Sub(step.To), turnMen(step.Men)
	}
	s.Files, s.Ranks, s.Men, s.Steps = slices.Clone(s.Files), slices.Clone(s.Ranks), turnMen(s.Men), changed(s.Steps, turnStep)
	slices.Reverse(s.Files)
	slices.Reverse(s.Ranks)
	s.Marks = changed(s.Marks, func(m *picture.Mark) { m.At = farCorner.Sub(m.At) })
	s.Arrows = changed(s.Arrows, func(a *picture.Arrow) { a.From, a.To = farCorner.Sub(a.From), farCorner.Sub(a.To) })
	if s.Setup != nil {
		s.Setup = new(*s.Setup)
		turnStep(s.Setup)
	}
	return Picture{&s, p.Place}
}

// changed returns a copy with a change made to each item.
func changed[T any](items []T, change func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}

// A spot is all that a scene says of one square.
type spot struct {
	man       picture.Man
	meanings  uint
	label     string
	attackers []picture.Hue
}

func (s *spot) is(m picture.Meaning) bool { return s.meanings&(1<<m) != 0 }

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
		if mark.Meaning == picture.Attacked {
			s.attackers = append(s.attackers, mark.Hue)
		}
	}
	return spots
}

// rgb spaces hues by the golden angle, so that any number of them stay apart.
func rgb(hue picture.Hue) (r, g, b int) {
	angle := float64(hue-1) * 137.508 / 60
	value := []float64{215, 150, 185}[int(hue-1)/5%3]
	channel := func(offset float64) int {
		k := math.Mod(offset+angle, 6)
		return int(value * (1 - 0.95*max(0, min(k, 4-k, 1))))
	}
	return channel(5), channel(3), channel(1)
}

func hexColour(hue picture.Hue) string {
	r, g, b := rgb(hue)
	return fmt.Sprintf("#%02x%02x%02x", r, g, b)
}

// lettersOf returns a letter or a dot for each square of the 8x8 board.
func lettersOf(men []picture.Man) []byte {
	letters := bytes.Repeat([]byte{'.'}, 64)
	for _, m := range men {
		letters[indexOf(m.At)] = m.Letter
	}
	return letters
}

func indexOf(at image.Point) int { return 8*at.Y + at.X }
