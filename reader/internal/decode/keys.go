package decode

import (
	"bytes"
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Keyed reads records that each name their own fields. Keys have roles as the first records had them, and else by name.
func Keyed(s *Settings, f format.Keyed, roles *schema.Roles) *Reading {
	return &Reading{Settings: s, decoder: newKeyed(f, roles), fields: keys, leadingOn: roles.LeadingOn()}
}

type keyed struct {
	format.Keyed
	byRoles
	inOrder []*key // the outermost keys of the first records
	byName  map[string]*key
	nested  []*key // those with roles that lie within an object
}

type key struct {
	name    string
	role    schema.Role
	standIn bool // its name suits a role that another key has
}

func newKeyed(f format.Keyed, roles *schema.Roles) *keyed {
	k := &keyed{Keyed: f, byRoles: byRolesOf(roles), byName: map[string]*key{}}
	for i, name := range roles.Names {
		usual := &key{name: string(name), role: roles.RoleOf(i)}
		named, _ := schema.RoleNamed(name)
		usual.standIn = usual.role == schema.None && roles.Has(named)
		k.byName[usual.name] = usual
		if bytes.IndexByte(name, '.') < 0 {
			k.inOrder = append(k.inOrder, usual)
		} else if usual.role != schema.None {
			k.nested = append(k.nested, usual)
		}
	}
	return k
}

func (k *keyed) decode(r *Record) {
	r.Raw.Fields, r.Err = k.AppendFields(r.Raw.Fields, &r.Scratch, r.Raw.Text)
	k.readFields(r)
}

// readFields gives the roles their values even after an error, so that a bad record keeps its id.
func (k *keyed) readFields(r *Record) {
	clear(r.values[:])
	r.more = r.more[:0]
	var present [schema.RoleCount]bool
	hasOthers := k.takeUsual(r, &present)
	lacksSubject := !k.areGames && !r.hasValue(schema.FEN, schema.Input, schema.From, schema.Lead)
	if lacksSubject {
		present[schema.FEN], present[schema.Input], present[schema.From] = false, false, false
		k.takeByName(r, jsonscan.Flatten(r.Raw.Fields, &r.Scratch), &present)
	} else if hasOthers {
		k.takeByName(r, r.Raw.Fields, &present)
		lacksLine := !present[schema.Moves] && !r.hasValue(schema.Moves, schema.Solution)
		if lacksLine && r.reading.Columns[schema.Moves] == "" {
			k.warnOfLateLine(r)
		}
	}
	if r.Err == nil {
		k.readValues(r)
	}
}

func (r *Record) hasValue(some ...schema.Role) bool {
	for _, role := range some {
		if len(r.values[role]) > 0 {
			return true
		}
	}
	return false
}

// takeUsual takes the keys that the first records had. It reports whether another could have a role.
func (k *keyed) takeUsual(r *Record, present *[schema.RoleCount]bool) (hasOthers bool) {
	isInOrder := true
	for i := range r.Raw.Fields {
		f := &r.Raw.Fields[i]
		var usual *key
		if i < len(k.inOrder) && string(f.Name) == k.inOrder[i].name {
			usual = k.inOrder[i]
		} else {
			usual, isInOrder = k.byName[string(f.Name)], false
		}
		if usual != nil {
			r.setValue(usual.role, f)
			present[usual.role] = true
		}
		hasOthers = hasOthers || usual == nil || usual.standIn
	}
	if !isInOrder {
		r.WarnOfRepeats(r.Raw.Fields)
	}
	for _, usual := range k.nested {
		if f, ok := r.Field(usual.name); ok {
			r.setValue(usual.role, &f)
			present[usual.role] = true
		}
	}
	return hasOthers
}

// warnOfLateLine names a key that holds moves, and that the guess about the line has not seen.
func (k *keyed) warnOfLateLine(r *Record) {
	const advice = "--moves-column takes it for the line"
	for _, f := range r.Raw.Fields {
		if _, isUsual := k.byName[string(f.Name)]; !isUsual && movetext.IsLine(f.Value) && !r.reading.MayBeAnswer(f.Name) {
			r.Warning = fmt.Sprintf("the key %s holds moves, but the first record lacks it; %s", code.Quote(f.Name), advice)
			r.WarnsOfFile = true
		}
	}
}

// takeByName fills the roles whose usual keys the record lacks, each from the key with the surest name.
func (k *keyed) takeByName(r *Record, fields []field.Field, present *[schema.RoleCount]bool) {
	var ranks [schema.RoleCount]int
	for i := range fields {
		f := &fields[i]
		name, usual := schema.ReadName(f.Name), k.byName[string(f.Name)]
		role := name.Role
		isOpen := role != schema.None && !present[role] && r.reading.Columns[role] == ""
		hasOtherRole := usual != nil && usual.role != schema.None
		hasSurerKey := len(r.values[role]) > 0 && ranks[role] <= name.Rank
		if isOpen && !hasOtherRole && !hasSurerKey && name.Suits(f) {
			r.setValue(role, f)
			ranks[role] = name.Rank
		}
	}
}
