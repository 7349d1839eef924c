package report

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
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
	dialect
	names      []string // of the columns, as tags or opcodes
	fields     []string // those that the columns repeat, or ""
	bare       bool
	keepsEvery bool // src.* is among the columns
}

// A dialect is what tells one of those formats from the others.
type dialect struct {
	spell   func(dst []byte, e *exported) []byte
	renamed map[string]string                   // its own names for some of our columns
	kept    func(*reader.Record) []reader.Field // what solve.OwnTags stands for
}

// exported is a row as those formats see it.
type exported struct {
	solve.Game
	record *reader.Record
	bare   bool // the columns ask for the position alone
	keeps  bool // what the record itself says is to be written as it was given
	extras []entry

	warning string // of an extra that is changed

	entries []entry // scratch
	numbers []byte  // what the extras that are no text point into
}

var spareExported = sync.Pool{New: func() any { return new(exported) }}

// An entry is a tag or an operation.
type entry struct {
	name  string
	value []byte
	field string // the record's own that it repeats, by the name that it has there; "" if it is ours
}

func newExport(columns []solve.Column, d dialect) layout {
	e := &export{picker: newPicker(columns, exportNeeds), dialect: d}
	e.bare, e.keepsEvery = e.has("fen") && !e.has("solution_san"), e.has(everyField)
	if !e.has(solve.OwnTags) {
		e.kept = nil
	}
	for _, column := range columns {
		field, isOwn := strings.CutPrefix(column.Name, sourcePrefix)
		e.names = append(e.names, e.nameOf(field))
		if !isOwn {
			field = ""
		}
		e.fields = append(e.fields, field)
	}
	return e
}

func (e *export) nameOf(field string) string {
	name := movetext.TagName(field)
	return cmp.Or(e.renamed[name], name)
}

func (e *export) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	game, ok := row.Game()
	if !ok {
		return dst
	}
	x := spareExported.Get().(*exported)
	defer spareExported.Put(x)
	own := e.ownFields(row.Record)
	x.Game, x.record, x.bare, x.keeps = game, row.Record, e.bare, len(own) > 0
	x.extras, x.numbers, x.warning = x.extras[:0], x.numbers[:0], ""
	for _, i := range e.extras {
		switch {
		case cells[i].Type != solve.Null:
			x.addCell(e.names[i], e.fields[i], &cells[i])
		case len(own) > 0 && (e.columns[i].Name == everyField || e.columns[i].Name == solve.OwnTags):
			e.addOwnFields(x, own)
			own = nil
		}
	}
	dst = e.spell(dst, x)
	if row.Warning == "" {
		row.Warning = x.warning
	}
	return dst
}

func (e *export) ownFields(rec *reader.Record) []reader.Field {
	switch {
	case e.keepsEvery:
		return rec.Sources()
	case e.kept != nil:
		return e.kept(rec)
	}
	return nil
}

// ofTheWhole are the tags and opcodes, besides claims, that hold only for a record as it was given.
var ofTheWhole = []string{"result", "termination", "plycount", "currentposition", "hmvc", "fmvn", "acd", "acn", "acs", "c0", "c1", "c7", "c8", "c9"}

// addOwnFields keeps an empty one only if it was a tag or an operation.
func (e *export) addOwnFields(x *exported, own []reader.Field) {
	keepsEmpty := x.record.FromPGN() || len(x.record.Operations()) > 0
	isLater, isStored := x.IsLaterPly(), x.IsStoredPly()
	for _, field := range own {
		name, value := string(field.Name), field.Given()
		isStale := (isLater || isStored && x.isCopied(name)) && (solve.IsClaim(name) || slices.Contains(ofTheWhole, strings.ToLower(name)))
		if !isStale && !e.chosenFields[name] && (len(value) > 0 || keepsEmpty) {
			x.extras = append(x.extras, entry{e.nameOf(name), oneLine(value), name})
		}
	}
}

// isCopied reports whether an earlier run has written the field as src.NAME.
func (e *exported) isCopied(name string) bool {
	_, ok := e.record.Field(sourcePrefix + name)
	return ok
}

// addCell keeps one that is not empty as a line of text.
func (e *exported) addCell(name, field string, c *solve.Cell) {
	text := c.Text
	switch {
	case c.Type < solve.Text:
		start := len(e.numbers)
		e.numbers = appendScalar(e.numbers, c)
		text = e.numbers[start:]
	case e.keeps && strings.EqualFold(name, "themes") && e.hasOwn(name, e.record.Themes()):
		text = oneLine(e.record.Themes())
	case e.keeps && strings.EqualFold(name, "rating") && e.hasOwn(name, e.record.Rating()) && bytes.HasSuffix(e.record.Rating(), []byte{'?'}):
		text = oneLine(e.record.Rating())
	case !c.Plain:
		text = oneLine(text)
	}
	if len(text) == 0 {
		return
	}
	e.extras = append(e.extras, entry{name, text, field})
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

// number spells n in memory that lasts as long as the row.
func (e *exported) number(n int) []byte {
	start := len(e.numbers)
	e.numbers = number.Append(e.numbers, int64(n))
	return e.numbers[start:]
}

func newFEN(columns []solve.Column, _ Options) layout {
	return newExport(columns, dialect{spell: spellFEN})
}

func spellFEN(dst []byte, e *exported) []byte { return append(append(dst, e.FEN()...), '\n') }
