package column

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/cell"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// readBack returns a column as an earlier run has written it into the input.
// A value of another type makes the record bad, as it was not ours.
func (c *Column) readBack() *Column {
	stored := OfField(c.Name)
	fill := func(a *analysis.Analysis, into *cell.Cell) {
		stored.Compute(a, into)
		switch text := into.Text; {
		case into.Type == cell.Null:
		case c.Type == cell.List:
			into.SetAny(cell.List, a.Keep(append(a.Text, bytes.Join(slices.Collect(list.Words(text)), []byte{' '})...)))
		case len(text) == 0 || c.Type != cell.Text && slices.Contains(spelledNulls, string(text)):
			into.Type = cell.Null
		case !setStored(into, a, c.Type, text) && a.Err == nil:
			a.Refuse(code.BadRecord.Errorf("%s is %s, which is no %s; as text it is %s", c.Name, code.Quote(text), c.Type, stored.Name))
		}
	}
	return &Column{Name: c.Name, Doc: c.Doc, Type: c.Type, For: subject.Any, Chart: c.Chart, Uses: []*Column{stored}, Fill: fill}
}

// spelledNulls are those of pandas and R.
var spelledNulls = []string{"nan", "NaN", "NA", "<NA>", "None", "null"}

// setStored reports false, and leaves the cell null, if text is not of the type.
func setStored(c *cell.Cell, a *analysis.Analysis, of cell.Type, text []byte) bool {
	c.Type = cell.Null
	switch x, isNumber := number.Decimal(text); {
	case of == cell.Text:
		c.SetAny(cell.Text, text)
	case of == cell.Bool:
		if truth, err := strconv.ParseBool(string(text)); err == nil {
			c.SetBool(truth)
		}
	case of == cell.Float && isNumber:
		c.SetFloat(a, x)
	case of == cell.Int && isNumber && x == float64(int(x)):
		c.SetInt(int(x))
	}
	return c.Type != cell.Null
}
