package notation

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
)

// StartFEN is the initial position.
var StartFEN = []byte("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")

// LooksLikePosition takes one that is badly damaged too.
func LooksLikePosition(text []byte) bool {
	return bytes.Count(text, []byte{'/'}) >= 2 || bytes.Contains(text, []byte("startpos")) || ascii.IsWord(text, "startpos") ||
		bytes.Contains(text, []byte("%2F")) || bytes.Contains(text, []byte("%2f"))
}

// ReadPosition reads a FEN or startpos as people type it, and the moves or EPD operations after it.
func (p *Parts) ReadPosition(text []byte) {
	if IsPlainFEN(text) {
		p.Kind, p.FEN, p.HasSixFields = Position, text, true
		return
	}
	p.readTypedPosition(text)
}

// readTypedPosition is ReadPosition without its shortcut.
func (p *Parts) readTypedPosition(text []byte) {
	p.Kind, p.HasSixFields = Position, false
	var rest []byte
	p.FEN, rest = p.cutPosition(text)
	next, after := ascii.CutWord(rest)
	switch {
	case len(rest) == 0 || rest[0] == '#':
	case ascii.IsWord(next, "moves"):
		p.Moves = after
	case isOutcome(rest):
		p.addFound(resultName, bytes.Trim(rest, outcomeWrapping))
	case rest[0] == '[' && isScoredOutcome(rest):
		outcome, score, _ := bytes.Cut(rest[1:], []byte{']'})
		p.addFound(resultName, outcome)
		p.addFound(scoreName, ascii.Trim(score))
	case isOperations(rest):
		p.readOperations(rest)
	case movetext.StartsLine(rest):
		p.SetupMove = false
		p.SetWrittenLine(rest)
	default:
		p.FEN = p.Keep(p.FEN, []byte{' '}, rest) // the FEN's parser names what is wrong
	}
}

// cutPosition returns the FEN that text starts with, and what follows it.
func (p *Parts) cutPosition(text []byte) (fen, rest []byte) {
	if length := plainEPDLength(text); length > 0 {
		return text[:length], text[length+1:]
	}
	if !startsWithBoard(text) {
		text = p.unwrap(text)
	}
	if first, after := cutField(text); ascii.IsWord(first, "startpos") {
		return StartFEN, after
	}
	return p.cutFEN(text)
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
	isShare := err == nil && (text[0] == '[' || slices.Contains([]string{"0.0", "0.5", "1.0"}, string(bare)))
	return isShare || movetext.Result(bare) != ""
}

// isScoredOutcome reports whether text is an outcome in brackets and an evaluation, as in [1.0] 235.
func isScoredOutcome(text []byte) bool {
	outcome, score, _ := bytes.Cut(text, []byte{']'})
	_, err := strconv.ParseFloat(string(ascii.Trim(score)), 64)
	return err == nil && isOutcome(outcome)
}
