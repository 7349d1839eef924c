package decode

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Value returns the text of a role, if the record has it. Where its own field for that is empty, it may come from within another.
func (r *Record) Value(role schema.Role) []byte {
	if t := r.reading.table; t != nil && len(r.Found) == 0 {
		return t.Cell(&r.Raw, t.column[role])
	}
	return r.anyValue(role)
}

// anyValue is Value without its shortcut.
func (r *Record) anyValue(role schema.Role) (value []byte) {
	switch reading := r.reading; {
	case reading.table != nil:
		value = reading.table.Cell(&r.Raw, reading.table.column[role])
	case reading.parquet != nil:
		value = reading.parquet.value(r, role)
	case reading.fields.haveRolesByName():
		value = r.label(role)
	default:
		value = r.values[role]
	}
	if len(value) > 0 {
		return value
	}
	return r.embeddedLabel(role, value)
}

// label returns the field that a flag names for an id, a rating or themes, and else the last that has the role's name.
func (r *Record) label(role schema.Role) []byte {
	if chosen := r.reading.Columns[role]; chosen != "" {
		found, _ := r.Field(chosen)
		return bytes.TrimSpace(found.Value)
	}
	kind, own := r.reading.fields, r.ownFields()
	for i := len(own) - 1; i >= 0; i-- {
		if !schema.MayBeLabel(own[i].Name) {
			continue
		}
		var named schema.Role
		if r.FromPGN || kind == captions && i >= r.firstTag {
			named = schema.LabelOfTag(own[i].Name)
		} else {
			named = schema.LabelOfOpcode(own[i].Name)
		}
		if named == role && kind == tags {
			return ascii.Trim(own[i].Value)
		} else if named == role {
			return own[i].Value
		}
	}
	return nil
}

// embeddedLabel looks among the tags or operations within a field.
func (r *Record) embeddedLabel(role schema.Role, otherwise []byte) []byte {
	if r.reading.Columns[role] != "" {
		return otherwise
	}
	for _, f := range r.embedded() {
		if schema.LabelOfTag(f.Name) == role {
			return f.Value
		}
	}
	return otherwise
}
