package sniff

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Showing the schema the first records of the head, so that it gives their fields roles.

// assignRoles goes by the first record alone if that settles everything, and else by all that are sampled.
func (h *head) assignRoles(layout *Layout, sample func(most int) (t schema.Table, records int)) (err error) {
	t, records := sample(1)
	if records == 0 && !h.isFinal {
		return errNeedFirstRecord
	}
	roles, isSettled := schema.AssignByFirst(t, h.Choices)
	if !isSettled && h.ByFirst {
		roles, isSettled, err = schema.AssignAtOnce(t, h.Choices)
	}
	if !isSettled {
		t, records := sample(schema.SampledRecords)
		if records < schema.SampledRecords && !h.isFinal {
			return errNeedRecords
		}
		roles, err = schema.Assign(t, h.Choices)
	}
	layout.Roles, layout.hasRoles = roles, true
	return err
}

// findKeys is assignKeys for a Keyed format.
func (h *head) findKeys(layout *Layout, keyed format.Keyed) error {
	return h.assignKeys(layout, func(most int) (records [][]field.Field) {
		for _, text := range format.First(keyed, h.data[layout.skip:], h.isWhole, most) {
			fields, _ := keyed.AppendFields(nil, new([]byte), ascii.Trim(text)) // a bad record is reported when its turn comes
			records = append(records, fields)
		}
		return records
	})
}

// assignKeys is assignRoles for records that each name their own fields.
func (h *head) assignKeys(layout *Layout, first func(most int) [][]field.Field) error {
	err := h.assignRoles(layout, func(most int) (t schema.Table, records int) {
		for _, fields := range first(most) {
			t.Add(h.keysOf(fields))
		}
		t.KeysVary = true
		t.Named = len(t.Names) == 0 || !bytes.Equal(t.Names[0], field.NumberedName(0))
		return t, len(t.Rows)
	})
	layout.keysVary, layout.Doubtful = true, !layout.HasRecords() && len(layout.Names) > 0
	return err
}

// keysOf returns the fields of a record, and those within them under names with dots.
func (h *head) keysOf(fields []field.Field) []field.Field {
	var scratch []byte
	flat := jsonscan.Flatten(fields, &scratch)
	for _, chosen := range h.Columns { // which alone may lead through an array
		if _, isThere := field.Named(flat, chosen); isThere || chosen == "" {
			continue
		}
		if found, ok := jsonscan.Nested(fields, &scratch, chosen); ok {
			found.Name = []byte(chosen)
			flat = append(flat, found)
		}
	}
	return flat
}
