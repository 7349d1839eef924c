package solve

import (
	"math"
	"unsafe"

	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
)

// A Type is what a cell holds.
type Type uint8

// The types.
const (
	Null  Type = iota // the cell of a column that does not apply
	Int               // held in Cell.Int
	Bool              // held in Cell.Int, as 0 or 1
	Text              // held in Cell.Text
	List              // of words, held in Cell.Text with a space between them
	JSON              // a value of the input's own that is no string, or a list whose items have spaces
	Float             // spelt in Cell.Text, and returned by Cell.Float
)

// String returns the type's name in the reference of columns, such as "int".
func (t Type) String() string { return cell.Type(t).String() }

// A Cell is one value of a row.
type Cell struct {
	Type Type
	// Plain promises printable ASCII with no quote, comma or backslash, which starts no
	// spreadsheet formula, unless that is only numbers. Any other text must be escaped for where it goes.
	Plain bool
	Int   int64 // for a Bool, 0 or 1; for a Float, its bits
	Text  []byte
}

// FloatCell returns the cell of a finite number.
func FloatCell(x float64) Cell {
	c, _ := cell.OfFloat(nil, x)
	return publicCell(c)
}

// String returns the value as CSV has it before any quoting, and "" for Null.
func (c Cell) String() string { return c.inner().String() }

// Float returns the value of a cell of that type.
func (c Cell) Float() float64 { return math.Float64frombits(uint64(c.Int)) }

// As returns the cell for a column that can hold only its own type, as a rating may be an Int or a Float in either. A Float is rounded.
func (c Cell) As(of Type) Cell {
	if c.Type == of {
		return c
	}
	return publicCell(c.inner().As(cell.Type(of)))
}

// Items returns those of a cell in a column of lists.
func (c Cell) Items() []string { return c.inner().Items() }

func publicCell(c cell.Cell) Cell { return Cell{Type(c.Type), c.Plain, c.Int, c.Text} }

// inner returns the same memory as the columns know it, so that they fill a row's cells in place.
// They cannot import this package, and an alias would hide the fields and methods from go doc.
func (c *Cell) inner() *cell.Cell { return (*cell.Cell)(unsafe.Pointer(c)) }

// cellLayout is that of both kinds of cell. The conversions below compile only while that is so.
type cellLayout[T ~uint8] struct {
	Type  T
	Plain bool
	Int   int64
	Text  []byte
}

var _, _ = cellLayout[Type](Cell{}), cellLayout[cell.Type](cell.Cell{})
