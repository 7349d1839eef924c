package report

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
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

// A page is one HTML file. A row is encoded as a frame for each chart, one for its verdict, and one for its card.
// After an empty card comes its finding, rendered.
// After any other come the finding's parts, as a worker cannot know whether the card will still find a place.
type page struct {
	picker
	Options
	charted  []int
	drawn    draw.Page
	findings *spool.File // once there is one without a card
	// No more cards are wanted, so workers need not draw them. Faults have places of their own.
	full, fullOfFaults atomic.Bool
}

func newPage(columns []solve.Column, options Options) layout {
	p := &page{picker: newPicker(columns, pageNeeds), Options: options, charted: chartedAmong(columns)}
	for _, i := range p.charted {
		p.drawn.Charts = append(p.drawn.Charts, draw.NewChart(columns[i].Chart.Title, columns[i].Chart.Bucket))
	}
	p.drawn.Title = options.Title
	if p.has("detail") {
		p.drawn.Audit = new(draw.Audit)
	}
	p.full.Store(options.Boards == 0)
	return p
}

func (p *page) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	for _, i := range p.charted {
		dst = frame.Append(dst, chartedWords(&cells[i], p.columns[i].Chart, row.Err))
	}
	found := p.finding(row)
	verdict := solve.OK
	if p.drawn.Audit != nil {
		verdict = row.Judgement().Verdict
	}
	if verdict == solve.NoVerdict && row.Err == nil { // the column detail is the user's own
		verdict = solve.Unknown
	}
	dst = frame.Append(dst, []byte{byte(verdict)})
	switch {
	case isFault(verdict) && !p.fullOfFaults.Load():
		dst = frame.Append(dst, draw.Card(p.faultPicture(row, found)))
	case !isFault(verdict) && !p.full.Load():
		dst = frame.Append(dst, draw.Card(p.picture(row, p.details())))
	default:
		return frame.Append(frame.Append(dst, nil), found.Render())
	}
	for _, part := range []string{found.Place, found.Verdict, found.Evidence} {
		dst = frame.Append(dst, []byte(part))
	}
	return dst
}

// chartedWords returns what a chart counts of a cell, with spaces between the values.
func chartedWords(cell *solve.Cell, chart solve.Chart, rowErr error) (words []byte) {
	switch {
	case chart.ByCode:
		kind, _ := errors.AsType[code.Code](rowErr)
		return []byte(kind)
	case cell.Type == solve.JSON: // no-break spaces keep each item one word
		for _, item := range cell.Items() {
			words = append(append(words, strings.ReplaceAll(item, " ", "\u00a0")...), ' ')
		}
		return bytes.TrimSuffix(words, []byte{' '})
	}
	return cellText(new(cell.As(solve.Int))) // a chart has bands of whole numbers
}

// isFault takes a row without a verdict for a bad record.
func isFault(v solve.Verdict) bool { return v != solve.OK && v != solve.Unknown }

// faultPicture has the record's number for its title, and its finding for the first notes.
func (p *page) faultPicture(row *solve.Row, found draw.Finding) draw.Picture {
	details := p.details()
	details.Fault = !details.Attacks
	pic := draw.Picture{Scene: row.Scene(details), Place: fileAndLine(row)}
	notes := []picture.Note{{Text: cmp.Or(found.Verdict, "bad record")}, {Text: fmt.Sprintf("%.2000s", found.Evidence)}}
	if row.Err == nil {
		notes = append(notes, picture.Note{Text: pic.Title + "."})
	}
	pic.Title, pic.Notes = p.heading(row), append(notes, pic.Notes...)
	for name, text := range p.others(row) {
		if !slices.Contains(findingNeeds, name) {
			pic.Notes = append(pic.Notes, picture.Note{Text: fmt.Sprintf("%s: %.2000s", name, text)})
		}
	}
	return pic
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
	if p.drawn.Audit == nil || row.Err == nil && row.Judgement().Verdict <= solve.OK {
		return draw.Finding{}
	}
	return draw.Finding{
		Place:    fileAndLine(row) + ", " + p.heading(row),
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
	mark, rest := frame.Cut(frames)
	verdict := solve.Verdict(mark[0])
	p.count(verdict)
	card, rest := frame.Cut(rest)
	if len(card) == 0 {
		return frame.Cut(rest)
	}
	found, rest := cutFinding(rest)
	switch audit := p.drawn.Audit; {
	case isFault(verdict) && len(audit.Faults) < p.Boards:
		audit.AddFault(card)
	case isFault(verdict):
		p.fullOfFaults.Store(true)
		return found.Render(), rest
	case len(p.drawn.Cards) < p.Boards:
		p.drawn.AddCard(card)
		p.full.Store(len(p.drawn.Cards) == p.Boards)
	default:
		return found.Render(), rest
	}
	return nil, rest
}

func (p *page) count(verdict solve.Verdict) {
	if p.drawn.Audit != nil {
		v := &p.drawn.Audit.Verdicts
		*[...]*int64{
			solve.NoVerdict: &v.Bad, solve.OK: &v.OK, solve.Unknown: &v.Unknown, solve.Wrong: &v.Wrong, solve.Doubtful: &v.Doubtful,
		}[verdict]++
	}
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
	if p.drawn.Audit != nil && p.Checked != nil {
		p.drawn.Audit.Verdicts = draw.Verdicts(p.Checked())
	}
	if p.findings != nil {
		defer p.findings.Close()
		p.drawn.Findings, err = p.findings.Contents()
	}
	if err != nil {
		return spool.Error(err)
	}
	return p.drawn.Write(out)
}
