package decode

import (
	"bytes"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// The fields of a composed problem.

// itemGap parts the items of one, such as its authors.
const itemGap = "; "

// flatParticulars are those as tags: each key within an object is a tag of its own, and the date is spelled as PGN has it.
func (r *Record) flatParticulars() []field.Field {
	tags := slices.DeleteFunc(jsonscan.Flatten(r.Sources(), &r.Scratch), func(f field.Field) bool { return f.IsObject() })
	for i := range tags {
		if string(tags[i].Name) == "date" {
			tags[i].Value = dateOfPGN(tags[i].Value)
		}
	}
	return tags
}

// dateOfPGN takes a year, a month or a day such as 1897-03, and leaves any other text as it is.
func dateOfPGN(date []byte) []byte {
	const unknown = "????.??.??"
	if _, err := time.Parse(time.DateOnly[:min(len(date), len(unknown))], string(date)); err != nil || len(date) == 0 {
		return date
	}
	return append(bytes.ReplaceAll(date, []byte{'-'}, []byte{'.'}), unknown[len(date):]...)
}
