package report

import (
	"github.com/puzzlemill/puzzlemill/internal/base/picture"
	"github.com/puzzlemill/puzzlemill/report/internal/draw"
	"github.com/puzzlemill/puzzlemill/solve"
)

// boards draws each row for a terminal.
type boards struct {
	stream
	picker
	details  picture.Details
	terminal draw.Terminal
}

func newBoards(columns []solve.Column, o Options) layout {
	terminal := draw.Terminal{Colour: o.Colour, Unicode: o.Unicode}
	return &boards{picker: newPicker(columns, pictureNeeds), details: o.details(), terminal: terminal}
}

func (b *boards) appendRow(dst []byte, row *solve.Row) []byte {
	return b.terminal.Append(dst, b.picture(row, b.details))
}
