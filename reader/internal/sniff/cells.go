package sniff

import (
	"bytes"
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// IsSquareCell reports whether cell is one square and nothing more.
func IsSquareCell(cell []byte) bool {
	if ascii.HasPrefix(cell, "?0") && ascii.IsLetter(cell[0]) { // an opening's code, such as B03
		return false
	}
	list := square.Scan(nil, cell, 1, 2)
	return len(list.Squares) == 1 && list.Rest == nil && (list.Numeric || list.Squares[0].In(image.Rect(0, 0, 52, 999))) &&
		(!list.Numeric || bytes.ContainsAny(cell, "(["))
}

// IsRatingCell reports whether cell is a number that could be a rating.
func IsRatingCell(cell []byte) bool {
	rating, _, ok := number.Rating(cell)
	return ok && rating >= 300 && rating <= 3600
}

// isThemesCell goes by Lichess's themes of length, phase and goal, one of which every puzzle has.
func isThemesCell(cell []byte) bool {
	for word := range bytes.FieldsFuncSeq(cell, func(r rune) bool { return r > 'z' || !ascii.IsLetter(byte(r)) }) {
		switch string(word) {
		case "oneMove", "short", "long", "veryLong", "middlegame", "endgame", "crushing", "advantage", "mateIn", "fork", "pin":
			return !isObject(cell)
		}
	}
	return false
}

// IsMissing reports whether cell is how data frames or people spell an empty one.
func IsMissing(cell []byte) bool {
	switch string(cell) {
	case "nan", "NaN", "NA", "N/A", "None", "null", "NULL", "-", "--":
		return true
	}
	return false
}

func isObject(cell []byte) bool {
	return cell[0] == '{' && ascii.HasPrefix(ascii.TrimLeft(cell[1:]), `"`) && bytes.IndexByte(cell, ':') > 0 || string(cell) == "{}"
}

// IsPartOfBoard reports whether text is some ranks of a FEN, as is left of one that was cut off.
func IsPartOfBoard(text []byte) bool {
	text = ascii.Trim(text)
	return len(text) > 4 && bytes.IndexByte(text, '/') > 0 && bytes.ContainsAny(text, "pnbrqkPNBRQK8") && len(bytes.Trim(text, "12345678/pnbrqkPNBRQK")) == 0
}
