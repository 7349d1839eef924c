package notation

import (
	"bytes"
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// What a piece of text looks like. Formats ask this to find where a record ends, and guesses to find what a column holds.

// IsPosition reports whether cell is a position, good or bad, and nothing more.
func IsPosition(cell []byte) bool {
	return len(cell) <= longestPosition && !bytes.Contains(cell, []byte(" #")) && startsWithPosition(cell, false)
}

// HasPosition is IsPosition, but lets operations or a comment follow.
func HasPosition(cell []byte) bool { return startsWithPosition(cell, true) }

const longestPosition = 300

func startsWithPosition(cell []byte, withOperations bool) bool {
	if !LooksLikePosition(cell[:min(len(cell), longestPosition)]) {
		return false
	}
	var p Parts
	p.ReadPosition(ascii.Trim(cell))
	isBare := len(p.Found)+len(p.Moves)+len(p.Solution) == 0
	if !isBare && (!withOperations || len(p.Operations()) == 0) {
		return false
	}
	board := BoardOf(p.FEN)
	hasBoard := bytes.Count(board, []byte{'/'}) >= 6 && boardBytes[board[0]]
	return hasBoard && !bytes.ContainsAny(p.FEN, ",;\"|:.#") && len(bytes.Fields(p.FEN)) <= fenFields+1
}

// IsPartOfBoard reports whether text is some ranks of a FEN, as is left of one that was cut off.
func IsPartOfBoard(text []byte) bool {
	text = ascii.Trim(text)
	hasRanks := len(text) > 4 && bytes.IndexByte(text, '/') > 0
	return hasRanks && bytes.ContainsAny(text, "pnbrqkPNBRQK8") && len(bytes.Trim(text, "12345678/pnbrqkPNBRQK")) == 0
}

// StartsFENOrPair is a quick test that most lines of text pass.
func StartsFENOrPair(line []byte) bool {
	return startsLikeFEN(line) && boardBytes[line[0]] || IsPlainPair(line)
}

// IsSquare reports whether cell is one square and nothing more.
func IsSquare(cell []byte) bool {
	if ascii.HasPrefix(cell, "?0") && ascii.IsLetter(cell[0]) { // an opening's code, such as B03
		return false
	}
	switch list := square.Scan(nil, cell, 1, 2); {
	case len(list.Squares) != 1 || list.Rest != nil:
		return false
	case list.Numeric:
		return bytes.ContainsAny(cell, "([")
	default:
		return list.Squares[0].In(image.Rect(0, 0, 52, 999))
	}
}

// IsMissing reports whether cell is how data frames or people spell an empty one.
func IsMissing(cell []byte) bool {
	switch string(cell) {
	case "nan", "NaN", "NA", "N/A", "None", "null", "NULL", "-", "--":
		return true
	}
	return false
}

// Delimiters are what may part the cells of a table, and so show that text is more than one thing.
const Delimiters = ",;\t|"

// HasPawnsAtHome reports whether all are, and no man is out, as at the start of a game, also in Chess960.
func HasPawnsAtHome(fen []byte) bool {
	const middle = "/pppppppp/8/8/8/8/PPPPPPPP/"
	return len(fen) > 8+len(middle) && string(fen[8:8+len(middle)]) == middle
}
