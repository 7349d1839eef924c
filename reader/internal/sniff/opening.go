package sniff

import (
	"bytes"
	"math"
	"strconv"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// A first line that only announces the records: their count, as a judge's input has it, or a header over lines of text.

// passOpening has the layout start after such a line, if another follows it. The body is the input after any remarks.
func (h *head) passOpening(layout *Layout, body []byte) error {
	f := formatNamed(layout.Format)
	if f.ownsOpening || layout.Doubtful || ascii.HasPrefix(body, "[", "{") {
		return nil
	}
	line, rest, isWhole := bytes.Cut(body, []byte{'\n'})
	count, isCount := countOn(line)
	end := len(h.data) - len(rest)
	isHeader := layout.Delimiter == 0 && h.isLoneHeader(line)
	switch {
	case isWhole && !isCount && !isHeader:
		return nil
	case len(ascii.Trim(rest)) == 0 && !h.isFinal:
		return errNeedFirstRecord
	case len(ascii.Trim(rest)) == 0:
		return nil
	}
	layout.skip = max(layout.skip, end)
	place := "line " + strconv.Itoa(bytes.Count(h.data[:end], []byte{'\n'}))
	if isHeader {
		layout.Guess("header", place, "it names what the records hold, and is none itself")
		return nil
	}
	layout.Guess("count", place, "a number alone before the records is no record")
	if isAllInSight := h.isSteady && h.isWhole; isAllInSight && count > 0 { // 0 is also how pandas names a column
		splitter, _ := f.start(h.Settings, layout)
		if found := len(format.First(splitter, h.data[layout.skip:], true, math.MaxInt)); found != count {
			layout.Warn("the %d on %s is taken for a count, but the file has %s", count, place, number.Counted(int64(found), "record"))
		}
	}
	return nil
}

// countOn reads a line that holds only a number.
func countOn(line []byte) (count int, ok bool) {
	n, err := strconv.ParseUint(string(ascii.Trim(line)), 10, 31)
	return int(n), err == nil
}

// isLoneHeader reports whether a line has only words, among which is a column's name for records, in the singular or the plural.
func (h *head) isLoneHeader(line []byte) bool {
	if bytes.ContainsAny(line, "0123456789/[]{}") || h.isRecord(ascii.Trim(line)) {
		return false
	}
	var has [schema.RoleCount]bool
	for word := range bytes.FieldsFuncSeq(line, func(r rune) bool { return !unicode.IsLetter(r) }) {
		has[schema.ReadName(word).Role], has[schema.ReadName(bytes.TrimRight(word, "sS")).Role] = true, true
	}
	return namesRecords(has)
}
