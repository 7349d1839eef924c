package column

import (
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// readBack returns a column as an earlier run has written it into the input. A value of another type makes the record bad, as it was not ours.
func (c *Column) readBack() *Column {
	stored := Source(c.Name)
	fill := func(a *analysis.Analysis, cell *Cell) {
		stored.Compute(a, cell)
		switch text := cell.Text; {
		case cell.Type == Null:
		case c.Type == List:
			cell.setAny(List, a.Keep(append(a.Text, strings.Join(plainWords(text), " ")...)))
		case len(text) == 0 || c.Type != Text && slices.Contains(spelledNulls, string(text)):
			cell.Type = Null
		case !cell.setStored(a, c.Type, text) && a.Err == nil:
			a.Refuse(code.BadRecord.Errorf("%s is %s, which is no %s; as text it is %s", c.Name, code.Quote(text), c.Type, stored.Name))
		}
	}
	return &Column{Name: c.Name, Doc: c.Doc, Type: c.Type, For: subject.Any, Chart: c.Chart, Uses: []*Column{stored}, Fill: fill}
}

// spelledNulls are those of pandas and R.
var spelledNulls = []string{"nan", "NaN", "NA", "<NA>", "None", "null"}

// setStored reports false, and leaves the cell null, if text is not of the type.
func (c *Cell) setStored(a *analysis.Analysis, of Type, text []byte) bool {
	c.Type = Null
	switch x, isNumber := number.Decimal(text); {
	case of == Text:
		c.setAny(Text, text)
	case of == Bool:
		if truth, err := strconv.ParseBool(string(text)); err == nil {
			c.setBool(truth)
		}
	case of == Float && isNumber:
		c.setFloat(a, x)
	case of == Int && isNumber && x == float64(int(x)):
		c.setInt(int(x))
	}
	return c.Type != Null
}
