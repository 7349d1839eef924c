package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/frame"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

var findingNeeds = []string{"id", "verdict", "findings", "detail", "error"}

// findingList is a paragraph for each row that is not ok. A row is a frame, as one that is ok has no text.
type findingList struct {
	stream
	picker
	terminal draw.Terminal
}

func newFindingList(columns []solve.Column, options Options) layout {
	return &findingList{picker: newPicker(columns, findingNeeds), terminal: draw.Terminal{Colour: options.Colour}}
}

// The parameters of a terminal's escape sequences.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
)

func (f *findingList) styled(style, text string) string {
	return f.terminal.Styled(style, printable.Line(text))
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
	place := printable.Line(fileAndLine(row))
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
