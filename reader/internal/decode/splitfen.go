package decode

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
)

// fenFieldNames are the names of columns that hold a FEN's fields after the board, in their order.
var fenFieldNames = [][]string{
	{"turn", "side", "stm", "color", "colour", "active", "activecolor", "activecolour", "activeplayer", "currentplayer", "mover", "wtm"},
	{"castling", "castle", "castlingrights"},
	{"ep", "enpassant", "epsquare"},
	{"halfmove", "halfmoveclock", "halfmoves", "hmvc"},
	{"fullmove", "fullmovenumber", "fullmoves", "movenumber", "fmvn"},
}

// fenFieldNamed returns the place among those of a name, or -1. Any that ends as sideToPlay or white_turn does is the first.
func fenFieldNamed(name []byte) int {
	bare := string(ascii.AppendBare(make([]byte, 0, 24), name))
	for _, ending := range []string{"tomove", "toplay", "whiteturn", "whitesturn", "whoseturn", "playerturn"} {
		if strings.HasSuffix(bare, ending) && !strings.Contains(bare, "time") && !strings.Contains(bare, "black") {
			return 0
		}
	}
	return slices.IndexFunc(fenFieldNames, func(names []string) bool { return slices.Contains(names, bare) })
}

// completeFEN adds to a bare board the fields that have columns of their own: by
// name, or in a table without a header, those that follow it.
func (r *Record) completeFEN() {
	const turn, castling = 0, 1
	fields := r.Fields()
	board := slices.IndexFunc(fields, func(f field.Field) bool { return bytes.Equal(ascii.Trim(f.Value), r.FEN) })
	inOrder := board >= 0 && bytes.Equal(fields[board].Name, field.NumberedName(board))
	for i := range fenFieldNames {
		at := slices.IndexFunc(fields, func(f field.Field) bool { return fenFieldNamed(f.Name) == i })
		if at < 0 && i == turn {
			at = slices.IndexFunc(fields, saysWhoMoves)
		}
		if inOrder && board+1+i < len(fields) {
			at = board + 1 + i
		}
		value := []byte("---01"[i : i+1])
		if at >= 0 && isFilled(fields[at].Value) {
			value = spelledAsInFEN(ascii.Trim(fields[at].Value), i == turn && !inOrder && bytes.ContainsAny(fields[at].Name, "wW"))
		}
		isSide, isRights := ascii.IsWord(value, "w") || ascii.IsWord(value, "b"), len(bytes.Trim(value, "KQkq-")) == 0
		lacksTurn := i == turn && !isSide && (inOrder || value[0] == '-')
		lacksRights := i == castling && inOrder && !isRights
		if lacksTurn || lacksRights {
			return
		}
		r.FEN = r.Keep(r.FEN, []byte{' '}, value)
	}
}

// saysWhoMoves knows a field by its value: "Black to move" under any name, and a colour under player.
func saysWhoMoves(f field.Field) bool {
	colour, rest := ascii.CutWord(ascii.Trim(f.Value))
	isColour := ascii.IsWord(colour, "white") || ascii.IsWord(colour, "black")
	isPlayer := len(rest) == 0 && ascii.IsWord(f.Name, "player")
	isToMove := ascii.IsWord(rest, "to move") || ascii.IsWord(rest, "to play")
	return isColour && (isToMove || isPlayer)
}

// spelledAsInFEN takes a colour as a word or as a truth. True is White, as in python-chess, but 1 only in a column that asks for White.
func spelledAsInFEN(value []byte, asksForWhite bool) []byte {
	word, _ := ascii.CutWord(value)
	isWhite, err := strconv.ParseBool(string(value))
	switch isTruth := err == nil && (asksForWhite || len(value) > 1); {
	case isTruth && isWhite, ascii.IsWord(word, "white"):
		return []byte{'w'}
	case isTruth, ascii.IsWord(word, "black"):
		return []byte{'b'}
	}
	return value
}
