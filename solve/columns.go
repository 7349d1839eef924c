package solve

import (
	"iter"

	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A Column is a question that can be asked of every record.
type Column struct {
	Name  string
	Type  Type
	Group string // the records that it is for
	Doc   string
	// Requires says what a run must be given for it, as "--mate N", or is "".
	Requires string
	Chart    Chart
	// ShowsErrors says that it tells why a record is bad.
	ShowsErrors bool
	// IsMean says that a table for a person may round it.
	IsMean bool
	// Values are all that it can hold, where the options give them, as for a split.
	Values []string
	// Asks says that it may need another program's answer.
	Asks bool
}

// A Chart says how a page counts a column's values, or with ByCode the codes of errors: under a Title,
// at a Place from 1, and for whole numbers in bars of at least Bucket. The zero Chart is none.
type Chart = column.Chart

// Columns returns every column, in the order of the reference.
func Columns() []Column { return describeAll(column.All) }

func describeAll(columns iter.Seq[*column.Column]) (described []Column) {
	for c := range columns {
		described = append(described, describe(c))
	}
	return described
}

func describe(c *column.Column) Column {
	described := Column{Name: c.Name, Type: c.Type, Group: column.GroupOf(c), Doc: c.Doc, Chart: c.Chart, ShowsErrors: c.Bad, Asks: c.Cost == column.Asking}
	if c.Requires != column.NoOption {
		described.Requires = c.Requires.String()
	}
	return described
}

// OwnTags is the name of a column without cells, in whose place PGN and EPD have the record's reader.Record.Tags.
const OwnTags = column.OwnTags

// A Type is what a cell holds.
type Type = column.Type

// The types. Null is the cell of a column that does not apply.
const (
	Null  = column.Null
	Int   = column.Int
	Bool  = column.Bool
	Text  = column.Text
	List  = column.List  // of words, held in Text with a space between them
	JSON  = column.JSON  // a value of the input's own that is no string, or a list whose items have spaces
	Float = column.Float // spelt in Text, and returned by Cell.Float
)

// A Cell is one value of a row. Its Type says whether that is in Int, where a Bool is 0 or 1, or in Text.
// Plain promises printable ASCII with no quote, comma or backslash, which starts no spreadsheet formula.
// String returns any of them as text.
type Cell = column.Cell

// FloatCell returns the cell of a finite number.
func FloatCell(x float64) Cell {
	c, _ := column.FloatCell(nil, x)
	return c
}
