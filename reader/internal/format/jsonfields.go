package format

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// AppendFields appends the members of a record that is an object or an array. Of one that is Keyed, it appends that one member.
func (j *JSON) AppendFields(dst []field.Field, scratch *[]byte, text []byte) ([]field.Field, error) {
	if j.Keyed {
		members, err := jsonscan.AppendMembers(dst, scratch, slices.Concat([]byte{'{'}, text, []byte{'}'}))
		if err != nil || len(members) != len(dst)+1 {
			return dst, cmp.Or(err, code.BadRecord.Errorf("%s is no key with its value", code.Quote(text)))
		}
		return members, nil
	}
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return dst, code.BadRecord.Errorf("%s is no JSON object", code.Quote(text))
	}
	return jsonscan.AppendMembers(dst, scratch, text)
}

// HasJustKeys is a quick test that each record of a batch has those keys, in that order, and no others. It may miss that they do.
func (j *JSON) HasJustKeys(b *Batch, keys []string) bool {
	text, at := b.data[:b.spans[b.Len()-1].end], 0
	if !j.Lines || bytes.Count(text, []byte{':'}) != b.Len()*len(keys) {
		return false
	}
	var quoted [][]byte
	for _, key := range keys {
		quoted = append(quoted, []byte(`"`+key+`"`))
	}
	for range b.Len() {
		for _, key := range quoted {
			at += bytes.IndexByte(text[at:], ':') + 1
			if !bytes.HasSuffix(text[:at-1], key) {
				return false
			}
		}
	}
	return true
}
