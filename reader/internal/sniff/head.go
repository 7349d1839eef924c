package sniff

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A head is the start of an input.
type head struct {
	*decode.Settings
	name     string
	chosen   string // the format that a flag names, or ""
	data     []byte
	isWhole  bool // data is all of the input
	isFinal  bool // no more will be read before deciding
	isSteady bool // reading more never waits for a writer

	lines      []headLine // those that are not empty, as far as they have been tried
	delimiters string
}

type headLine struct {
	text       []byte
	start, end int
}

const longestJudged = 128 << 10 // of one line

// linesFrom yields the whole lines that are not empty.
func (h *head) linesFrom(at int) iter.Seq[headLine] {
	return func(yield func(headLine) bool) {
		for line := range bytes.Lines(h.data[at:]) {
			text, isWhole := bytes.CutSuffix(line, []byte{'\n'})
			at += len(line)
			if !isWhole && !h.isFinal || len(ascii.Trim(text)) == 0 {
				continue
			}
			if !yield(headLine{unpack.AsUTF8(text[:min(len(text), longestJudged)]), at - len(line), at}) {
				return
			}
		}
	}
}

func (h *head) line(i int) []byte { return ascii.Trim(h.lines[i].text) }

func (h *head) lineShows(i int, what string) string {
	return fmt.Sprintf("line %d is %s", bytes.Count(h.data[:h.lines[i].start], []byte{'\n'})+1, what)
}

// titles counts the lines before the first-th that are no comment.
func (h *head) titles(first int) (count int64) {
	for _, line := range h.lines[:first] {
		if !format.IsSkipped(line.text) {
			count++
		}
	}
	return count
}

// layout returns one without roles. A format that is "" will be that of the row which has made it.
func (h *head) layout(format, reason string) *Layout {
	if h.chosen != "" {
		reason = "--input-format says so"
	}
	return &Layout{Format: format, reason: reason}
}

// findRoles goes by the first record alone if that settles everything, and else by all that are sampled.
// tableOf gets the texts of the records that a fresh splitter finds in data.
func (h *head) findRoles(layout *Layout, data []byte, splitter func() format.Splitter, tableOf func([][]byte) schema.Table) error {
	return h.assignRoles(layout, func(most int) (schema.Table, int) {
		texts := format.First(splitter(), data, h.isWhole, most)
		return tableOf(texts), len(texts)
	})
}

// assignRoles is findRoles for any way of making a table of the first records.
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

// findKeys is findRoles for records that each name their own fields.
func (h *head) findKeys(layout *Layout, data []byte, fresh func() format.Keyed) error {
	return h.assignKeys(layout, func(most int) (records [][]field.Field) {
		for _, text := range format.First(fresh(), data, h.isWhole, most) {
			fields, _ := fresh().AppendFields(nil, new([]byte), ascii.Trim(text)) // a bad record is reported when its turn comes
			records = append(records, fields)
		}
		return records
	})
}

// assignKeys is findKeys for any way of getting the fields of the first records.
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
