// Package cell owns the values of a row, and the ways to set one without allocating.
package cell

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Type is what a cell holds.
type Type uint8

// The types. Null is the cell of a column that does not apply.
const (
	Null Type = iota
	Int
	Bool
	Text
	List  // of words, held in Text with a space between them
	JSON  // a value of the input's own that is no string, or a list whose items have spaces
	Float // spelt in Text, and returned by Cell.Float
)

func (t Type) String() string {
	return [...]string{"null", "int", "bool", "text", "list", "json", "float"}[t]
}

// A Cell is one value of a row.
type Cell struct {
	Type Type
	// Plain promises printable ASCII with no quote, comma or backslash, which starts no
	// spreadsheet formula, unless that is only numbers. Any other text must be escaped for where it goes.
	Plain bool
	Int   int64 // for a Bool, 0 or 1; for a Float, its bits
	Text  []byte
}

// String returns the value as CSV has it before any quoting, and "" for Null.
func (c Cell) String() string {
	switch c.Type {
	case Null:
		return ""
	case Int:
		return strconv.FormatInt(c.Int, 10)
	case Bool:
		return strconv.FormatBool(c.Int != 0)
	}
	return string(c.Text)
}

// Float returns the value of a cell of that type.
func (c Cell) Float() float64 { return math.Float64frombits(uint64(c.Int)) }

// As returns the cell for a column that can hold only its own type, as a rating may be an Int or a Float in either. A Float is rounded.
func (c Cell) As(of Type) Cell {
	switch {
	case c.Type == Float && of == Int:
		return Cell{Type: Int, Int: int64(math.Round(c.Float()))}
	case c.Type == Int && of == Float:
		c, _ = OfFloat(nil, float64(c.Int))
	}
	return c
}

// Items returns those of a cell in a column of lists.
func (c Cell) Items() []string {
	items := []string{}
	if c.Type == JSON {
		_ = json.Unmarshal(c.Text, &items) // SetPhrases wrote it
		return items
	}
	return append(items, strings.Fields(string(c.Text))...)
}

// SetInt takes a whole number.
func (c *Cell) SetInt(n int) { c.Type, c.Int = Int, int64(n) }

// OfFloat returns the cell of a finite number, and spells it after dst. It always
// has a point, so that no reader of CSV takes the column for whole numbers.
func OfFloat(dst []byte, x float64) (c Cell, extended []byte) {
	extended = strconv.AppendFloat(dst, x, 'f', -1, 64)
	if x == math.Trunc(x) {
		extended = append(extended, ".0"...)
	}
	return Cell{Type: Float, Plain: true, Int: int64(math.Float64bits(x)), Text: extended[len(dst):]}, extended
}

// SetFloat takes a finite number.
func (c *Cell) SetFloat(a *analysis.Analysis, x float64) { *c, a.Text = OfFloat(a.Text, x) }

// SetBool takes a truth.
func (c *Cell) SetBool(b bool) {
	c.Type, c.Int = Bool, 0
	if b {
		c.Int = 1
	}
}

// SetInput leaves the cell null if text is empty.
func (c *Cell) SetInput(text []byte) {
	if len(text) > 0 {
		c.Type, c.Plain, c.Text = Text, false, text
	}
}

// SetPlain takes text that keeps the promise of Plain, and lasts as long as the row.
func (c *Cell) SetPlain(t Type, text []byte) { c.Type, c.Plain, c.Text = t, true, text }

// SetAny is SetPlain for text that may hold any byte.
func (c *Cell) SetAny(t Type, text []byte) { c.Type, c.Plain, c.Text = t, false, text }

// SetWord takes one of our own fixed words.
func (c *Cell) SetWord(a *analysis.Analysis, word string) {
	c.SetPlain(Text, a.Keep(append(a.Text, word...)))
}

// SetWords takes a list of our own fixed words.
func (c *Cell) SetWords(a *analysis.Analysis, words []string) {
	items := a.Text
	for _, word := range words {
		items = append(NextItem(a, items), word...)
	}
	c.SetPlain(List, a.Keep(items))
}

// SetPhrases takes a list that spaces cannot part.
func (c *Cell) SetPhrases(phrases iter.Seq[[]byte]) {
	var items []string
	for phrase := range phrases {
		items = append(items, string(phrase))
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(items) // strings always can be
	c.SetAny(JSON, bytes.TrimSpace(text.Bytes()))
}

// SetMove takes one of the subject's game, for UCI.
func (c *Cell) SetMove(a *analysis.Analysis, m rules.Move) {
	c.SetPlain(Text, a.Keep(a.Position.AppendUCI(a.Text, m)))
}

// SetSAN takes a move of p. A null move would look like a formula.
func (c *Cell) SetSAN(a *analysis.Analysis, p *rules.Position, m rules.Move) {
	c.Type, c.Plain, c.Text = Text, !m.IsNull(), a.Keep(p.AppendSAN(a.Text, m))
}

// SetMoves takes moves of the subject's position, or a line from it, for a list in UCI.
func (c *Cell) SetMoves(a *analysis.Analysis, moves []rules.Move) {
	c.SetPlain(List, a.Keep(a.Position.AppendUCIList(a.Text, moves)))
}

// SetSorted takes the items that appendItem spells, for a list that is sorted as text.
func (c *Cell) SetSorted(a *analysis.Analysis, count int, appendItem func(dst []byte, i int) []byte) {
	spelled := make([][]byte, 0, 64) // which is enough, and off the heap, for nearly all
	for i := range count {
		spelled = append(spelled, a.Keep(appendItem(a.Text, i)))
	}
	slices.SortFunc(spelled, bytes.Compare)
	items := a.Text
	for _, item := range spelled {
		items = append(NextItem(a, items), item...)
	}
	c.SetPlain(List, a.Keep(items))
}

// NextItem starts an item of a list that is being appended to a.Text.
func NextItem(a *analysis.Analysis, items []byte) []byte {
	if len(items) > len(a.Text) {
		return append(items, ' ')
	}
	return items
}

var (
	statusWords = [4][]byte{roomy(rules.Normal), roomy(rules.Check), roomy(rules.Stalemate), roomy(rules.Checkmate)}
	colorWords  = [2][]byte{roomy(rules.White), roomy(rules.Black)}
)

// roomy spells a word with room after it, which lets a writer copy it whole without a call.
func roomy(word fmt.Stringer) []byte { return append(make([]byte, 0, 32), word.String()...) }

// SetStatus takes the status of a position.
func (c *Cell) SetStatus(status rules.Status) { c.SetPlain(Text, statusWords[status&3]) }

// SetColor takes a side.
func (c *Cell) SetColor(side rules.Color) { c.SetPlain(Text, colorWords[side&1]) }
