package reader

import (
	"bytes"
	"strings"

	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// A Field is one of the input's own columns, keys, tags or opcodes.
type Field struct {
	Name  []byte
	Value []byte
	JSON  bool // Value is JSON other than a string: a number, true, false, an array or an object
}

// Given returns the value, or nothing for a null.
func (f *Field) Given() []byte {
	if f.JSON && bytes.Equal(f.Value, jsonscan.Null) {
		return nil
	}
	return f.Value
}

// Fields are named values, in their order.
type Fields []Field

// Named returns the field of that name, or else the first whose name differs only in case.
func (fields Fields) Named(name string) (found Field, ok bool) { return jsonscan.Named(fields, name) }

// rareParts are what few records have, so that the others pay for one flag.
type rareParts struct {
	embedded   []Field        // the tags or operations within one of the record's own fields
	merged     []Field        // all of them together, once they are asked for
	operations []byte         // of EPD
	index      map[string]int // of a record with many fields: by name, and by name in lower case after a NUL

	hasSources, renames bool // whether Sources has been asked for, and whether that is more than the fields as they are
	sources             []Field
	sourceIndex         map[string]int // if it renames
}

func (r *Record) rareParts() *rareParts {
	if !r.hasRareParts {
		r.hasRareParts = true
		r.rare.embedded, r.rare.merged, r.rare.operations = r.rare.embedded[:0], r.rare.merged[:0], nil
		r.rare.hasSources = false
		if len(r.rare.index) > 0 {
			clear(r.rare.index)
		}
	}
	return &r.rare
}

// Fields returns the input's own fields, in its order. The tags or operations within a cell follow, unless their names are taken.
func (r *Record) Fields() []Field {
	if r.format == nil {
		return nil
	}
	own := r.format.fields(r)
	if !r.hasRareParts || len(r.rare.embedded) == 0 {
		return own
	}
	if len(r.rare.merged) == 0 {
		taken := map[string]bool{}
		for _, field := range own {
			taken[string(field.Name)] = true
		}
		r.rare.merged = append(r.rare.merged, own...)
		for _, field := range r.rare.embedded {
			if !taken[string(field.Name)] {
				r.rare.merged = append(r.rare.merged, field)
			}
		}
	}
	return r.rare.merged
}

// Field returns the field of that name, or else one whose name differs only in case. Dots reach into objects, as in "game.id".
func (r *Record) Field(name string) (found Field, ok bool) {
	const few = 64
	fields := r.Fields()
	if len(fields) > few {
		found, ok = r.indexedField(fields, name)
	} else {
		found, ok = jsonscan.Named(fields, name)
	}
	if !ok && strings.IndexByte(name, '.') > 0 && !strings.HasPrefix(name, "src.") {
		return jsonscan.Nested(fields, &r.scratch, name)
	}
	return found, ok
}

func (r *Record) indexedField(fields []Field, name string) (found Field, ok bool) {
	rare := r.rareParts()
	if len(rare.index) == 0 {
		if rare.index == nil {
			rare.index = map[string]int{}
		}
		for i := len(fields) - 1; i >= 0; i-- {
			rare.index[string(fields[i].Name)], rare.index["\x00"+string(bytes.ToLower(fields[i].Name))] = i, i
		}
	}
	i, ok := rare.index[name]
	if !ok {
		i, ok = rare.index["\x00"+strings.ToLower(name)]
	}
	if !ok {
		return found, false
	}
	return fields[i], true
}

// addField keeps a field that was found in the record's text: as its own, or else as lying within one.
func (r *Record) addField(field Field, role sniff.Role) {
	switch r.format.(type) {
	case *textFormat, blocksFormat, perftFormat:
		r.fields = append(r.fields, Field{})
		last := &r.fields[len(r.fields)-1] // filled in place, as in addTag
		last.Name, last.Value, r.values[role] = field.Name, field.Value, field.Value
	default:
		rare := r.rareParts()
		rare.embedded, rare.merged, rare.hasSources = append(rare.embedded, field), rare.merged[:0], false
		clear(rare.index)
	}
}

// takeChosen follows the flags that name an id, a rating or themes among tags or opcodes.
func (s *settings) takeChosen(rec *Record) {
	if !s.choosesLabels {
		return
	}
	for _, r := range []sniff.Role{sniff.ID, sniff.Rating, sniff.Themes} {
		if chosen := s.choices.Columns[r]; chosen != "" {
			field, _ := rec.Field(chosen)
			rec.values[r] = bytes.TrimSpace(field.Value)
		}
	}
}
