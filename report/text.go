package report

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

var textNeeds = []string{"line", "id", "input", "fen", "status", "checkers", "distance", "solution_san", "error"}

// textLines is one short line a record, such as "g2 a8 => 4".
type textLines struct {
	stream
	picker
}

func newTextLines(columns []solve.Column, _ Options) layout {
	return &textLines{picker: newPicker(columns, textNeeds)}
}

func (t *textLines) appendRow(dst []byte, row *solve.Row) []byte {
	const longestInput = 100
	cells := row.Cells()
	cell := func(name string) string { return string(t.text(cells, name)) }
	input := t.text(cells, "input")
	if len(input) > longestInput || bytes.IndexByte(input, '\n') >= 0 {
		input = nil
	}
	name := cmp.Or(cell("id"), string(input), cell("fen"), "line "+cell("line"))
	line := name + " => " + cmp.Or(cell("error"), cell("distance"), cell("status"))
	if checkers := cell("checkers"); checkers != "" {
		line += " by " + checkers
	}
	if solution := cell("solution_san"); solution != "" {
		line += "; " + solution
	}
	for name, text := range t.others(row) {
		line += fmt.Sprintf("; %s %s", name, text)
	}
	return append(append(dst, printable.Line(line)...), '\n')
}
