package decode

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// JSON is Keyed for records that may also be strings, or the members of an object.
func JSON(s *Settings, f *format.JSON, roles *schema.Roles) *Reading {
	j := &json{keyed: newKeyed(JSONFields{f}, roles), fields: JSONFields{f}}
	return &Reading{Settings: s, decoder: j, fields: keys, leadingOn: roles.LeadingOn()}
}

type json struct {
	*keyed
	fields JSONFields
}

func (j *json) decode(r *Record) {
	text := bytes.TrimPrefix(ascii.Trim(r.Raw.Text), []byte(ascii.ByteOrderMark))
	if len(text) > 0 && text[0] == '"' {
		if value, rest, ok := jsonscan.CutString(&r.Scratch, text); ok && len(rest) == 0 {
			clear(r.values[:])
			r.ReadText(value, &r.reading.Defaults)
			return
		}
	}
	r.Raw.Fields, r.Err = j.fields.AppendFields(r.Raw.Fields, &r.Scratch, text)
	j.readFields(r)
}

// MayHaveLines reports false if it is quick to see that no record of a batch has a key for moves.
func (r *Reading) MayHaveLines(b *format.Batch) bool {
	j, isJSON := r.decoder.(*json)
	if !isJSON || len(j.byName) != len(j.inOrder) {
		return true
	}
	var names []string
	for _, usual := range j.inOrder {
		if usual.role == schema.Moves || schema.ReadName([]byte(usual.name)).Role == schema.Moves {
			return true
		}
		names = append(names, usual.name)
	}
	return !j.fields.HasJustKeys(b, names)
}

// JSONFields names the halves of a record that is a key with its value.
type JSONFields struct{ *format.JSON }

var idName, fenName, keyName, valueName = []byte("id"), []byte("fen"), []byte("key"), []byte("value")

// AppendFields makes such a key the position, or else the id unless the record has its own.
func (j JSONFields) AppendFields(dst []field.Field, scratch *[]byte, text []byte) ([]field.Field, error) {
	if !j.Keyed {
		return j.JSON.AppendFields(dst, scratch, text)
	}
	member, err := j.JSON.AppendFields(nil, scratch, text)
	if err != nil {
		return dst, err
	}
	key, value := field.Field{Name: fenName, Value: member[0].Name}, member[0]
	value.Name = valueName
	if j.ByID {
		key.Name, value.Name = idName, fenName
	}
	if !value.IsObject() {
		return append(dst, key, value), nil
	}
	if !j.ByID {
		return jsonscan.AppendMembers(append(dst, key), scratch, value.Value)
	}
	dst, err = jsonscan.AppendMembers(dst, scratch, value.Value)
	if slices.ContainsFunc(dst, func(f field.Field) bool { return schema.LabelOfTag(f.Name) == schema.ID }) {
		key.Name = keyName
	}
	return append(dst, key), err
}
