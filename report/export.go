package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/printable"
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
	spell func(dst []byte, e exported) []byte
}

// exported is a row as those formats see it.
type exported struct {
	fen, line []string
	ending    string // the status after the line
	extras    []entry
}

// An entry is a tag or an operation.
type entry struct{ name, value string }

func newExport(spell func([]byte, exported) []byte) func([]solve.Column, Options) layout {
	return func(columns []solve.Column, _ Options) layout {
		return &export{picker: newPicker(columns, exportNeeds), spell: spell}
	}
}

func (e *export) appendRow(dst []byte, row *solve.Row) []byte {
	cells := row.Cells()
	fen := strings.Fields(string(e.text(cells, "fen")))
	if len(fen) == 0 {
		return dst
	}
	var extras []entry
	for name, text := range e.others(row) {
		extras = append(extras, entry{strings.Map(nameRune, strings.TrimPrefix(name, "src.")), printable.Line(string(text))})
	}
	ending := cmp.Or(string(e.text(cells, "final_status")), string(e.text(cells, "status")))
	return e.spell(dst, exported{fen, strings.Fields(string(e.text(cells, "solution_san"))), ending, extras})
}

// nameRune keeps what may be in the name of a tag, an opcode or a file.
func nameRune(r rune) rune {
	if r < 128 && 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9' {
		return r
	}
	return '_'
}

// withFirst appends the extras, under the format's own names, unless a name is taken.
func withFirst(entries, extras []entry, names map[string]string) []entry {
	for _, e := range extras {
		e.name = cmp.Or(names[e.name], e.name)
		if e.name != "" && e.name[0] >= 'A' && e.name[0] != '_' && !slices.ContainsFunc(entries, func(other entry) bool { return strings.EqualFold(other.name, e.name) }) {
			entries = append(entries, e)
		}
	}
	return entries
}

// The fields of a FEN.
const (
	fenTurn = 1 + iota
	fenCastling
	_
	fenHalfmove
	fenFullmove
)

func spellFEN(dst []byte, e exported) []byte {
	return append(append(dst, strings.Join(e.fen, " ")...), '\n')
}

var opcodes = map[string]string{"mate_in": "dm"}

func spellEPD(dst []byte, e exported) []byte {
	fen, line := e.fen, e.line
	var operations []entry
	if len(line) > 0 {
		operations = []entry{{"bm", line[0]}, {"pv", strings.Join(line, " ")}}
	}
	if fen[fenHalfmove] != "0" || fen[fenFullmove] != "1" {
		operations = append(operations, entry{"hmvc", fen[fenHalfmove]}, entry{"fmvn", fen[fenFullmove]})
	}
	dst = append(dst, strings.Join(fen[:fenHalfmove], " ")...)
	for _, op := range withFirst(operations, e.extras, opcodes) {
		_, notNumber := strconv.Atoi(op.value)
		isMoves := slices.Contains([]string{"bm", "am", "pv", "pm", "sm"}, op.name) && !strings.ContainsAny(op.value, `;"`)
		if op.name == "id" || notNumber != nil && !isMoves {
			op.value = `"` + strings.ReplaceAll(op.value, `"`, "'") + `"` // EPD has no escapes
		}
		dst = fmt.Appendf(dst, " %s %s;", op.name, op.value)
	}
	return append(dst, '\n')
}

var (
	roster   = []entry{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}, {"Result", "*"}}
	tagNames = map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes"}
	tagValue = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

func spellPGN(dst []byte, e exported) []byte {
	fen, line, tags := e.fen, e.line, slices.Clone(roster)
	for _, extra := range e.extras {
		if i := slices.IndexFunc(tags, func(tag entry) bool { return tag.name == extra.name }); i >= 0 {
			tags[i] = extra
		}
	}
	result := &tags[len(tags)-1].value
	switch blackEnds := (fen[fenTurn] == "b") == (len(line)%2 == 0); {
	case e.ending == "checkmate" && blackEnds:
		*result = "1-0"
	case e.ending == "checkmate":
		*result = "0-1"
	case e.ending == "stalemate":
		*result = "1/2-1/2"
	case !slices.Contains([]string{"1-0", "0-1", "1/2-1/2"}, *result):
		*result = "*"
	}
	words := append(numbered(fen, line), *result)
	if strings.Trim(fen[fenCastling], "KQkq-") != "" {
		tags = append(tags, entry{"Variant", "Chess960"})
	}
	for _, tag := range withFirst(append(tags, entry{"SetUp", "1"}, entry{"FEN", strings.Join(fen, " ")}), e.extras, tagNames) {
		dst = fmt.Appendf(dst, "[%s \"%s\"]\n", tag.name, tagValue.Replace(tag.value))
	}
	const lineWidth = 79
	return fmt.Appendf(dst, "\n%s\n\n", strings.Join(wrap(strings.Join(words, " "), lineWidth), "\n"))
}

func numbered(fen, line []string) (words []string) {
	number, _ := strconv.Atoi(fen[fenFullmove])
	black := fen[fenTurn] == "b"
	for i, move := range line {
		if !black {
			words = append(words, strconv.Itoa(number)+".")
		} else if number++; i == 0 {
			words = append(words, strconv.Itoa(number-1)+"...")
		}
		words, black = append(words, move), !black
	}
	return words
}
