package filter

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/builtin"
)

// Our int() and float() stand in for those of expr, which refuse "95.0" and " 7", and make an arbitrary int of 1/0.

// errNoNumber makes a part null.
var errNoNumber = errors.New("the number is not finite")

var errEmpty = errors.New("an empty field is no number")

func toInt(arguments ...any) (any, error) {
	value := arguments[0]
	if text, ok := value.(string); ok {
		text = strings.TrimSpace(text)
		if n, err := strconv.Atoi(text); err == nil {
			return n, nil
		} else if text == "" {
			return nil, errEmpty
		}
		if f, err := strconv.ParseFloat(text, 64); err == nil {
			value = f
		}
	}
	switch f, isFloat := value.(float64); {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return nil, errNoNumber
	case isFloat && math.Abs(f) >= math.MaxInt:
		return nil, fmt.Errorf("%g is too large for an int", f)
	}
	return builtin.Int(value), nil
}

func toFloat(arguments ...any) (any, error) {
	if text, ok := arguments[0].(string); ok && strings.TrimSpace(text) == "" {
		return nil, errEmpty
	} else if ok {
		return builtin.Float(strings.TrimSpace(text)), nil
	}
	return builtin.Float(arguments[0]), nil
}
