package report

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

var (
	unknownTag = []byte("?")
	roster     = []entry{
		{"Event", unknownTag}, {"Site", unknownTag}, {"Date", []byte("????.??.??")}, {"Round", unknownTag},
		{"White", unknownTag}, {"Black", unknownTag}, {"Result", unfinished},
	}
	chess960Tag, setUpTag = entry{"Variant", []byte("Chess960")}, entry{"SetUp", []byte("1")}
	tagNames              = map[string]string{"id": "PuzzleId", "rating": "Rating", "themes": "Themes"}

	whiteWins, blackWins, drawn, unfinished = []byte("1-0"), []byte("0-1"), []byte("1/2-1/2"), []byte("*")
)

func spellPGN(dst []byte, e *exported) []byte {
	fen, tags := e.fenFields(), append(e.entries[:0], roster...)
	for _, extra := range e.extras {
		if i := slices.IndexFunc(tags, func(tag entry) bool { return tag.name == extra.name }); i >= 0 {
			tags[i] = extra
		}
	}
	black := string(fen[fenTurn]) == "b"
	result := e.result(black, tags[len(tags)-1].value)
	tags[len(tags)-1].value = result
	if len(bytes.Trim(fen[fenCastling], "KQkq-")) > 0 {
		tags = append(tags, chess960Tag)
	}
	for _, tag := range e.withExtras(append(tags, setUpTag, entry{"FEN", e.fen})) {
		dst = appendTag(dst, tag)
	}
	first, _ := number.Whole(fen[fenFullmove])
	return appendMovetext(append(dst, '\n'), e.line, int64(first), black, result)
}

// result prefers what the line ends in to what the input said.
func (e *exported) result(blackStarts bool, given []byte) []byte {
	oddLine := len(e.line) > 0 && bytes.Count(e.line, []byte{' '})%2 == 0
	switch mate := string(e.ending) == "checkmate"; {
	case mate && blackStarts != oddLine:
		return whiteWins
	case mate:
		return blackWins
	case string(e.ending) == "stalemate":
		return drawn
	case bytes.Equal(given, whiteWins) || bytes.Equal(given, blackWins) || bytes.Equal(given, drawn):
		return given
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

// appendMovetext numbers a line of moves and wraps it. dst must end with a line break.
func appendMovetext(dst, line []byte, moveNumber int64, black bool, result []byte) []byte {
	const lineWidth = 79
	lineStart := len(dst)
	add := func(word []byte) {
		if len(dst)+len(word)-lineStart > lineWidth {
			dst[len(dst)-1], lineStart = '\n', len(dst)
		}
		dst = append(append(dst, word...), ' ')
	}
	var room [24]byte
	for rest := line; len(rest) > 0; black = !black {
		switch {
		case !black:
			add(append(number.Append(room[:0], moveNumber), '.'))
		case len(rest) == len(line):
			add(append(number.Append(room[:0], moveNumber), "..."...))
		}
		if black {
			moveNumber++
		}
		var move []byte
		move, rest, _ = bytes.Cut(rest, []byte{' '})
		add(move)
	}
	add(result)
	return append(dst[:len(dst)-1], '\n', '\n')
}
