package report

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/spool"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

// pageNeeds is pictureNeeds, and each charted column that any run can have. A test holds it to the table of columns,
// which is too large to go through at every start.
var pageNeeds = []string{"file", "line", "id", "error", "status", "distance", "rating", "themes"}

// chartedAmong returns the indexes of the columns that have a chart, in the order of the page.
func chartedAmong(columns []solve.Column) (charted []int) {
	for i, column := range columns {
		if column.Chart.Title != "" {
			charted = append(charted, i)
		}
	}
	slices.SortFunc(charted, func(a, b int) int { return columns[a].Chart.Place - columns[b].Chart.Place })
	return charted
}

// A page is one HTML file. A row is encoded as a frame for each chart, and one for its card. After an empty card comes its
// finding, rendered. After any other come the finding's parts, as a worker cannot know whether the card will still find a place.
type page struct {
	picker
	Options
	charted  []int
	drawn    draw.Page
	findings *spool.File // once there is one without a card
	full     atomic.Bool // no more cards are wanted, so workers need not draw them
}

func newPage(columns []solve.Column, options Options) layout {
	p := &page{picker: newPicker(columns, pageNeeds), Options: options, charted: chartedAmong(columns)}
	for _, i := range p.charted {
		p.drawn.Charts = append(p.drawn.Charts, draw.NewChart(columns[i].Chart.Title, columns[i].Chart.Bucket))
	}
	p.drawn.Title = options.Title
	p.full.Store(options.Boards == 0)
	return p
}

func (p *page) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for _, i := range p.charted {
		text := cellText(new(cells[i].As(solve.Int))) // a chart has bands of whole numbers
		if p.columns[i].Chart.ByCode {
			kind, _ := errors.AsType[code.Code](row.Err)
			text = []byte(kind)
		} else if cells[i].Type == solve.JSON { // no-break spaces keep each item one word
			text = nil
			for _, item := range cells[i].Items() {
				text = append(append(text, strings.ReplaceAll(item, " ", "\u00a0")...), ' ')
			}
			text = bytes.TrimSuffix(text, []byte{' '})
		}
		dst = frame.Append(dst, text)
	}
	found := p.finding(row)
	if p.full.Load() {
		return frame.Append(frame.Append(dst, nil), found.Render())
	}
	dst = frame.Append(dst, draw.Card(p.picture(row, p.details())))
	for _, part := range []string{found.Place, found.Verdict, found.Evidence} {
		dst = frame.Append(dst, []byte(part))
	}
	return dst
}

// cutFinding returns the one that appendRow has put after a card.
func cutFinding(frames []byte) (found draw.Finding, rest []byte) {
	for _, part := range []*string{&found.Place, &found.Verdict, &found.Evidence} {
		var text []byte
		text, frames = frame.Cut(frames)
		*part = string(text)
	}
	return found, frames
}

// finding returns the zero Finding unless the rows are judged, and this one is not ok.
func (p *page) finding(row *solve.Row) draw.Finding {
	cell := func(name string) string { return string(p.text(row.Cells(), name)) }
	if !p.has("detail") || row.Err == nil && row.Judgement().Verdict <= solve.OK {
		return draw.Finding{}
	}
	return draw.Finding{
		Place:    p.place(row),
		Verdict:  strings.TrimSuffix(cell("verdict")+": "+cell("findings"), ": "),
		Evidence: cmp.Or(cell("error"), cell("detail")),
	}
}

func (*page) begin(io.Writer) error { return nil }

func (p *page) write(_ io.Writer, rows []byte) error {
	for ; len(rows) > 0; p.drawn.Records++ {
		var content []byte
		for _, chart := range p.drawn.Charts {
			content, rows = frame.Cut(rows)
			for word := range bytes.SplitSeq(content, []byte{' '}) {
				chart.Count(word)
			}
		}
		var finding []byte
		finding, rows = p.placeCard(rows)
		if err := p.keepFinding(finding); err != nil {
			return spool.Error(err)
		}
	}
	return nil
}

// placeCard takes a row's last frames, and returns its finding if it gets no card.
func (p *page) placeCard(frames []byte) (finding, rest []byte) {
	card, rest := frame.Cut(frames)
	if len(card) == 0 {
		return frame.Cut(rest)
	}
	found, rest := cutFinding(rest)
	if len(p.drawn.Cards) >= p.Boards {
		return found.Render(), rest
	}
	p.drawn.AddCard(card)
	p.full.Store(len(p.drawn.Cards) == p.Boards)
	return nil, rest
}

func (p *page) keepFinding(finding []byte) error {
	if len(finding) == 0 {
		return nil
	}
	if p.findings == nil {
		file := new(spool.File)
		if err := file.Open(); err != nil {
			return err
		}
		p.findings = file
	}
	_, err := p.findings.Write(finding)
	return err
}

func (p *page) end(out io.Writer) (err error) {
	if p.findings != nil {
		defer p.findings.Close()
		p.drawn.Findings, err = p.findings.Contents()
	}
	if err != nil {
		return spool.Error(err)
	}
	return p.drawn.Write(out)
}
