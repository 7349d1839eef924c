// Package code owns the stable codes that start every message about a bad record.
package code

import (
	"fmt"
	"strconv"
)

// A Code names a kind of bad record. errors.Is finds it in the errors made from it.
type Code string

// The codes that users see in the error column.
const (
	BadRecord          Code = "bad_record"
	BadSquare          Code = "bad_square"
	BadFEN             Code = "bad_fen"
	IllegalPosition    Code = "illegal_position"
	IllegalMove        Code = "illegal_move"
	AmbiguousMove      Code = "ambiguous_move"
	UnsupportedVariant Code = "unsupported_variant"
	TooLarge           Code = "too_large"
	EngineFailed       Code = "engine_failed"
	BadTable           Code = "bad_table"
	CrossCheck         Code = "cross_check"
)

func (c Code) Error() string { return string(c) }

// An Error is why a record is bad. It reads "code: message".
type Error struct {
	Code    Code
	Message string
}

func (e *Error) Error() string { return string(e.Code) + ": " + e.Message }

func (e *Error) Unwrap() error { return e.Code }

// Errorf returns an *Error with this code.
func (c Code) Errorf(format string, args ...any) error {
	return &Error{c, fmt.Sprintf(format, args...)}
}

// Quote makes input text fit for a message: short, quoted and free of control characters.
func Quote[Text ~string | ~[]byte](text Text) string {
	const most = 40
	if len(text) > most {
		return strconv.Quote(string(text[:most])) + "..."
	}
	return strconv.Quote(string(text))
}
