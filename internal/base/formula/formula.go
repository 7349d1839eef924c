// Package formula knows which cells of CSV get a leading ', so that writing and reading agree.
package formula

import (
	"bytes"
	"strconv"
)

// NeedsGuard reports whether a spreadsheet would run text, or text would be taken for such a cell with its guard. A plain number is safe.
func NeedsGuard(text []byte) bool {
	for len(text) > 0 && text[0] == '\'' {
		text = text[1:]
	}
	if len(text) == 0 {
		return false
	}
	switch text[0] {
	case '=', '@', '\t', '\r':
		return true
	case '+', '-':
		_, err := strconv.ParseFloat(string(text), 64)
		return err != nil || len(bytes.Trim(text, "+-.0123456789eE")) > 0
	}
	return false
}
