package decode

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// JSON is Keyed for records that may also be strings, or the members of an object, and may have others around them.
func JSON(s *Settings, f *format.JSON, roles *schema.Roles) *Reading {
	j := &json{keyed: newKeyed(nil, roles), splitter: f}
	return &Reading{Settings: s, decoder: j, fields: keys, leadingOn: roles.LeadingOn()}
}

type json struct {
	*keyed
	splitter *format.JSON
}

func (j *json) decode(r *Record) {
	text, around := ascii.Trim(r.Raw.Text), r.Raw.TakeAround()
	if around == nil && len(text) > 0 && text[0] == '{' {
		r.Raw.Fields, r.Err = jsonscan.AppendMembers(r.Raw.Fields, &r.Scratch, text)
		j.readFields(r)
		return
	}
	h := &r.heritage
	h.gather(r.reading.Settings, around)
	own := 0
	if IsJSONText(text, around) {
		value, _, _ := jsonscan.CutString(&r.Scratch, text)
		r.Raw.Fields = append(r.Raw.Fields, h.parts...)
		r.readJSONText(value)
	} else {
		r.Raw.Fields, r.Err = appendOwnFields(r.Raw.Fields, &r.Scratch, text, around)
		own = len(r.Raw.Fields)
		r.Raw.Fields = h.appendParts(r.Raw.Fields)
		j.readFields(r)
	}
	r.inherit(own)
}

// IsJSONText reports whether a record is a string, and so is read as a line of text is.
func IsJSONText(text []byte, around *format.Around) bool {
	isMember := around != nil && around.IsObject
	return !isMember && len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' && jsonscan.StringLength(text) == len(text)
}

func (r *Record) readJSONText(text []byte) {
	clear(r.values[:])
	r.ReadText(text, &r.reading.Defaults)
	if len(r.Raw.Fields) > 0 && len(r.FEN) > 0 && bytes.IndexByte(r.FEN, ' ') < 0 {
		r.completeFEN()
	}
	if variant := r.heritage.labels[schema.Variant]; variant.Name != nil {
		r.SetVariant(variant.Value, false)
	}
}

// JSONFields returns those of a record that may have roles. What is whole of a damaged one will do.
func (s *Settings) JSONFields(text []byte, around *format.Around) []field.Field {
	fields, _ := appendOwnFields(nil, new([]byte), text, around)
	if len(fields) == 0 {
		return nil
	}
	var h heritage
	h.gather(s, around)
	return h.appendParts(fields)
}

func appendOwnFields(dst []field.Field, scratch *[]byte, text []byte, around *format.Around) ([]field.Field, error) {
	switch {
	case around != nil && around.IsObject:
		return appendKeyed(dst, scratch, text, around)
	case len(text) == 0 || text[0] != '{' && text[0] != '[':
		return dst, code.BadRecord.Errorf("%s is no JSON object", code.Quote(text))
	}
	return jsonscan.AppendMembers(dst, scratch, text)
}

var idName, fenName, valueName = []byte("id"), []byte("fen"), []byte("value")

// appendKeyed takes a member. Its key is the position, or else the id unless the record has its own.
func appendKeyed(dst []field.Field, scratch *[]byte, text []byte, around *format.Around) ([]field.Field, error) {
	member, err := jsonscan.Member(scratch, text)
	if err != nil {
		return dst, err
	}
	key, isByPosition := member.Name, MayBePosition(member.Name)
	if isByPosition {
		dst, member.Name = field.Append(dst, fenName, key), valueName
	}
	switch {
	case member.IsObject():
		dst, err = jsonscan.AppendMembers(dst, scratch, member.Value)
	case isByPosition:
		dst = append(dst, member)
	case schema.ReadName(key).Role == schema.FEN: // of an object that is too large to be one record with those it holds
		return append(append(dst, member), around.Fields...), nil
	default:
		dst = append(dst, field.Field{Name: fenName, Value: member.Value, JSON: member.JSON})
	}
	if isByPosition {
		return dst, err
	}
	if slices.ContainsFunc(dst, func(f field.Field) bool { return schema.LabelOfTag(f.Name) == schema.ID }) {
		return field.Append(dst, format.KeyName, key), err
	}
	return field.Append(dst, idName, key), err
}

// MayBePosition reports whether a key or an item is one, even if that is damaged.
func MayBePosition(text []byte) bool {
	if len(text) < len("startpos") {
		return false
	}
	board := notation.BoardOf(text)
	return notation.IsPlainFEN(text) || notation.HasPosition(text) || notation.IsPartOfBoard(board) && bytes.Count(board, []byte{'/'}) > 2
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
	return !j.splitter.HasJustKeys(b, names)
}
