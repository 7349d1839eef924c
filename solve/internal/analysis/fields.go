package analysis

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader"
)

// OwnField returns the value of one of the record's fields. An opcode must be its own, and not that of an object around it.
func (a *Analysis) OwnField(name string) []byte {
	field, ok := a.Record.Field(name)
	if ok && (name == "bm" || name == "am" || name == "dm") && a.IsOuter(field) {
		return nil
	}
	return bytes.TrimSpace(field.Given())
}

// IsOuter reports whether a field is that of an object around the record. Such a field answers nothing by its name alone.
func (a *Analysis) IsOuter(field reader.Field) bool {
	i := slices.IndexFunc(a.Record.Fields(), func(f reader.Field) bool { return bytes.Equal(f.Name, field.Name) })
	distance, _ := a.Record.Distance(i)
	return distance > 0
}
