// Package field holds the named values of a record, in any format.
package field

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// A Field is one of the input's own columns, keys, tags or opcodes.
type Field struct {
	Name  []byte
	Value []byte
	JSON  bool // Value is JSON other than a string
}

// Null is how JSON spells it.
var Null = []byte("null")

// Given returns the value, or nothing for a null.
func (f *Field) Given() []byte {
	if f.JSON && bytes.Equal(f.Value, Null) {
		return nil
	}
	return f.Value
}

// IsObject reports whether the value is one of JSON's.
func (f *Field) IsObject() bool { return f.JSON && f.Value[0] == '{' }

// IsArray reports whether the value is one of JSON's.
func (f *Field) IsArray() bool { return f.JSON && f.Value[0] == '[' }

// Append adds a field of text. It fills it in place, as copying a fresh struct stalls the processor.
func Append(fields []Field, name, value []byte) []Field {
	fields = append(fields, Field{})
	last := &fields[len(fields)-1]
	last.Name, last.Value = name, value
	return fields
}

// NumberedName names the i-th item of an array, or column of a table, from 0.
func NumberedName(i int) []byte { return fmt.Appendf(nil, "column%d", i+1) }

// Named returns the field of that name, or else the first whose name differs only in case.
func Named(fields []Field, name string) (found Field, ok bool) {
	for i := range fields {
		own := fields[i].Name
		if len(own) != len(name) {
			continue
		}
		if string(own) == name {
			return fields[i], true
		}
		if !ok && strings.EqualFold(string(own), name) {
			found, ok = fields[i], true
		}
	}
	return found, ok
}

// Few is the most fields that are searched one by one.
const Few = 64

// MayRepeat reports false if no name comes twice, which spares most records a map.
// It compares two names only if their lengths, ends and middles hash alike.
func MayRepeat(fields []Field) bool {
	if len(fields) < 2 || len(fields) > Few {
		return len(fields) > Few
	}
	var seen [256]bool
	for i := range fields {
		name := fields[i].Name
		hash := byte(len(name))
		if len(name) > 0 {
			hash += name[0] + 9*name[len(name)/2] + 2*name[len(name)-1] // which keeps the tags of Lichess and Chess.com apart
		}
		if seen[hash] && slices.ContainsFunc(fields[:i], func(f Field) bool { return bytes.Equal(f.Name, name) }) {
			return true
		}
		seen[hash] = true
	}
	return false
}
