package reader

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

var startFEN = []byte("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")

func looksLikePosition(text []byte) bool {
	return bytes.Count(text, []byte{'/'}) >= 2 || bytes.Contains(text, []byte("startpos")) || ascii.IsWord(text, "startpos") ||
		bytes.Contains(text, []byte("%2F")) || bytes.Contains(text, []byte("%2f"))
}

// decodePosition reads a FEN or startpos as people type it, and the moves or EPD operations after it.
func decodePosition(rec *Record, text []byte) {
	if isPlainFEN(text) {
		rec.Kind, rec.FEN, rec.sixFields = Position, text, true
		return
	}
	decodeTypedPosition(rec, text)
}

// decodeTypedPosition is decodePosition without its shortcut.
func decodeTypedPosition(rec *Record, text []byte) {
	rec.Kind, rec.sixFields = Position, false
	var rest []byte
	rec.FEN, rest = cutPosition(rec, text)
	next, after := ascii.CutWord(rest)
	switch {
	case len(rest) == 0 || rest[0] == '#':
	case ascii.IsWord(next, "moves"):
		rec.Moves = after
	case isOutcome(rest):
		rec.addField(Field{Name: resultName, Value: bytes.Trim(rest, outcomeWrapping)}, sniff.None)
	case rest[0] == '[' && isScoredOutcome(rest):
		outcome, score, _ := bytes.Cut(rest[1:], []byte{']'})
		rec.addField(Field{Name: resultName, Value: outcome}, sniff.None)
		rec.addField(Field{Name: scoreName, Value: ascii.Trim(score)}, sniff.None)
	case isOperations(rest):
		decodeOperations(rec, rest)
	case movetext.StartsLine(rest):
		rec.SetupMove = false
		rec.setWrittenLine(rest)
	default:
		rec.FEN = rec.keep(rec.FEN, []byte{' '}, rest) // the FEN's parser names what is wrong
	}
}

// cutPosition returns the FEN that text starts with, and what follows it.
func cutPosition(rec *Record, text []byte) (fen, rest []byte) {
	if length := plainEPDLength(text); length > 0 {
		return text[:length], text[length+1:]
	}
	if !startsWithBoard(text) {
		text = unwrap(rec, text)
	}
	if first, after := cutField(text); ascii.IsWord(first, "startpos") {
		return startFEN, after
	}
	return cutFEN(rec, text)
}

var resultName, scoreName = []byte("result"), []byte("score")

const outcomeWrapping = "[]()\"; \t"

// isOutcome reports whether text is how a game ended, as files for tuning give it: 1-0, [0.5] or "1/2-1/2";.
func isOutcome(text []byte) bool {
	if ascii.IsLetter(text[0]) || len(text) < 3 && text[0] != '*' {
		return false
	}
	bare := bytes.Trim(text, outcomeWrapping)
	_, err := strconv.ParseFloat(string(bare), 64)
	return movetext.Result(bare) != "" || err == nil && (text[0] == '[' || slices.Contains([]string{"0.0", "0.5", "1.0"}, string(bare)))
}

// isScoredOutcome reports whether text is an outcome in brackets and an evaluation, as in [1.0] 235.
func isScoredOutcome(text []byte) bool {
	outcome, score, _ := bytes.Cut(text, []byte{']'})
	_, err := strconv.ParseFloat(string(ascii.Trim(score)), 64)
	return err == nil && isOutcome(outcome)
}

// followsFEN reports whether word, which stands where the FEN's given field would, is something else.
func followsFEN(word, after []byte, field int) bool {
	switch {
	case len(word) == 1 && word[0] != '[' && word[0] != '{':
		return field >= 4 && ascii.IsLetter(word[0])
	case ascii.IsWord(word, "moves") || word[0] == '[' || word[0] == '{' || isOutcome(word):
		return true
	case field >= 4:
		return ascii.IsLetter(word[0]) || !bytes.ContainsAny(word, ",|") && (bytes.IndexByte(word, '.') >= 0 || len(bytes.Trim(word, "0123456789")) > 0 && movetext.StartsLine(word))
	case field == 1:
		return ascii.IsDigit(word[0]) && bytes.IndexByte(word, '.') > 0
	case field == 2 && ascii.HasPrefix(after, "-"):
		return false
	case len(word) == 2 && word[0]-'a' < 8 && word[1]-'1' < 8: // en passant, unless even the castling field is missing and moves or nothing follow
		return field == 2 && (len(after) == 0 || !ascii.IsDigit(after[0]) && !isOperations(after) || bytes.IndexByte(after, '.') > 0 && movetext.IsLine(after))
	}
	return movetext.StartsLine(word) || ascii.IsDigit(word[0]) && bytes.IndexByte(word, '.') > 0 || isOpcode(word)
}

// startsWithBoard reports whether the first word of text needs no unwrapping.
func startsWithBoard(text []byte) bool {
	board, _, _ := bytes.Cut(text, []byte{' '})
	for _, c := range board {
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

// cutFEN takes up to four fields, and then up to two that look like counters.
func cutFEN(rec *Record, text []byte) (fen, rest []byte) {
	if end := bytes.IndexByte(text, ' '); end > 0 && bytes.IndexByte(text[:end], '\t') < 0 && text[end-1] != ';' {
		rest = text[end:]
	} else {
		_, rest = cutField(text)
	}
	boardEnd := len(text) - len(rest)
	end := boardEnd
	rest = ascii.TrimLeft(rest)
	for fields := 1; fields < 6 && len(rest) > 0 && rest[0] != ';' && rest[0] != '#'; fields++ {
		field, after := cutField(rest)
		if followsFEN(field, after, fields) {
			break
		}
		if fields < 4 || string(field) != "-" { // a dash stands for a counter that is not given
			end = len(text) - len(rest) + len(field)
		}
		rest = after
	}
	fen = text[:end]
	if slices.ContainsFunc(fen[min(max(boardEnd-1, 0), len(fen)):], func(c byte) bool { return c < ' ' || c >= utf8.RuneSelf }) {
		fen = rec.keep(bytes.Map(plainPunctuation, fen))
	}
	return fen, rest
}

// isFENCell reports whether cell is a position, good or bad, with nothing after it but operations if those may follow.
func isFENCell(cell []byte, withOperations bool) bool {
	if len(cell) > 300 && !withOperations || !looksLikePosition(cell[:min(len(cell), 300)]) || bytes.Contains(cell, []byte(" #")) && !withOperations {
		return false
	}
	rec := Record{format: new(textFormat)}
	decodePosition(&rec, ascii.Trim(cell))
	board, _, _ := bytes.Cut(rec.FEN, []byte{' '})
	isBare := len(rec.fields)+len(rec.Moves)+len(rec.Solution) == 0
	return (isBare || withOperations && len(rec.Operations()) > 0) && bytes.Count(board, []byte{'/'}) >= 6 &&
		!bytes.ContainsAny(rec.FEN, ",;\"|:.#") && len(bytes.Fields(rec.FEN)) <= 7 && len(board) > 0 && boardBytes[board[0]]
}
