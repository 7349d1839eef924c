package reader

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// warn gives the record a Warning with its place.
func (r *Record) warn(format string, args ...any) {
	r.Warning = fmt.Sprintf("%s:%d: %s", r.File, r.Line, fmt.Sprintf(format, args...))
}

// settleRepeats warns of a tag, opcode or key that has two values, and takes the last.
func (r *Record) settleRepeats(fields []Field) {
	if name, found := preferLast(fields); found {
		r.warn("%s is given twice, and the last value is taken", code.Quote(name))
	}
}

// preferLast moves the last value of each name to where a search for that name finds it. It returns a name that has another value too.
func preferLast(fields []Field) (repeated []byte, found bool) {
	if !mayRepeat(fields) {
		return nil, false
	}
	firsts := map[string]*Field{}
	for i := range fields {
		switch field, first := &fields[i], firsts[string(fields[i].Name)]; {
		case first == nil:
			firsts[string(field.Name)] = field
		case !bytes.Equal(first.Value, field.Value):
			*first, *field = *field, *first
			repeated, found = field.Name, true
		}
	}
	return repeated, found
}

// mayRepeat spares most records a map. It compares two names only if their lengths and ends hash alike.
func mayRepeat(fields []Field) bool {
	const few = 64
	if len(fields) > few {
		return true
	}
	var seen [256]bool
	for i := range fields {
		name := fields[i].Name
		hash := byte(len(name))
		if len(name) > 0 {
			hash += 8*name[0] + 37*name[len(name)-1]
		}
		if seen[hash] && slices.ContainsFunc(fields[:i], func(f Field) bool { return bytes.Equal(f.Name, name) }) {
			return true
		}
		seen[hash] = true
	}
	return false
}
