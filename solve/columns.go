package solve

import (
	"slices"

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

// A Chart says how a page counts a column's values. The zero Chart is none.
type Chart struct {
	Title  string
	Place  int  // among the charts, from 1
	Bucket int  // for whole numbers, the least width of a bar; 0 for words
	ByCode bool // it counts the code of the row's error, and not the cell
}

// Columns returns every column, in the order of the reference.
func Columns() []Column { return describeAll(slices.Collect(column.All)) }

func describeAll(columns []*column.Column) (described []Column) {
	described = slices.Grow(described, len(columns))
	for _, c := range columns {
		described = append(described, describe(c))
	}
	return described
}

func describe(c *column.Column) Column {
	described := Column{
		Name: c.Name, Type: Type(c.Type), Group: column.GroupOf(c), Doc: c.Doc, Chart: Chart(c.Chart),
		ShowsErrors: c.Bad, Asks: c.Cost == column.Asking,
	}
	if c.Requires != nil {
		described.Requires = c.Requires.Usage
	}
	return described
}

// OwnTags is the name of a column without cells, in whose place PGN and EPD have the record's reader.Record.Tags.
const OwnTags = "src.*tags"
