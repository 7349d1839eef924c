package cell

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// Expressions learn their types at run time, so cells cross to them and back as values of any type.

// Value returns the cell of a column of some type as an expression sees it.
func (c *Cell) Value(of Type) any {
	switch {
	case c.Type == Null:
		return nil
	case c.Type == Int && of == Float:
		return float64(c.Int)
	case c.Type == Int || c.Type == Float && of == Int:
		return int(c.As(Int).Int)
	case c.Type == Float:
		return c.Float()
	case c.Type == Bool:
		return c.Int != 0
	case of == List:
		return c.Items()
	}
	return string(c.Text)
}

// TypeOf returns the type of a column that holds such values, or Null if there is none.
func TypeOf(value reflect.Type) Type {
	if value == nil {
		return Null
	}
	byKind := map[reflect.Kind]Type{reflect.Int: Int, reflect.Float64: Float, reflect.Bool: Bool, reflect.String: Text, reflect.Slice: List}
	return byKind[value.Kind()]
}

// SetValue reports whether a value fits the type. The cell stays null for nil, and for a number that is not finite.
func (c *Cell) SetValue(a *analysis.Analysis, of Type, value any) bool {
	if n, isInt := value.(int); isInt && of == Float {
		value = float64(n)
	}
	switch v := value.(type) {
	case nil:
		return true
	case int:
		c.SetInt(v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return true
		} else if v == 0 { // -0 would be a group of its own
			v = 0
		}
		c.SetFloat(a, v)
	case bool:
		c.SetBool(v)
	case string:
		c.SetAny(Text, a.Keep(append(a.Text, v...)))
	default:
		return of == List && c.setList(a, reflect.ValueOf(value))
	}
	return c.Type == of
}

func (c *Cell) setList(a *analysis.Analysis, list reflect.Value) bool {
	if list.Kind() != reflect.Slice {
		return false
	}
	items := make([]string, list.Len())
	for i := range items {
		items[i] = fmt.Sprint(list.Index(i).Interface())
	}
	if !slices.ContainsFunc(items, func(item string) bool { return len(strings.Fields(item)) != 1 || strings.TrimSpace(item) != item }) {
		c.SetAny(List, a.Keep(append(a.Text, strings.Join(items, " ")...)))
		return true
	}
	c.SetPhrases(func(yield func([]byte) bool) {
		for i := 0; i < len(items) && yield([]byte(items[i])); {
			i++
		}
	})
	return true
}
