package notation

import (
	"bytes"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
)

// Warn adds to the Warning.
func (p *Parts) Warn(format string, args ...any) {
	if p.Warning != "" {
		p.Warning += "; "
	}
	p.Warning += fmt.Sprintf(format, args...)
}

// WarnOfRepeats names the first tag, opcode or key that has two values.
func (p *Parts) WarnOfRepeats(fields []field.Field) {
	if !field.MayRepeat(fields) {
		return
	}
	firsts := map[string][]byte{}
	for _, f := range fields {
		first, isRepeat := firsts[string(f.Name)]
		if isRepeat && !bytes.Equal(first, f.Value) {
			p.Warn("%s is given twice, and only one of its values counts", code.Quote(f.Name))
			return
		}
		firsts[string(f.Name)] = f.Value
	}
}
