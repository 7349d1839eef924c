package reader

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// fenFieldNames are the names of columns that hold a FEN's fields after the board, in their order.
var fenFieldNames = [][]string{
	{"turn", "side", "stm", "sidetomove", "tomove", "color", "colour", "active", "activecolor", "whitetomove", "wtm", "iswhiteturn"},
	{"castling", "castle", "castlingrights"},
	{"ep", "enpassant", "epsquare"},
	{"halfmove", "halfmoveclock", "halfmoves", "hmvc"},
	{"fullmove", "fullmovenumber", "fullmoves", "movenumber", "fmvn"},
}

// completeFEN adds to a bare board the fields that have columns of their own: by
// name, or in a table without a header, those that follow it.
func (rec *Record) completeFEN() {
	fields := rec.Fields()
	board := slices.IndexFunc(fields, func(f Field) bool { return bytes.Equal(ascii.Trim(f.Value), rec.FEN) })
	inOrder := board >= 0 && bytes.Equal(fields[board].Name, jsonscan.NumberedName(board))
	for i, names := range fenFieldNames {
		at := slices.IndexFunc(fields, func(f Field) bool {
			return slices.Contains(names, string(ascii.AppendBare(make([]byte, 0, 24), f.Name)))
		})
		if inOrder && board+1+i < len(fields) {
			at = board + 1 + i
		}
		value := []byte("---01"[i : i+1])
		if at >= 0 && len(ascii.Trim(fields[at].Value)) > 0 && !bytes.Equal(fields[at].Value, jsonscan.Null) {
			value = ascii.Trim(fields[at].Value)
		}
		if truth, err := strconv.ParseBool(string(value)); i == 0 && err == nil && !inOrder && bytes.ContainsAny(fields[at].Name, "wW") {
			value = map[bool][]byte{true: {'w'}, false: {'b'}}[truth]
		}
		if ascii.IsWord(value, "white") || ascii.IsWord(value, "black") {
			value = bytes.ToLower(value[:1])
		}
		isSide, isRights := ascii.IsWord(value, "w") || ascii.IsWord(value, "b"), len(bytes.Trim(value, "KQkq-")) == 0
		if i == 0 && !isSide && (inOrder || value[0] == '-') || i == 1 && inOrder && !isRights {
			return
		}
		rec.FEN = rec.keep(rec.FEN, []byte{' '}, value)
	}
}
