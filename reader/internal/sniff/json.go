package sniff

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// startsLikeJSON tells JSON from PGN, which may start with a bracket or a brace too.
func startsLikeJSON(head []byte) bool {
	head = ascii.TrimLeft(head)
	if len(head) == 0 || head[0] != '{' && head[0] != '[' {
		return false
	}
	next := ascii.TrimLeft(head[1:])
	if len(next) == 0 || next[0] == head[0]+2 {
		return true
	}
	if head[0] == '[' {
		afterStray := bytes.TrimLeft(next, "nul0123456789,"+ascii.Blanks) // as in [null, {
		return next[0] == '[' || next[0] == '"' || ascii.HasPrefix(afterStray, "{")
	}
	if next[0] != '"' { // a first key that has lost its quote
		word, _ := ascii.CutWord(next)
		return bytes.Contains(word, []byte(`":`))
	}
	length := jsonscan.StringLength(next)
	return length < 0 || !bytes.HasPrefix(ascii.TrimLeft(next[length:]), []byte{'}'})
}

func (h *head) json(body []byte) (*Layout, error) {
	if h.chosen == "" && !startsLikeJSON(body) {
		return nil, nil
	}
	isLines, err := h.isJSONLines(body)
	switch {
	case err != nil:
		return nil, err
	case isLines:
		return h.jsonOf(true, body, "each line is a whole value")
	}
	return h.jsonOf(false, body, "it starts as a list or an object does")
}

// jsonAfterDamage knows an object after broken lines, and the end of one.
func (h *head) jsonAfterDamage(i int) (*Layout, error) {
	line := h.line(i)
	hasCells := bytes.ContainsAny(line, "\t|") || bytes.Contains(line, []byte(",{"))
	endsMember := bytes.HasSuffix(line, []byte(`"}`)) || bytes.Contains(line, []byte(`":`)) && !h.isRecord(line)
	endsObject := bytes.HasSuffix(line, []byte{'}'}) && !hasCells && endsMember
	switch isPiece := line[0] == '{' && startsLikeJSON(line) || endsObject; {
	case !isPiece:
		return nil, nil
	case i == 0 || !startsLikeJSON(line):
		return nil, errIdleLine
	}
	return h.jsonOf(true, h.data[h.lines[i].start:], h.lineShows(i, "an object"))
}

// jsonOf goes by the first records. If they are strings, keys have roles only by their names.
func (h *head) jsonOf(isLines bool, data []byte, reason string) (*Layout, error) {
	layout := h.layout(reason)
	layout.jsonLines, layout.oneALine = isLines, h.chosen == "jsonl"
	b := h.firstOfJSON(layout, data)
	var raw format.Raw
	load := func(i int) (text []byte, around *format.Around) {
		if i >= b.Len() || b.Load(i, &raw) != nil { // a bad record is reported when its turn comes
			return nil, nil
		}
		return ascii.Trim(raw.Text), raw.TakeAround()
	}
	text, around := load(0)
	if h.Columns[schema.FEN] == "" && isInColumn(text, around) {
		return nil, errColumns
	}
	hasKeys, err := h.hasKeyedRecords(b, load)
	if hasKeys {
		err = h.assignKeys(layout, func(most int) (records [][]field.Field) {
			for i := range min(most, b.Len()) {
				records = append(records, h.JSONFields(load(i)))
			}
			return records
		})
		if err == nil && !layout.HasRecords() {
			adviseOnChat(layout, h.JSONFields(text, around))
		}
	}
	for role, name := range h.LabelsAround(around) {
		if !layout.Has(role) {
			layout.Guess(role.About(), string(name), "an object around the record has it")
		}
	}
	return layout, err
}

// hasKeyedRecords goes by the first record that is no stray string.
func (h *head) hasKeyedRecords(b *format.Batch, load func(i int) ([]byte, *format.Around)) (bool, error) {
	s := newSurveyor(&h.Choices)
	for i := range h.Sampled() {
		switch text, around := load(i); {
		case i > 0 && i == b.Len() && h.isFinal:
			return false, nil
		case i > 0 && i == b.Len():
			return false, errNeedRecords
		case !decode.IsJSONText(text, around):
			return true, nil
		case s.evidenceOfItem(text, nothing) > nothing:
			return false, nil
		}
	}
	return h.ByFirst, nil
}

// firstOfJSON splits little more of data than has the records that are sampled.
func (h *head) firstOfJSON(layout *Layout, data []byte) *format.Batch {
	const step = format.Lookahead / 16
	for size := step; ; size = max(2*size, format.Lookahead+step) {
		isAll := size >= len(data)
		b := format.Split(newJSON(h.Settings, layout, func(string, ...any) {}), data[:min(size, len(data))], isAll && h.isWhole)
		if isAll || b.Len() >= h.Sampled() {
			return b
		}
	}
}

func newJSON(s *decode.Settings, layout *Layout, warn func(format string, args ...any)) *format.JSON {
	return &format.JSON{Lines: layout.jsonLines, OneALine: layout.oneALine, Surveyor: newSurveyor(&s.Choices), Warn: warn}
}

func openJSON(s *decode.Settings, layout *Layout) (format.Splitter, *decode.Reading) {
	f := newJSON(s, layout, layout.Warn)
	return f, decode.JSON(s, f, &layout.Roles)
}
