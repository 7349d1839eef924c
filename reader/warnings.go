package reader

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// warn gives the record a Warning with its place, or adds to the one that it has.
func (r *Record) warn(format string, args ...any) {
	if r.Warning == "" {
		r.Warning = fmt.Sprintf("%s:%d: ", r.File, r.Line)
	} else {
		r.Warning += "; "
	}
	r.Warning += fmt.Sprintf(format, args...)
}

// warnOfBrackets follows the setting of Solution.
func (r *Record) warnOfBrackets() {
	if bytes.IndexByte(r.Solution, '[') <= 0 {
		return
	}
	if move := movetext.Bracketed(r.Solution); move != nil {
		r.warn("the moves in [ ] from %s on are read as part of the line; a variation goes in ( )", code.Quote(move))
	}
}

// warnOfRepeats names the first tag, opcode or key that has two values.
func (r *Record) warnOfRepeats(fields []Field) {
	if !mayRepeat(fields) {
		return
	}
	firsts := map[string][]byte{}
	for _, field := range fields {
		first, isRepeat := firsts[string(field.Name)]
		if isRepeat && !bytes.Equal(first, field.Value) {
			r.warn("%s is given twice, and only one of its values counts", code.Quote(field.Name))
			return
		}
		firsts[string(field.Name)] = field.Value
	}
}

// mayRepeat spares most records a map. It compares two names only if their lengths and ends hash alike.
func mayRepeat(fields []Field) bool {
	const few = 64
	if len(fields) < 2 || len(fields) > few {
		return len(fields) > few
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
