package draw

import (
	"image"
	"math"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
)

// The template has these two lengths too.
const (
	unit   = 100 // the side of a square
	margin = 50  // for the labels
)

const red, green, blue, grey = "#c0392b", "#2e7d46", "#1f5fa8", "#4a443c"

// A board is a picture's squares, laid out for the template, from the lowest layer up.
type board struct {
	Left         int         // the room for the rank labels
	Size, Extent image.Point // without the labels, and with them
	Stripes      []image.Point
	Files, Ranks []label
	Tints        []tint
	Frames       []image.Point // the squares of a setup move
	Men          []man
	Arrows       []arrow
	Signs        []sign
}

type label struct {
	image.Point
	Text string
}

type tint struct {
	image.Point
	Colour  string
	Opacity float64
}

type man struct {
	image.Point
	Role  string
	Black bool
}

type arrow struct {
	image.Point
	Degrees, Neck float64 // the neck is where its head starts
	Colour        string
}

type sign struct {
	image.Point
	Shape        string // ring, disc, dot, cross or text
	Size, Stroke int
	Colour, Text string
}

// layOut returns nil for a picture without a board.
func (p Picture) layOut() *board {
	if len(p.Files) == 0 {
		return nil
	}
	b := &board{Size: p.size().Mul(unit), Left: margin}
	for y, text := range p.Ranks {
		start := p.corner(image.Pt(0, y)).Add(image.Pt(0, unit/2))
		b.Ranks, b.Left = append(b.Ranks, label{start.Add(image.Pt(0, 9)), text}), max(b.Left, margin+14*(len(text)-1))
		if p.isLight(image.Pt(0, y)) {
			start.X += unit
		}
		b.Stripes = append(b.Stripes, start)
	}
	b.Extent = b.Size.Add(image.Pt(b.Left+margin, 2*margin))
	for x, text := range p.Files {
		if every := 1 + len(text)/7; x%every == 0 {
			b.Files = append(b.Files, label{image.Pt(x*unit+unit/2, b.Size.Y+34), text})
		}
	}
	for _, m := range p.Men {
		b.Men = append(b.Men, man{p.corner(m.At), string(rune(m.Letter &^ 0x20)), m.Letter >= 'a'})
	}
	for _, a := range p.Arrows {
		b.Arrows = append(b.Arrows, arrowOf(p.centre(a.From), p.centre(a.To), a.Meaning))
	}
	for y, rank := range p.spots() {
		for x := range rank {
			b.addTint(p.corner(image.Pt(x, y)), &rank[x])
			b.addSigns(p.centre(image.Pt(x, y)), &rank[x])
			b.addAttackers(p.centre(image.Pt(x, y)), &rank[x])
		}
	}
	return b
}

// corner returns the upper left corner of a square.
func (p Picture) corner(at image.Point) image.Point {
	return image.Pt(at.X, len(p.Ranks)-1-at.Y).Mul(unit)
}

func (p Picture) centre(at image.Point) image.Point {
	return p.corner(at).Add(image.Pt(unit/2, unit/2))
}

func arrowOf(from, to image.Point, meaning picture.Meaning) arrow {
	const gap, head = 34, 28
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	a := arrow{from, math.Atan2(dy, dx) * 180 / math.Pi, math.Hypot(dx, dy) - gap - head, blue}
	if meaning == picture.Checking || meaning == picture.Found {
		a.Colour = red
	}
	return a
}

// addTint adds what lies under a man.
func (b *board) addTint(corner image.Point, s *spot) {
	fill := func(colour string, opacity float64) { b.Tints = append(b.Tints, tint{corner, colour, opacity}) }
	switch {
	case s.man.Hue > 0:
		fill(hexColour(s.man.Hue), 0.7)
	case s.is(picture.InCheck):
		fill(red, 0.6)
	case s.is(picture.Checking):
		fill(red, 0.3)
	case s.is(picture.Blocked):
		fill(grey, 0.85)
	case s.is(picture.Visited):
		fill(blue, 0.22)
	}
}

// addSigns adds what lies over the men and arrows.
func (b *board) addSigns(at image.Point, s *spot) {
	occupied := s.man.Letter != 0
	if occupied && !s.is(picture.Escape) {
		at = at.Add(image.Pt(30, -30)) // beside the man
	}
	shape := func(name, colour string, size, stroke int) {
		b.Signs = append(b.Signs, sign{Point: at, Shape: name, Size: size, Stroke: stroke, Colour: colour})
	}
	number := func(colour string, size int) {
		b.Signs = append(b.Signs, sign{Point: at.Add(image.Pt(0, size/3)), Shape: "text", Size: size, Colour: colour, Text: s.label})
	}
	switch {
	case s.is(picture.Escape) && occupied:
		shape("ring", green, 45, 7)
	case s.is(picture.Escape):
		shape("disc", green, 15, 0)
	case s.is(picture.Guarded):
		shape("cross", "", 0, 0)
	case s.is(picture.Target):
		shape("ring", red, 22, 8)
	case s.is(picture.Visited) && s.label != "0":
		shape("disc", blue, 26, 0)
		number("#fff", min(34, 76/len(s.label)))
	case s.is(picture.Distant):
		number(grey, min(38, 130/len(s.label)))
	}
}

// addAttackers adds a dot for each, in rows.
func (b *board) addAttackers(centre image.Point, s *spot) {
	const perRow, pitch = 4, 21
	for i, hue := range s.attackers {
		inRow, rows := min(len(s.attackers)-i/perRow*perRow, perRow), (len(s.attackers)+perRow-1)/perRow
		dot := centre.Add(image.Pt(i%perRow*pitch-(inRow-1)*pitch/2, i/perRow*pitch-(rows-1)*pitch/2))
		if s.man.Letter != 0 {
			dot.Y += 38 - (rows-1)*pitch/2
		}
		b.Signs = append(b.Signs, sign{Point: dot, Shape: "dot", Colour: hexColour(hue)})
	}
}
