package reader

import (
	"bytes"
)

var startFEN = []byte("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")

// isPlainFEN reports whether text has six fields, single spaces and nothing after
// them. It is a quick test for the common case, and vouches for nothing else.
func isPlainFEN(text []byte) bool {
	if !startsLikeFEN(text) || text[0] <= '0' || text[0] > 'r' || bytes.Count(text, []byte{' '}) != 5 {
		return false
	}
	end := len(text) - 1
	for range 2 {
		if !isDigit(text[end]) {
			return false
		}
		for end > 1 && isDigit(text[end]) {
			end--
		}
		if text[end] != ' ' {
			return false
		}
		end--
	}
	return text[end] == '-' || isDigit(text[end])
}

func looksLikePosition(text []byte) bool {
	return bytes.Count(text, []byte{'/'}) >= 2 || bytes.Contains(text, []byte("startpos"))
}

// decodePosition reads a FEN or startpos, and the moves that may follow it.
func decodePosition(rec *Record, text []byte) {
	rec.Kind = Position
	if isPlainFEN(text) {
		rec.FEN = text
		return
	}
	fen, moves, _ := bytes.Cut(text, []byte(" moves"))
	if rec.FEN, rec.Moves = bytes.Join(bytes.Fields(fen), []byte{' '}), moves; isWord(rec.FEN, "startpos") {
		rec.FEN = startFEN
	}
}
