package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

var findingNeeds = []string{"id", "verdict", "findings", "detail", "error"}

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

// findingList is a paragraph for each row that is not ok. A row is a frame, as one that is ok has no text.
type findingList struct {
	stream
	picker
	hasColour bool
}

func newFindingList(columns []solve.Column, options Options) layout {
	return &findingList{picker: newPicker(columns, findingNeeds), hasColour: options.Colour}
}

// The parameters of a terminal's escape sequences.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
)

func (f *findingList) styled(style, text string) string {
	if f.hasColour {
		return "\x1b[" + style + "m" + printable.Line(text) + "\x1b[0m"
	}
	return printable.Line(text)
}

func (f *findingList) appendRow(dst []byte, row *solve.Row) []byte {
	const width = 76
	cell := func(name string) string { return string(f.text(row.Cells(), name)) }
	verdict, style := cmp.Or(cell("verdict"), "bad record"), yellow
	switch judged := row.Judgement(); {
	case row.Err != nil || judged.Verdict == solve.Wrong:
		style = red
	case judged.Verdict == solve.OK && judged.Change == solve.NoChange:
		return frame.Append(dst, nil)
	}
	start := len(dst)
	place := printable.Line(fmt.Sprintf("%s:%d", row.Record.File, row.Record.Line))
	dst = fmt.Appendf(dst, "%s  (%s)\n  %s", f.styled(bold, f.heading(row)), place, f.styled(style, verdict))
	if findings := cell("findings"); findings != "" {
		dst = append(dst, ": "+strings.NewReplacer(" ", ", ", "_", " ").Replace(findings)...)
	}
	paragraphs := []string{cmp.Or(cell("error"), cell("detail"))}
	for name, text := range f.others(row) {
		paragraphs = append(paragraphs, fmt.Sprintf("%s: %s", name, text))
	}
	for _, paragraph := range paragraphs {
		for _, line := range printable.Wrap(printable.Line(paragraph), width) {
			dst = append(dst, "\n    "+line...)
		}
	}
	return frame.Close(append(dst, "\n\n"...), start)
}

func (f *findingList) write(out io.Writer, rows []byte) error {
	for len(rows) > 0 {
		var text []byte
		text, rows = frame.Cut(rows)
		if _, err := out.Write(text); err != nil {
			return err
		}
	}
	return nil
}
