package report

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

var (
	unknownTag = []byte("?")
	roster     = []entry{
		{"Event", unknownTag}, {"Site", unknownTag}, {"Date", []byte("????.??.??")}, {"Round", unknownTag},
		{"White", unknownTag}, {"Black", unknownTag}, {"Result", nil},
	}
	chess960Tag, setUpTag = entry{"Variant", []byte("Chess960")}, entry{"SetUp", []byte("1")}
	tagNames              = map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes", "game_url": "GameUrl"}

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
	resultTag := &tags[len(tags)-1]
	var result []byte
	resultTag.value, result = e.result(resultTag.value)
	if e.Chess960() {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range e.withExtras(append(tags, setUpTag, entry{"FEN", e.FEN()})) {
		dst = appendTag(dst, tag)
	}
	dst = append(dst, '\n')
	start := len(dst)
	if !e.bare {
		dst = e.AppendMovetext(dst)
	}
	if len(dst) > start {
		dst = append(dst, ' ')
	}
	dst = append(dst, result...)
	breakLines(dst[start:])
	return append(dst, '\n', '\n')
}

// result returns the Result tag and the mark that ends the moves. What the input says outweighs what the line ends in.
func (e *exported) result(given []byte) (tag, mark []byte) {
	word := movetext.Result(given)
	if !e.bare && !e.IsLaterPly() && (word == "" || word == "*") {
		word = cmp.Or(e.record.Result(), word)
	}
	if !e.bare && (word == "" || word == "*" && !e.record.FromPGN()) {
		word = e.Result()
	}
	mark = unfinished
	if i := slices.IndexFunc(results, func(result []byte) bool { return string(result) == word }); i >= 0 {
		mark = results[i]
	}
	if len(given) > 1 && e.record.FromPGN() && movetext.Result(given) == "" { // such as a forfeit
		return given, mark
	}
	return mark, mark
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

// breakLines turns spaces into line breaks, so that no line is too long for PGN. It leaves comments as they are.
func breakLines(text []byte) {
	const lineWidth = 79
	for len(text) > lineWidth {
		end := bytes.LastIndexByte(text[:lineWidth+1], ' ')
		if bytes.IndexByte(text[:lineWidth+1], '{') >= 0 || end < 0 {
			end = spaceOutsideComments(text, lineWidth)
		}
		if end < 0 {
			return
		}
		text[end] = '\n'
		text = text[end+1:]
	}
}

// spaceOutsideComments returns the last such space within a width, else the first beyond it, else -1.
func spaceOutsideComments(text []byte, width int) int {
	found := -1
	for at := 0; at < len(text) && (at <= width || found < 0); at++ {
		switch text[at] {
		case ' ':
			found = at
		case '{':
			at += max(bytes.IndexByte(text[at:], '}'), 0)
		}
	}
	return found
}
