package solve

import (
	"github.com/puzzlemill/puzzlemill/reader"
)

// A Row is the answer to one record. It belongs to its Solver, and lasts until that is used again.
type Row struct {
	Record *reader.Record
	// Err says why the record has no answers, as "code: message".
	Err          error
	CrossChecked bool
	// Filtered says that Options.Filter does not want the row, whose cells are then not to be
	// used. Together with Err, it says that the filter could not judge the record.
	Filtered bool
	// Warning names a field that src.* leaves out, since the first record lacked it.
	Warning string

	solver *Solver
}

// Cells returns a cell for each column of the plan. They are computed here, so
// a row that is dropped unread costs little.
func (r *Row) Cells() []Cell {
	s := r.solver
	if !s.filled {
		s.fill()
	}
	return s.cells
}

func (s *Solver) fill() {
	s.filled = true
	for i := range s.columns {
		s.columns[i].compute(s, &s.cells[i])
	}
}

// A Type is what a cell holds.
type Type uint8

// The types. Null is the cell of a column that does not apply.
const (
	Null Type = iota
	Int
	Bool
	Text
	List // of words, held in Text with a space between them
	JSON // a value of the input's own that is no string
)

func (t Type) String() string { return [...]string{"null", "int", "bool", "text", "list", "json"}[t] }

// A Cell is one value of a row.
type Cell struct {
	Type Type
	// Plain promises printable ASCII with no quote, comma or backslash, which starts no
	// spreadsheet formula. Any other text must be escaped for where it goes.
	Plain bool
	Int   int64 // for a Bool, 0 or 1
	Text  []byte
}

func (c *Cell) setInt(n int) { c.Type, c.Int = Int, int64(n) }

func (c *Cell) setBool(b bool) {
	c.Type, c.Int = Bool, 0
	if b {
		c.Int = 1
	}
}

// setInput leaves the cell null if text is empty.
func (c *Cell) setInput(text []byte) {
	if len(text) > 0 {
		c.Type, c.Plain, c.Text = Text, false, text
	}
}

// setPlain sets c to what has been appended to s.text, and keeps that until the next row.
func (s *Solver) setPlain(c *Cell, t Type, extended []byte) {
	c.Type, c.Plain, c.Text = t, true, extended[len(s.text):]
	s.text = extended
}

// setWord sets c to one of our own fixed words.
func (s *Solver) setWord(c *Cell, word string) { s.setPlain(c, Text, append(s.text, word...)) }

// setWords sets c to a list of our own fixed words.
func (s *Solver) setWords(c *Cell, words []string) {
	list := s.text
	for _, word := range words {
		list = append(s.nextItem(list), word...)
	}
	s.setPlain(c, List, list)
}

// setEscaped is setPlain for text that may hold any byte.
func (s *Solver) setEscaped(c *Cell, t Type, extended []byte) {
	s.setPlain(c, t, extended)
	c.Plain = false
}

// nextItem starts an item of a list that is being appended to s.text.
func (s *Solver) nextItem(list []byte) []byte {
	if len(list) > len(s.text) {
		return append(list, ' ')
	}
	return list
}
