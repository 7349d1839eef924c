package report

import (
	_ "embed"
	"fmt"
	"html"
	"image"
	"math"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

// menShapes defines the six men as paths in a square of side unit, so they need no font.
//
//go:embed assets/men.svg
var menShapes string

const (
	unit   = 100
	margin = 50 // for the labels

	red, green, blue, grey = "#c0392b", "#2e7d46", "#1f5fa8", "#4a443c"
	whitePaint             = `fill="#fff" color="#1d1a17"`
	blackPaint             = `fill="#26221e" color="#e9e2d4"`
)

// A drawing is a picture's board as SVG elements.
type drawing struct {
	strings.Builder
	picture
}

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(&d.Builder, format, args...) }

// escape makes input text safe in HTML and XML, in an attribute too.
func escape(text string) string {
	return html.EscapeString(strings.NewReplacer("\ufffe", "\ufffd", "\uffff", "\ufffd").Replace(printable.Line(text)))
}

// extent returns the size of the drawn board with its labels.
func (p picture) extent() image.Point {
	return p.size().Mul(unit).Add(image.Pt(p.left()+margin, 2*margin))
}

// left returns the room for the rank labels.
func (p picture) left() int {
	longest := 1
	for _, label := range p.Ranks {
		longest = max(longest, len(label))
	}
	return margin + 14*(longest-1)
}

// corner returns the upper left corner of a square.
func (p picture) corner(at image.Point) image.Point {
	return image.Pt(at.X, len(p.Ranks)-1-at.Y).Mul(unit)
}

func (p picture) centre(at image.Point) image.Point {
	return p.corner(at).Add(image.Pt(unit/2, unit/2))
}

// drawBoard returns the board. The page's script finds its layers by their classes.
func drawBoard(p picture) string {
	d := &drawing{picture: p}
	d.add(`<g transform="translate(%d %d)" text-anchor="middle">`, p.left(), margin)
	d.squares()
	spots := p.spots()
	eachSpot := func(draw func(image.Point, *spot)) {
		for y := range spots {
			for x := range spots[y] {
				draw(image.Pt(x, y), &spots[y][x])
			}
		}
	}
	d.add(`<g class="marks">`)
	eachSpot(d.tint)
	d.add(`</g><g class="men" stroke="#1d1a17" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">`)
	for _, man := range p.Men {
		paint, at := whitePaint, p.corner(man.At)
		if man.Letter >= 'a' {
			paint = blackPaint
		}
		d.add(`<use href="#%c" x="%d" y="%d" %s/>`, man.Letter&^0x20, at.X, at.Y, paint)
	}
	d.add(`</g><g class="marks">`)
	for _, arrow := range p.Arrows {
		d.arrow(arrow)
	}
	eachSpot(d.sign)
	d.add("</g></g>\n")
	return d.String()
}

func (d *drawing) squares() {
	size := d.size().Mul(unit)
	d.add(`<rect width="%d" height="%d" fill="#f3e9d2"/><path stroke="#c9ab84" stroke-width="%d" stroke-dasharray="%[3]d" d="`, size.X, size.Y, unit)
	for y := range d.Ranks {
		start := d.corner(image.Pt(0, y))
		if d.isLight(image.Pt(0, y)) {
			start.X += unit
		}
		d.add("M%d %dH%d", start.X, start.Y+unit/2, size.X)
	}
	d.add(`"/><rect x="-2" y="-2" width="%d" height="%d" fill="none" stroke="%s" stroke-width="4"/><g font-size="26" fill="%[3]s">`, size.X+4, size.Y+4, grey)
	for x, label := range d.Files {
		if every := 1 + len(label)/7; x%every == 0 {
			d.add(`<text x="%d" y="%d">%s</text>`, x*unit+unit/2, size.Y+34, escape(label))
		}
	}
	for y, label := range d.Ranks {
		d.add(`<text x="-15" y="%d" text-anchor="end">%s</text>`, d.centre(image.Pt(0, y)).Y+9, escape(label))
	}
	d.add("</g>")
}

// tint draws what lies under the men.
func (d *drawing) tint(at image.Point, s *spot) {
	fill := func(colour string, opacity float64) {
		c := d.corner(at)
		d.add(`<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s" opacity="%.2f"/>`, c.X, c.Y, unit, colour, opacity)
	}
	switch {
	case s.man.Hue > 0:
		fill(hexColour(s.man.Hue), 0.7)
	case s.is(solve.InCheck):
		fill(red, 0.6)
	case s.is(solve.Checking):
		fill(red, 0.3)
	case s.is(solve.Blocked):
		fill(grey, 0.85)
	case s.is(solve.Visited):
		fill(blue, 0.22)
	}
}

// sign draws what lies over the men and arrows.
func (d *drawing) sign(at image.Point, s *spot) {
	c, occupied := d.centre(at), s.man.Letter != 0
	if occupied && !s.is(solve.Escape) {
		c = c.Add(image.Pt(30, -30)) // beside the man
	}
	number := func(colour string, size int) {
		d.add(`<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`, c.X, c.Y+size/3, size, colour, escape(s.label))
	}
	switch {
	case s.is(solve.Escape) && occupied:
		d.add(`<circle cx="%d" cy="%d" r="45" fill="none" stroke="%s" stroke-width="7"/>`, c.X, c.Y, green)
	case s.is(solve.Escape):
		d.add(`<circle cx="%d" cy="%d" r="15" fill="%s"/>`, c.X, c.Y, green)
	case s.is(solve.Guarded):
		d.add(`<path d="M%d %dl24 24m0-24l-24 24" stroke="#7d1d14" stroke-width="6" stroke-linecap="round"/>`, c.X-12, c.Y-12)
	case s.is(solve.Target):
		d.add(`<circle cx="%d" cy="%d" r="22" fill="none" stroke="%s" stroke-width="8"/>`, c.X, c.Y, red)
	case s.is(solve.Visited) && s.label != "0":
		d.add(`<circle cx="%d" cy="%d" r="26" fill="%s"/>`, c.X, c.Y, blue)
		number("#fff", min(34, 76/len(s.label)))
	case s.is(solve.Distant):
		number(grey, min(38, 130/len(s.label)))
	}
	const perRow, pitch = 4, 21
	for i, hue := range s.attackers {
		inRow, rows := min(len(s.attackers)-i/perRow*perRow, perRow), (len(s.attackers)+perRow-1)/perRow
		dot := d.centre(at).Add(image.Pt(i%perRow*pitch-(inRow-1)*pitch/2, i/perRow*pitch-(rows-1)*pitch/2))
		if occupied {
			dot.Y += 38 - (rows-1)*pitch/2
		}
		d.add(`<circle cx="%d" cy="%d" r="10" fill="%s" stroke="#fff" stroke-width="2"/>`, dot.X, dot.Y, hexColour(hue))
	}
}

// arrow stops short of both centres, to leave the men and numbers clear.
func (d *drawing) arrow(a solve.Arrow) {
	const gap, head = 34, 28
	from, to, colour := d.centre(a.From), d.centre(a.To), blue
	if a.Meaning == solve.Checking {
		colour = red
	}
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	tip := math.Hypot(dx, dy) - gap
	d.add(`<path transform="translate(%d %d) rotate(%.1f)" d="M%d -5H%.0fv-11l%d 16-%[6]d 16v-11H%[4]dz" fill="%[7]s" opacity=".85"/>`,
		from.X, from.Y, math.Atan2(dy, dx)*180/math.Pi, gap, tip-head, head, colour)
}
