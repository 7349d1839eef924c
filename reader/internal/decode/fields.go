package decode

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// views are what has been made of a record's fields since they were first asked for. Most records pay for one flag.
type views struct {
	areCurrent    bool
	hasHeritage   bool
	borrowsThemes bool // from an object around it

	merged   []field.Field // its own, and those within them
	embedded int           // how many of the latter there were by then

	index   map[string]int // of a record with many fields: by name, and by name in lower case after a NUL
	indexed int            // how many it had by then

	hasSources, renames bool // whether Sources has been asked for, and whether that is more than the fields as they are
	sources             []field.Field
	sourceIndex         map[string]int // if it renames
}

func (r *Record) currentViews() *views {
	v := &r.views
	if !v.areCurrent {
		v.areCurrent, v.embedded, v.indexed, v.hasSources, v.hasHeritage = true, 0, 0, false, false
	}
	return v
}

func (r *Record) ownFields() []field.Field {
	switch {
	case r.reading.fields.areFound():
		return r.Found
	case r.reading.table != nil && len(r.Raw.Fields) == 0:
		r.reading.table.CutFields(&r.Raw)
	case r.reading.parquet != nil && len(r.Raw.Fields) == 0:
		r.Raw.Fields = r.Raw.Row.AppendFields(r.Raw.Fields)
	}
	return r.Raw.Fields
}

// embedded returns the tags or operations within one of the record's own fields.
func (r *Record) embedded() []field.Field {
	if r.reading.fields.areFound() {
		return nil
	}
	return r.Found
}

// Header is reader.Record.Header.
func (r *Record) Header() [][]byte {
	if r.reading.table == nil || len(r.Found) > 0 {
		return nil
	}
	return r.reading.table.Names
}

// Fields is reader.Record.Fields.
func (r *Record) Fields() []field.Field {
	own, embedded := r.ownFields(), r.embedded()
	if len(embedded) == 0 {
		return own
	}
	v := r.currentViews()
	if v.embedded != len(embedded) {
		taken := map[string]bool{}
		for _, f := range own {
			taken[string(f.Name)] = true
		}
		v.merged, v.embedded = append(v.merged[:0], own...), len(embedded)
		for _, f := range embedded {
			if !taken[string(f.Name)] {
				v.merged = append(v.merged, f)
			}
		}
	}
	return v.merged
}

// Field is reader.Record.Field.
func (r *Record) Field(name string) (found field.Field, ok bool) { return r.among(r.Fields(), name) }

// among is Field for a caller that has the Fields at hand.
func (r *Record) among(fields []field.Field, name string) (found field.Field, ok bool) {
	if len(fields) > field.Few {
		found, ok = r.currentViews().named(fields, name)
	} else {
		found, ok = field.Named(fields, name)
	}
	if !ok && strings.IndexByte(name, '.') > 0 && !strings.HasPrefix(name, schema.CopyPrefix) {
		return jsonscan.Nested(fields, &r.Scratch, name)
	}
	return found, ok
}

// named is field.Named for many.
func (v *views) named(fields []field.Field, name string) (found field.Field, ok bool) {
	if v.indexed != len(fields) {
		if v.index == nil {
			v.index = map[string]int{}
		}
		clear(v.index)
		for i := len(fields) - 1; i >= 0; i-- {
			v.index[string(fields[i].Name)], v.index["\x00"+string(bytes.ToLower(fields[i].Name))] = i, i
		}
		v.indexed = len(fields)
	}
	i, ok := v.index[name]
	if !ok {
		i, ok = v.index["\x00"+strings.ToLower(name)]
	}
	if !ok {
		return found, false
	}
	return fields[i], true
}
