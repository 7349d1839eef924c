package draw

import (
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/picture"
)

// A Page is one HTML file that needs no other: charts of all records, then boards of the first. An Audit comes before those.
type Page struct {
	Title    string
	Records  int64
	Audit    *Audit // nil unless the records are judged
	Charts   []*Chart
	Cards    []template.HTML // each from Card
	Findings io.Reader       // of the records that have none, each from Finding.Render; nil if there are none
}

// Drawn returns how many records have a card.
func (p *Page) Drawn() int64 {
	if p.Audit != nil {
		return int64(len(p.Audit.Faults) + len(p.Cards))
	}
	return int64(len(p.Cards))
}

// LeftOut returns how many have none.
func (p *Page) LeftOut() int64 { return p.Records - p.Drawn() }

// AddCard keeps a copy of what Card has returned.
func (p *Page) AddCard(card []byte) { p.Cards = append(p.Cards, template.HTML(card)) }

// A Finding is what a page says of a record that is not ok, and has no card.
type Finding struct{ Place, Verdict, Evidence string }

// Render returns a row of the table of findings, or nothing for the zero Finding.
func (f Finding) Render() []byte {
	if f == (Finding{}) {
		return nil
	}
	return render("finding", f)
}

// Write writes the whole page.
func (p *Page) Write(out io.Writer) error {
	if err := templates().ExecuteTemplate(out, "page", p); err != nil {
		return err
	}
	if p.Findings != nil {
		if _, err := io.Copy(out, p.Findings); err != nil {
			return err
		}
	}
	return templates().ExecuteTemplate(out, "page end", p)
}

// A card is a picture laid out for a page.
type card struct {
	Title, Place string
	Board        *board
	Line, Sequel string
	Steps        []step
	Notes        []picture.Note
}

// A step is what the page's script needs to show a move: a letter or dot for each square, and two squares from 0.
type step struct {
	Move, Men string
	From, To  int
}

// Card returns a picture as a part of a Page. A line is folded away.
func Card(p Picture) []byte {
	p = p.turned()
	c := card{Title: p.Title, Place: p.Place, Board: p.layOut(), Line: p.Line, Sequel: p.Sequel}
	c.Notes = slices.DeleteFunc(slices.Clone(p.Notes), func(n picture.Note) bool {
		_, value, _ := strings.Cut(n.Text, ": ")
		return p.Line != "" && value == p.Line
	})
	for _, s := range p.Steps {
		c.Steps = append(c.Steps, step{s.Move, string(lettersOf(s.Men)), indexOf(s.From), indexOf(s.To)})
	}
	return render("card", c)
}
