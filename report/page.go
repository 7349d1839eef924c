package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve"
)

var (
	//go:embed assets/page.css
	pageStyle string
	//go:embed assets/page.js
	pageScript string
)

var pageNeeds = slices.Concat(pictureNeeds, []string{"status", "distance", "rating", "themes"})

// chartColumns are the columns that the page charts, where the rows have them.
var chartColumns = []struct {
	column, title string
	bucket        int
}{
	{"verdict", "Verdicts", 0}, {"findings", "Findings", 0}, {"status", "Status", 0}, {"error", "Errors", 0},
	{"distance", "Distances", 1}, {"mate_in", "Mate in", 1}, {"rating", "Ratings", 100}, {"themes", "Themes", 0},
}

// A page is one HTML file: charts of all rows, then boards of the first. A row
// is encoded as a frame for each chart, and one for its card.
type page struct {
	picker
	Options
	charts []chart
	rows   int64
	cards  [][]byte
	full   atomic.Bool // no more cards are wanted, so workers need not draw them
}

func newPage(columns []solve.Column, options Options) layout {
	p := &page{picker: newPicker(columns, pageNeeds), Options: options}
	for _, c := range chartColumns {
		p.charts = append(p.charts, chart{title: c.title, bucket: c.bucket, words: map[string]*int64{}, numbers: map[int]int64{}})
	}
	p.full.Store(options.Boards == 0)
	return p
}

func (p *page) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for _, c := range chartColumns {
		text := p.text(cells, c.column)
		if c.column == "error" {
			text, _, _ = bytes.Cut(text, []byte{':'})
		}
		dst = appendFrame(dst, text)
	}
	if p.full.Load() {
		return appendFrame(dst, nil)
	}
	return appendFrame(dst, []byte(drawCard(newPicture(row, cells, p.picker, p.Details))))
}

func (*page) begin(io.Writer) error { return nil }

func (p *page) write(_ io.Writer, rows []byte) error {
	for ; len(rows) > 0; p.rows++ {
		var frame []byte
		for i := range p.charts {
			frame, rows = cutFrame(rows)
			for word := range bytes.SplitSeq(frame, []byte{' '}) {
				p.charts[i].count(word)
			}
		}
		frame, rows = cutFrame(rows)
		if len(p.cards) < p.Boards {
			p.cards = append(p.cards, bytes.Clone(frame))
			p.full.Store(len(p.cards) == p.Boards)
		}
	}
	return nil
}

func (p *page) end(out io.Writer) error {
	var charts strings.Builder
	for i := range p.charts {
		charts.WriteString(p.charts[i].html())
	}
	shown := "Every record is drawn."
	if left := p.rows - int64(len(p.cards)); left > 0 {
		shown = fmt.Sprintf("The first %s are drawn and %s are left out; <code>--boards</code> sets how many.", number.Grouped(int64(len(p.cards))), number.Grouped(left))
	}
	_, err := fmt.Fprintf(out, `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>puzzlemill: %[1]s</title>
<style>%s</style>
<svg class="shapes" aria-hidden="true"><defs>%s<g id="white" %s/><g id="black" %s/></defs></svg>
<header><p>puzzlemill</p><h1>%[1]s</h1></header>
<section class="charts">%[6]s</section>
<h2>Boards</h2>
<p id="shown">%s</p>
<section class="cards">%s</section>
<script>%s</script>
</html>
`, number.Counted(p.rows, "record"), pageStyle, menShapes, whitePaint, blackPaint, charts.String(), shown, bytes.Join(p.cards, nil), pageScript)
	return err
}

func drawCard(p picture) string {
	d := &drawing{picture: p}
	d.add(`<article><p class="place">%s</p><h3>%s</h3>`, escape(p.place), escape(p.Title))
	if size := p.extent(); len(p.Files) > 0 {
		d.add(`<svg viewBox="0 0 %d %d" role="img" aria-label="%s">%s</svg>`, size.X, size.Y, escape(p.Title), drawBoard(p))
	}
	if len(p.Steps) > 0 {
		d.add(`<nav aria-label="The line"><button data-by="-1" aria-label="Back">&larr;</button><button data-by="1" aria-label="Forward">&rarr;</button><button class="step" aria-current="step">Start</button>`)
		for _, step := range p.Steps {
			men := bytes.Repeat([]byte{'.'}, 64)
			for _, man := range step.Men {
				men[8*man.At.Y+man.At.X] = man.Letter
			}
			d.add(`<button class="step" data-men="%s" data-move="%d %d">%s</button>`, men, 8*step.From.Y+step.From.X, 8*step.To.Y+step.To.X, escape(step.Move))
		}
		d.add("</nav>")
	}
	d.add("<ul>")
	for _, note := range p.Notes {
		d.add("<li>")
		if note.Hue > 0 {
			d.add(`<i style="background:%s"></i>`, hexColour(note.Hue))
		}
		d.add("%s</li>", escape(note.Text))
	}
	d.add("</ul></article>\n")
	return d.String()
}
