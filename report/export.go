package report

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/solve"
)

// The formats of chess programs, which hold only positions on the 8x8 board.

var (
	exportNeeds  = []string{"fen", "solution_san", "status", "final_status"}
	exportExtras = []string{"id", "rating", "themes"}
)

type export struct {
	stream
	picker
	names   []string // of the columns, as tags or opcodes
	bare    bool
	renamed map[string]string
	spell   func(dst []byte, e *exported) []byte
}

// exported is a row as those formats see it.
type exported struct {
	solve.Game
	bare   bool // the columns ask for the position alone
	extras []entry

	entries []entry // scratch
	numbers []byte  // what the extras that are no text point into
}

var spareExported = sync.Pool{New: func() any { return new(exported) }}

// An entry is a tag or an operation.
type entry struct {
	name  string
	value []byte
}

// newExport takes the format's own names for some of our columns.
func newExport(spell func([]byte, *exported) []byte, renamed map[string]string) func([]solve.Column, Options) layout {
	return func(columns []solve.Column, _ Options) layout {
		e := &export{picker: newPicker(columns, exportNeeds), renamed: renamed, spell: spell}
		e.bare = e.has("fen") && !e.has("solution_san")
		for _, column := range columns {
			e.names = append(e.names, e.nameOf(strings.TrimPrefix(column.Name, "src.")))
		}
		return e
	}
}

func (e *export) nameOf(field string) string {
	name := strings.Map(nameRune, field)
	return cmp.Or(e.renamed[name], name)
}

// nameRune keeps what may be in the name of a tag, an opcode or a file.
func nameRune(r rune) rune {
	if r < 128 && 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' {
		return r
	}
	return '_'
}

func (e *export) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	game, ok := row.Game()
	if !ok {
		return dst
	}
	x := spareExported.Get().(*exported)
	defer spareExported.Put(x)
	x.Game, x.bare = game, e.bare
	x.extras, x.numbers = x.extras[:0], x.numbers[:0]
	for _, i := range e.extras {
		for _, field := range openFields(e.columns, i, row) {
			x.addExtra(e.nameOf(string(field.Name)), &solve.Cell{Type: solve.Text, Text: field.Value})
		}
		x.addExtra(e.names[i], &cells[i])
	}
	return e.spell(dst, x)
}

// addExtra keeps a cell that is not empty as one line of text.
func (e *exported) addExtra(name string, c *solve.Cell) {
	text := c.Text
	if c.Type < solve.Text {
		start := len(e.numbers)
		e.numbers = appendScalar(e.numbers, c)
		text = e.numbers[start:]
	}
	if len(text) == 0 {
		return
	}
	if !c.Plain && slices.ContainsFunc(text, func(b byte) bool { return b < ' ' || b > '~' }) {
		text = []byte(printable.Line(string(text)))
	}
	e.extras = append(e.extras, entry{name, text})
}

// withExtras appends the extras to entries, but for those whose names are taken or start with no letter.
func (e *exported) withExtras(entries []entry) []entry {
	for _, extra := range e.extras {
		sameName := func(other entry) bool {
			return len(other.name) == len(extra.name) && strings.EqualFold(other.name, extra.name)
		}
		if extra.name != "" && extra.name[0] >= 'A' && extra.name[0] != '_' && !slices.ContainsFunc(entries, sameName) {
			entries = append(entries, extra)
		}
	}
	e.entries = entries
	return entries
}

// number spells n in memory that lasts as long as the row.
func (e *exported) number(n int) []byte {
	start := len(e.numbers)
	e.numbers = number.Append(e.numbers, int64(n))
	return e.numbers[start:]
}

func spellFEN(dst []byte, e *exported) []byte { return append(append(dst, e.FEN()...), '\n') }
