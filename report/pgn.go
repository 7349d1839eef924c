package report

import (
	"bytes"
	"slices"
)

var (
	unknownTag = []byte("?")
	roster     = []entry{
		{"Event", unknownTag}, {"Site", unknownTag}, {"Date", []byte("????.??.??")}, {"Round", unknownTag},
		{"White", unknownTag}, {"Black", unknownTag}, {"Result", unfinished},
	}
	chess960Tag, setUpTag = entry{"Variant", []byte("Chess960")}, entry{"SetUp", []byte("1")}
	tagNames              = map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes"}

	unfinished = []byte("*")
	results    = [][]byte{[]byte("1-0"), []byte("0-1"), []byte("1/2-1/2")}
)

func spellPGN(dst []byte, e *exported) []byte {
	tags := append(e.entries[:0], roster...)
	for _, extra := range e.extras {
		if i := slices.IndexFunc(tags, func(tag entry) bool { return tag.name == extra.name }); i >= 0 {
			tags[i] = extra
		}
	}
	result := e.result(tags[len(tags)-1].value)
	tags[len(tags)-1].value = result
	if e.Chess960() {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range e.withExtras(append(tags, setUpTag, entry{"FEN", e.FEN()})) {
		dst = appendTag(dst, tag)
	}
	dst = append(dst, '\n')
	start := len(dst)
	if len(e.Line()) > 0 && !e.bare {
		dst = append(e.AppendNumberedLine(dst), ' ')
	}
	dst = append(dst, result...)
	breakLines(dst[start:])
	return append(dst, '\n', '\n')
}

// result prefers what the line ends in to what the input said.
func (e *exported) result(given []byte) []byte {
	var proved string
	if !e.bare {
		proved = e.Result()
	}
	for _, result := range results {
		if proved == string(result) || proved == "" && bytes.Equal(given, result) {
			return result
		}
	}
	return unfinished
}

func appendTag(dst []byte, tag entry) []byte {
	dst = append(append(append(dst, '['), tag.name...), ' ', '"')
	for _, c := range tag.value {
		if c == '"' || c == '\\' {
			dst = append(dst, '\\')
		}
		dst = append(dst, c)
	}
	return append(dst, '"', ']', '\n')
}

// breakLines turns spaces into line breaks, so that no line is too long for PGN. No word is.
func breakLines(text []byte) {
	const lineWidth = 79
	for len(text) > lineWidth {
		end := bytes.LastIndexByte(text[:lineWidth+1], ' ')
		text[end] = '\n'
		text = text[end+1:]
	}
}
