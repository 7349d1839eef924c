package report

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/printable"
	"github.com/puzzlemill/puzzlemill/reader"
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
	keeps   bool // src.* is among the columns
	renamed map[string]string
	spell   func(dst []byte, e *exported) []byte
}

// exported is a row as those formats see it.
type exported struct {
	solve.Game
	record *reader.Record
	bare   bool // the columns ask for the position alone
	keeps  bool // what the record itself says is to be written as it was given
	extras []entry

	warning string // of an extra that is left out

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
func newExport(columns []solve.Column, spell func([]byte, *exported) []byte, renamed map[string]string) layout {
	e := &export{picker: newPicker(columns, exportNeeds), renamed: renamed, spell: spell}
	e.bare, e.keeps = e.has("fen") && !e.has("solution_san"), e.has(everyField)
	for _, column := range columns {
		e.names = append(e.names, e.nameOf(strings.TrimPrefix(column.Name, sourcePrefix)))
	}
	return e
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
	x.Game, x.record, x.bare, x.keeps = game, row.Record, e.bare, e.keeps
	x.extras, x.numbers, x.warning = x.extras[:0], x.numbers[:0], ""
	for _, i := range e.extras {
		if e.keeps && e.columns[i].Name == everyField {
			e.addOwnFields(x, i, row)
		} else if cells[i].Type != solve.Null {
			x.addCell(e.names[i], &cells[i])
		}
	}
	dst = e.spell(dst, x)
	if row.Warning == "" {
		row.Warning = x.warning
	}
	return dst
}

// ofTheWhole are the tags and opcodes, besides claims, that hold only for a record as it was given.
var ofTheWhole = []string{"result", "termination", "plycount", "currentposition", "hmvc", "fmvn", "acd", "acn", "acs", "c0", "c1", "c7", "c8", "c9"}

// addOwnFields keeps an empty one only if it was a tag or an operation.
func (e *export) addOwnFields(x *exported, i int, row *solve.Row) {
	keepsEmpty := x.record.FromPGN() || len(x.record.Operations()) > 0
	for field := range e.openFields(i, row) {
		name := string(field.Name)
		isStale := x.IsLaterPly() && (solve.IsClaim(name) || slices.Contains(ofTheWhole, strings.ToLower(name)))
		if !isStale && (len(field.Value) > 0 || keepsEmpty) {
			x.extras = append(x.extras, entry{e.nameOf(name), oneLine(field.Value)})
		}
	}
}

// addCell keeps one that is not empty as a line of text.
func (e *exported) addCell(name string, c *solve.Cell) {
	text := c.Text
	switch {
	case c.Type < solve.Text:
		start := len(e.numbers)
		e.numbers = appendScalar(e.numbers, c)
		text = e.numbers[start:]
	case e.keeps && strings.EqualFold(name, "themes") && e.hasOwn(name, e.record.Themes()):
		text = oneLine(e.record.Themes())
	case !c.Plain:
		text = oneLine(text)
	}
	if len(text) > 0 {
		e.extras = append(e.extras, entry{name, text})
	}
}

func (e *exported) hasOwn(name string, value []byte) bool {
	field, ok := e.record.Field(name)
	return ok && !field.JSON && bytes.Equal(field.Value, value)
}

func oneLine(text []byte) []byte {
	if slices.ContainsFunc(text, func(b byte) bool { return b < ' ' || b > '~' }) {
		return []byte(printable.Line(string(text)))
	}
	return text
}

// withExtras appends the extras to entries, but for those whose names are taken or start with no letter.
// It warns of one that is lost, as opposed to one that repeats a tag or an opcode.
func (e *exported) withExtras(entries []entry) []entry {
	const few = 64
	var later map[string]int // the places of the entries past those, by name
	for _, extra := range e.extras {
		if extra.name == "" || !ascii.IsLetter(extra.name[0]) {
			e.warnOf(extra, "starts with no letter from A to Z")
			continue
		}
		taken := slices.IndexFunc(entries[:min(len(entries), few)], func(other entry) bool {
			return len(other.name) == len(extra.name) && strings.EqualFold(other.name, extra.name)
		})
		if later == nil && len(entries) >= few {
			later = map[string]int{}
		}
		if taken < 0 && later != nil {
			name := strings.ToLower(extra.name)
			if place, ok := later[name]; ok {
				taken = place
			} else {
				later[name] = len(entries)
			}
		}
		if taken < 0 {
			entries = append(entries, extra)
		} else if other := entries[taken]; other.name != extra.name && !bytes.Equal(other.value, extra.value) && (other.name != "FEN" || !bytes.HasPrefix(other.value, extra.value)) {
			e.warnOf(extra, "differs from "+other.name+" only in case")
		}
	}
	e.entries = entries
	return entries
}

func (e *exported) warnOf(lost entry, reason string) {
	if e.warning == "" && len(lost.value) > 0 {
		e.warning = fmt.Sprintf("the tag or opcode %s is left out, as it %s; rename its column with -c NEW=OLD", code.Quote(lost.name), reason)
	}
}

// number spells n in memory that lasts as long as the row.
func (e *exported) number(n int) []byte {
	start := len(e.numbers)
	e.numbers = number.Append(e.numbers, int64(n))
	return e.numbers[start:]
}

func newFEN(columns []solve.Column, _ Options) layout { return newExport(columns, spellFEN, nil) }

func spellFEN(dst []byte, e *exported) []byte { return append(append(dst, e.FEN()...), '\n') }
