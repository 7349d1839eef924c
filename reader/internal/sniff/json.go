package sniff

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

func describe(s format.JSONShape) string {
	switch {
	case s.Lines:
		return "each line is an object"
	case s.Keyed && !s.ByID:
		return "each key of an object is a position"
	case s.Parent == '[':
		return "the records are the items of an array"
	case s.Parent == '{':
		return "the records are the members of an object"
	}
	return "each value is a record"
}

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
		return next[0] == '{' || next[0] == '[' || next[0] == '"'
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
	shape, err := h.findShape(ascii.TrimLeft(body))
	if err != nil {
		return nil, err
	}
	return h.jsonOf(shape, body, describe(shape))
}

// jsonAfterDamage knows an object after broken lines, and the end of one.
func (h *head) jsonAfterDamage(i int) (*Layout, error) {
	line := h.line(i)
	hasCells := bytes.ContainsAny(line, "\t|") || bytes.Contains(line, []byte(",{"))
	endsObject := bytes.HasSuffix(line, []byte{'}'}) && bytes.Contains(line, []byte(`":`)) && !hasCells
	switch isPiece := line[0] == '{' && startsLikeJSON(line) || endsObject && !h.isRecord(line); {
	case !isPiece:
		return nil, nil
	case i == 0 || !startsLikeJSON(line):
		return nil, errIdleLine
	}
	return h.jsonOf(format.JSONShape{Lines: true}, h.data[h.lines[i].start:], h.lineShows(i, "an object"))
}

func (h *head) jsonOf(shape format.JSONShape, data []byte, reason string) (*Layout, error) {
	layout := h.layout("", reason)
	layout.json = shape
	if shape.Strings {
		return layout, nil
	}
	return layout, h.findKeys(layout, data, func() format.Keyed { return decode.JSONFields{JSON: &format.JSON{JSONShape: shape}} })
}

func openJSON(s *decode.Settings, layout *Layout) (format.Splitter, *decode.Reading) {
	f := &format.JSON{JSONShape: layout.json}
	return f, decode.JSON(s, f, &layout.Roles)
}
