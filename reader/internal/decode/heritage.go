package decode

import (
	"iter"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// A heritage is what the objects around a record give it, worked out once for all the records in them.
// Their position and their moves are only fields, unless a flag names them.
type heritage struct {
	of     *format.Around
	fields []field.Field // the nearest first
	parts  []field.Field // those that a flag names, or that say how a position or a pair is read
	labels [schema.RoleCount]field.Field

	hasThemesOfAnother bool

	traits   []trait        // of each field
	names    map[string]int // numbers those of the fields
	uses     []int64        // of each of those, in one record
	nameBits uint64         // of those names
	numbered []field.Field  // the fields as a record gets them that has none of their names
	first    int            // of the fields, among that record's
}

type trait struct {
	name, distance int
	isOfAnother    bool  // its object has a position of its own, or the record is only one step of that object
	leastNumber    int64 // 2 for a claim about that, which is thus no claim of the record's
}

func (h *heritage) gather(s *Settings, around *format.Around) {
	if h.of == around {
		return
	}
	clear(h.names)
	*h = heritage{
		of: around, fields: h.fields[:0], parts: h.parts[:0], traits: h.traits[:0], names: h.names, uses: h.uses[:0],
		numbered: h.numbered[:0],
	}
	for distance, isStep := 1, false; around != nil; around, distance = around.Outer, distance+1 {
		isOfAnother := isStep || slices.ContainsFunc(around.Fields, func(f field.Field) bool { return !f.JSON && MayBePosition(f.Value) })
		if h.labels[schema.Themes].Name == nil {
			h.hasThemesOfAnother = isOfAnother
		}
		h.add(around.Fields, distance, isOfAnother)
		h.takeNamed(around.Fields)
		if isNamedList := !around.IsObject && len(around.Fields) > 0; isNamedList {
			isStep = isStep || schema.ListsSteps(around.Fields[0].Value)
		}
	}
	h.numbered = append(h.numbered, h.fields...)
	h.number(h.numbered, new([]byte))
	for role, chosen := range s.Columns {
		if chosen == "" {
			continue
		}
		found, ok := field.Named(h.fields, chosen)
		if !ok {
			found, ok = jsonscan.Nested(h.fields, new([]byte), chosen)
		}
		h.labels[role] = field.Field{}
		if ok {
			found.Name = []byte(chosen)
			h.labels[role], h.parts = found, append(h.parts, found)
		}
	}
}

// nameBit spares most of a record's names the search among those around it.
func nameBit(name []byte) uint64 {
	if len(name) == 0 {
		return 1
	}
	return 1 << ((int(name[0]) + 11*len(name)) % 64)
}

// add takes the fields of one object.
func (h *heritage) add(fields []field.Field, distance int, isOfAnother bool) {
	if h.names == nil {
		h.names = map[string]int{}
	}
	for _, f := range fields {
		name, isKnown := h.names[string(f.Name)]
		if !isKnown {
			name, h.names[string(f.Name)], h.uses = len(h.uses), len(h.uses), append(h.uses, 0)
		}
		h.nameBits |= nameBit(f.Name)
		is := trait{name: name, distance: distance, isOfAnother: isOfAnother}
		if isOfAnother && isClaimColumn(f.Name) {
			is.leastNumber = 2
		}
		h.fields, h.traits = append(h.fields, f), append(h.traits, is)
	}
}

// takeNamed looks at the names in one object. The surest has a label that no nearer object gave.
func (h *heritage) takeNamed(fields []field.Field) {
	var ranks [schema.RoleCount]int // from 1, of the labels that are this object's
	for _, f := range fields {
		if f.IsObject() && schema.ReadName(f.Name).Role == schema.Variant {
			h.takeNamed(jsonscan.Flatten([]field.Field{f}, new([]byte))[1:])
		}
		role, rank := schema.RoleNamed(f.Name)
		isLabel := role.IsLabel() || role == schema.Variant
		isOpen := h.labels[role].Name == nil || rank+1 < ranks[role]
		if isLabel && isOpen && fitsLabel(role, &f) {
			h.labels[role], ranks[role] = f, rank+1
		}
		if IsPartOfRole(string(f.Name)) {
			h.parts = append(h.parts, f)
		}
	}
}

func fitsLabel(role schema.Role, f *field.Field) bool {
	if role == schema.Rating {
		_, _, ok := number.Rating(f.Value)
		return ok
	}
	return len(f.Given()) > 0 && !f.IsObject() && (!f.IsArray() || role == schema.Themes)
}

// appendParts adds those whose names a record's own fields lack.
func (h *heritage) appendParts(own []field.Field) []field.Field {
	for _, part := range h.parts {
		if _, isTaken := field.Named(own, string(part.Name)); !isTaken {
			own = append(own, part)
		}
	}
	isVariant := func(f field.Field) bool { return schema.ReadName(f.Name).Role == schema.Variant }
	if variant := h.labels[schema.Variant]; variant.Name != nil && !slices.ContainsFunc(own, isVariant) {
		own = append(own, variant)
	}
	return own
}

// number renames a copy of the fields by the uses of their names, and then clears those. It appends the new ones to names.
func (h *heritage) number(fields []field.Field, names *[]byte) {
	for i, is := range h.traits {
		h.uses[is.name] = max(h.uses[is.name]+1, is.leastNumber)
		if n := h.uses[is.name]; n > 1 {
			start := len(*names)
			*names = strconv.AppendInt(append(append(*names, fields[i].Name...), '_'), n, 10)
			fields[i].Name = slices.Clip((*names)[start:])
		}
	}
	clear(h.uses)
}

// inherit follows the reading of a record that has so many fields of its own. A name that is taken gets a number, as in id_2.
func (r *Record) inherit(own int) {
	h := &r.heritage
	if h.of == nil {
		return
	}
	sharesName := false
	for _, fields := range [...][]field.Field{r.Raw.Fields[:own], r.Found} {
		for i := range fields {
			if h.nameBits&nameBit(fields[i].Name) == 0 {
				continue
			}
			if name, isShared := h.names[string(fields[i].Name)]; isShared {
				h.uses[name], sharesName = 1, true
			}
		}
	}
	if sharesName {
		r.Raw.Fields = append(r.Raw.Fields[:own], h.fields...)
		h.number(r.Raw.Fields[own:], &r.Scratch)
	} else {
		r.Raw.Fields = append(r.Raw.Fields[:own], h.numbered...)
	}
	r.views.areCurrent = false
	h.first, r.currentViews().hasHeritage, r.views.borrowsThemes = own, true, false
	for _, role := range [...]schema.Role{schema.ID, schema.Rating, schema.Themes} {
		if label := &h.labels[role]; label.Name != nil && len(r.Value(role)) == 0 {
			r.setValue(role, label)
			r.views.borrowsThemes = role == schema.Themes
		}
	}
}

// HasOuterThemes is reader.Record.HasOuterThemes.
func (r *Record) HasOuterThemes() (areOuter, areOfAnother bool) {
	areOuter = r.views.areCurrent && r.views.hasHeritage && r.views.borrowsThemes
	return areOuter, areOuter && r.heritage.hasThemesOfAnother
}

// Distance is reader.Record.Distance.
func (r *Record) Distance(i int) (distance int, isOfAnother bool) {
	h := &r.heritage
	if !r.currentViews().hasHeritage || i < h.first || i >= h.first+len(h.traits) {
		return 0, false
	}
	return h.traits[i-h.first].distance, h.traits[i-h.first].isOfAnother
}

// LabelsAround yields the names of the id, rating and themes that the objects around a record have.
func (s *Settings) LabelsAround(around *format.Around) iter.Seq2[schema.Role, []byte] {
	return func(yield func(schema.Role, []byte) bool) {
		var h heritage
		h.gather(s, around)
		for role := range schema.RoleCount {
			if name := h.labels[role].Name; role.IsLabel() && name != nil && !yield(role, name) {
				return
			}
		}
	}
}
