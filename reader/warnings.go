package reader

import "fmt"

// warn gives the record a Warning with its place.
func (r *Record) warn(format string, args ...any) {
	r.Warning = fmt.Sprintf("%s:%d: %s", r.File, r.Line, fmt.Sprintf(format, args...))
}
