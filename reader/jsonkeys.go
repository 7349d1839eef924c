package reader

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// jsonKeys gives roles to the keys of a record: as the first records had them, and else by name.
type jsonKeys struct {
	byRoles
	inOrder []*jsonKey // the outermost keys of the first records
	byName  map[string]*jsonKey
	nested  []*jsonKey // those with roles that lie within an object
}

type jsonKey struct {
	name    string
	role    sniff.Role
	standIn bool // its name suits a role that another key has
}

func (s *settings) newJSONKeys(roles *sniff.Roles) jsonKeys {
	k := jsonKeys{byRoles: s.byRoles(roles), byName: map[string]*jsonKey{}}
	for i, name := range roles.Names {
		key := &jsonKey{name: string(name), role: roles.RoleOf(i)}
		named, _ := sniff.RoleNamed(name)
		key.standIn = key.role == sniff.None && roles.Column[named] > 0
		k.byName[key.name] = key
		if bytes.IndexByte(name, '.') < 0 {
			k.inOrder = append(k.inOrder, key)
		} else if key.role != sniff.None {
			k.nested = append(k.nested, key)
		}
	}
	return k
}

// lacksLines is a quick test that each record of a batch has just the first records' keys, and that none of those is for moves.
func (j *jsonFormat) lacksLines(b *Batch) bool {
	var quoted [][]byte
	for _, key := range j.inOrder {
		if key.role == sniff.Moves || sniff.ReadName([]byte(key.name)).Role == sniff.Moves {
			return false
		}
		quoted = append(quoted, []byte(`"`+key.name+`"`))
	}
	text, at := b.data[:b.spans[b.Len()-1].end], 0
	if !j.Lines || len(j.byName) != len(quoted) || bytes.Count(text, []byte{':'}) != b.Len()*len(quoted) {
		return false
	}
	for range b.Len() {
		for _, name := range quoted {
			at += bytes.IndexByte(text[at:], ':') + 1
			if !bytes.HasSuffix(text[:at-1], name) {
				return false
			}
		}
	}
	return true
}

// The names for the halves of a keyed record.
var fenName, keyName, valueName = []byte("fen"), []byte("key"), []byte("value")

// appendMembers appends the fields of a record that is no string.
func (j *jsonFormat) appendMembers(dst []Field, scratch *[]byte, text []byte) ([]Field, error) {
	if j.Keyed {
		return j.appendKeyed(dst, scratch, text)
	}
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return dst, code.BadRecord.Errorf("%s is no JSON object", code.Quote(text))
	}
	return jsonscan.AppendMembers(dst, scratch, text)
}

// appendKeyed makes the key the position, or else the id unless the record has its own.
func (j *jsonFormat) appendKeyed(dst []Field, scratch *[]byte, text []byte) ([]Field, error) {
	members, err := jsonscan.AppendMembers([]Field(nil), scratch, slices.Concat([]byte{'{'}, text, []byte{'}'}))
	if err != nil || len(members) != 1 {
		return dst, cmp.Or(err, code.BadRecord.Errorf("%s is no key with its value", code.Quote(text)))
	}
	key, value := Field{Name: fenName, Value: members[0].Name}, members[0]
	value.Name = valueName
	if j.ByID {
		key.Name, value.Name = idName, fenName
	}
	if !value.JSON || value.Value[0] != '{' {
		return append(dst, key, value), nil
	}
	if !j.ByID {
		return jsonscan.AppendMembers(append(dst, key), scratch, value.Value)
	}
	dst, err = jsonscan.AppendMembers(dst, scratch, value.Value)
	if slices.ContainsFunc(dst, func(f Field) bool { return mayHaveRole(f.Name) && roleOfTag(f.Name) == sniff.ID }) {
		key.Name = keyName
	}
	return append(dst, key), err
}

func (j *jsonFormat) sample(records [][]byte) sniff.Table {
	var sample keyedSample
	for _, text := range records {
		var scratch []byte
		fields, _ := j.appendMembers(nil, &scratch, ascii.Trim(text)) // a bad record is reported when its turn comes
		flat := jsonscan.Flatten(fields, &scratch)
		for _, chosen := range j.choices.Columns { // which alone may lead through an array
			if _, ok := jsonscan.Named(flat, chosen); !ok && chosen != "" {
				if field, ok := jsonscan.Nested(fields, &scratch, chosen); ok {
					flat = append(flat, Field{Name: []byte(chosen), Value: field.Value, JSON: field.JSON})
				}
			}
		}
		sample.add(flat)
	}
	sample.Named = len(sample.Names) == 0 || !bytes.Equal(sample.Names[0], jsonscan.NumberedName(0))
	return sample.Table
}

func (j *jsonFormat) decode(rec *Record) {
	text := bytes.TrimPrefix(ascii.Trim(rec.Text), []byte(ascii.ByteOrderMark))
	if len(text) > 0 && text[0] == '"' {
		if value, rest, ok := jsonscan.CutString(&rec.scratch, text); ok && len(rest) == 0 {
			j.decodeText(rec, value)
			return
		}
	}
	rec.fields, rec.Err = j.appendMembers(rec.fields, &rec.scratch, text)
	j.setRoles(rec)
	if rec.Err == nil {
		j.decodeRoles(rec)
	}
}

func (k *jsonKeys) setRoles(rec *Record) {
	var present [sniff.RoleCount]bool
	hasOthers, isInOrder := false, true
	for i := range rec.fields {
		field := &rec.fields[i]
		var key *jsonKey
		if i < len(k.inOrder) && string(field.Name) == k.inOrder[i].name {
			key = k.inOrder[i]
		} else {
			key, isInOrder = k.byName[string(field.Name)], false
		}
		if key != nil {
			rec.setRole(key.role, field)
			present[key.role] = true
		}
		hasOthers = hasOthers || key == nil || key.standIn
	}
	if !isInOrder {
		rec.warnOfRepeats(rec.fields)
	}
	for _, key := range k.nested {
		if field, ok := rec.Field(key.name); ok {
			rec.setRole(key.role, &field)
			present[key.role] = true
		}
	}
	lacksSubject := !k.games && len(rec.values[sniff.FEN])+len(rec.values[sniff.Input])+len(rec.values[sniff.From]) == 0
	if lacksSubject {
		present[sniff.FEN], present[sniff.Input], present[sniff.From] = false, false, false
		k.takeByName(rec, jsonscan.Flatten(rec.fields, &rec.scratch), &present)
	} else if hasOthers {
		k.takeByName(rec, rec.fields, &present)
		if !present[sniff.Moves] && len(rec.values[sniff.Moves])+len(rec.values[sniff.Solution]) == 0 && k.choices.Columns[sniff.Moves] == "" {
			k.warnOfLateLine(rec)
		}
	}
}

// warnOfLateLine names a key that holds moves, and that the guess about the line has not seen.
func (k *jsonKeys) warnOfLateLine(rec *Record) {
	for _, field := range rec.fields {
		if _, known := k.byName[string(field.Name)]; !known && movetext.IsLine(field.Value) && !sniff.IsAnswerName(field.Name, k.choices) {
			rec.Warning = fmt.Sprintf("%s: the key %s holds moves, but the first record lacks it; --moves-column takes it for the line", rec.File, code.Quote(field.Name))
		}
	}
}

// takeByName fills the roles whose usual keys the record lacks, each from the key with the surest name.
func (k *jsonKeys) takeByName(rec *Record, fields []Field, present *[sniff.RoleCount]bool) {
	var ranks [sniff.RoleCount]int
	for i := range fields {
		field := &fields[i]
		name, usual := sniff.ReadName(field.Name), k.byName[string(field.Name)]
		switch r := name.Role; {
		case r == sniff.None || present[r] || k.choices.Columns[r] != "" || usual != nil && usual.role != sniff.None:
		case field.JSON && field.Value[0] == '{' || len(rec.values[r]) > 0 && ranks[r] <= name.Rank:
		case r == sniff.Moves && (name.IsVague() || field.JSON && field.Value[0] != '[') && !movetext.IsLine(field.Value):
		case r == sniff.FEN && name.Rank > 0 && !looksLikePosition(field.Value):
		default:
			rec.setRole(r, field)
			ranks[r] = name.Rank
		}
	}
}
