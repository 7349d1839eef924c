package notation

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// Where a FEN ends, as people type it.

// The fields of a FEN, counted from the board's 0.
const (
	turnField     = 1
	castlingField = 2
	firstCounter  = 4
	fenFields     = 6
)

// cutFEN takes up to four fields, and then up to two that look like counters.
func (p *Parts) cutFEN(text []byte) (fen, rest []byte) {
	if end := bytes.IndexByte(text, ' '); end > 0 && bytes.IndexByte(text[:end], '\t') < 0 && text[end-1] != ';' {
		rest = text[end:]
	} else {
		_, rest = cutField(text)
	}
	boardEnd := len(text) - len(rest)
	end := boardEnd
	rest = ascii.TrimLeft(rest)
	for place := turnField; place < fenFields && len(rest) > 0 && rest[0] != ';' && rest[0] != '#'; place++ {
		word, after := cutField(rest)
		if followsFEN(word, after, place) {
			break
		}
		if place < firstCounter || string(word) != "-" { // a dash stands for a counter that is not given
			end = len(text) - len(rest) + len(word)
		}
		rest = after
	}
	fen = text[:end]
	if slices.ContainsFunc(fen[min(max(boardEnd-1, 0), len(fen)):], func(c byte) bool { return c < ' ' || c >= utf8.RuneSelf }) {
		fen = p.Keep(bytes.Map(plainPunctuation, fen))
	}
	return fen, rest
}

// followsFEN reports whether word, which stands at the place of one of the FEN's fields, is something else.
func followsFEN(word, after []byte, place int) bool {
	switch {
	case word[0] == '[' || word[0] == '{':
		return true
	case len(word) == 1:
		return place >= firstCounter && ascii.IsLetter(word[0])
	case ascii.IsWord(word, "moves") || isOutcome(word):
		return true
	case place >= firstCounter:
		return isNoCounter(word)
	case place == turnField:
		return isMoveNumber(word)
	case place == castlingField && ascii.HasPrefix(after, "-"):
		return false
	case len(word) == 2 && isSquare(word[0], word[1]): // en passant, unless even the castling field is missing
		return place == castlingField && mayFollowMove(after)
	}
	return movetext.StartsLine(word) || isMoveNumber(word) || isOpcode(word)
}

// isNoCounter leaves a damaged counter to the FEN, whose parser names the fault.
func isNoCounter(word []byte) bool {
	if ascii.IsLetter(word[0]) {
		return true
	}
	if bytes.ContainsAny(word, ",|") {
		return false
	}
	return bytes.IndexByte(word, '.') >= 0 || len(bytes.Trim(word, "0123456789")) > 0 && movetext.StartsLine(word)
}

func isMoveNumber(word []byte) bool { return ascii.IsDigit(word[0]) && bytes.IndexByte(word, '.') > 0 }

// mayFollowMove reports whether text is nothing or more moves, as against a FEN's counters or operations.
func mayFollowMove(text []byte) bool {
	if len(text) == 0 || !ascii.IsDigit(text[0]) && !isOperations(text) {
		return true
	}
	return bytes.IndexByte(text, '.') > 0 && movetext.IsLine(text)
}

// BoardOf returns the first field of a FEN.
func BoardOf(fen []byte) []byte {
	board, _, _ := bytes.Cut(fen, []byte{' '})
	return board
}

// startsWithBoard reports whether the first word of text needs no unwrapping.
func startsWithBoard(text []byte) bool {
	for _, c := range BoardOf(text) {
		if !boardBytes[c] {
			return false
		}
	}
	return true
}

// cutField is ascii.CutWord, but a semicolon ends the word too.
func cutField(text []byte) (field, rest []byte) {
	end := 0
	for end < len(text) && text[end] != ';' && !ascii.IsBlank(text[end]) {
		end++
	}
	return text[:end], ascii.TrimLeft(text[end:])
}
