package notation

import (
	"bytes"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
)

// ReadText reads text as any kind of record.
func (p *Parts) ReadText(text []byte, d *Defaults) {
	switch {
	case IsPlainPair(text):
		p.readPlainPair(text, d)
	case IsPlainFEN(text):
		p.Kind, p.FEN = Position, text
	default:
		p.readTyped(text, d)
	}
}

// readTyped is ReadText for a record as people type it.
func (p *Parts) readTyped(text []byte, d *Defaults) {
	text = ascii.Trim(bytes.TrimPrefix(text, []byte(ascii.ByteOrderMark)))
	if board := BoardOf(text); startsLikeFEN(board) && boardBytes[board[0]] && bytes.IndexByte(board, '\t') < 0 {
		p.readTypedPosition(text)
		return
	}
	if movetext.IsNumbered(text) && p.ReadBareGame(text) {
		return
	}
	if number, item, ok := cutListLabel(text); ok {
		text = item
		if len(number) > 0 {
			p.addFound(idName, number)
		}
	}
	firstLine, _, _ := bytes.Cut(text, []byte{'\n'})
	switch {
	case pgn.StartsWithTag(text):
		p.TakeGame(text)
	case startsLikeFEN(text) && !movetext.StartsLine(text):
		p.ReadPosition(text)
	case IsDiagramLine(firstLine):
		p.readDiagram(text)
	case p.ReadRoute(text, d) && (p.Err == nil || p.Kind == Knight || !movetext.IsLine(text)):
	case p.ReadBareGame(text):
	case p.Err != nil:
	case movetext.IsLine(text):
		const hint = "if they belong to the FEN above, give --input-format blocks"
		p.Err = code.BadRecord.Errorf("%s is moves without a position; %s", code.Quote(text), hint)
	case LooksLikePosition(text):
		p.ReadPosition(text)
	default:
		p.Err = code.BadRecord.Errorf("%s is no knight pair, FEN, diagram or piece list", code.Quote(text))
	}
}

var idName = []byte("id")

// cutListLabel frees a position or knight pair from its place in a list, such as "12.", "Puzzle 3:", "#4" or "-".
func cutListLabel(text []byte) (number, item []byte, ok bool) {
	label, item := ascii.CutWord(text)
	if len(label) > 1 && len(label) < 12 && len(bytes.TrimLeftFunc(bytes.TrimSuffix(label, []byte{'.'}), unicode.IsLetter)) == 0 {
		label, item = ascii.CutWord(item)
	}
	number = bytes.TrimRight(bytes.TrimLeft(label, "#("), ".):")
	isNumber := len(number) > 0 && len(bytes.Trim(number, "0123456789")) == 0
	switch {
	case string(label) == "-" || string(label) == "*" || string(label) == "•":
		number = nil
	case !isNumber:
		return nil, nil, false
	}
	item = ascii.TrimLeft(bytes.TrimPrefix(item, []byte("- ")))
	board, _ := ascii.CutWord(bytes.TrimPrefix(item, []byte("FEN: ")))
	return number, item, LooksLikePosition(board) || len(number) < len(label) && IsPlainPair(item)
}

// IsListItem tells "#4 FEN" from a comment.
func IsListItem(line []byte) bool {
	line = ascii.Trim(line)
	if len(line) < 2 || !ascii.IsDigit(line[1]) {
		return false
	}
	_, _, ok := cutListLabel(line)
	return ok
}
