package report

import (
	"cmp"
	"fmt"

	"github.com/puzzlemill/puzzlemill/solve"
)

// How a person is told which record a row is about.

func fileAndLine(row *solve.Row) string {
	return fmt.Sprintf("%s:%d", row.Record.File, row.Record.Line)
}

// place is fileAndLine with the id.
func (p picker) place(row *solve.Row) string {
	place := fileAndLine(row)
	if id := p.text(row.Cells(), "id"); len(id) > 0 {
		place += fmt.Sprintf(", %.80s", id)
	}
	return place
}

// titleTag is what a book calls a puzzle that has no id.
const titleTag = "Event"

// heading names a record by its number in its file, and by its title if it has one.
func (p picker) heading(row *solve.Row) string {
	heading := fmt.Sprint("Record ", row.Record.Number)
	event, _ := row.Record.Field(titleTag)
	if title := cmp.Or(string(p.text(row.Cells(), "id")), string(event.Given())); title != "" && title != "?" {
		heading += fmt.Sprintf(": %.80s", title)
	}
	return heading
}
