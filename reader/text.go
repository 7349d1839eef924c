package reader

import (
	"bytes"
	"encoding/binary"
	"unicode"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// textFormat is one record to a line, or one rank to a line for a diagram. Kinds mix freely.
type textFormat struct {
	eager
	byLine
	*settings
	games bool // a line that could be a game is one, even if it could be two squares or a piece list
}

func (*textFormat) split(c *cursor) {
	for {
		c.emitUsual(len(c.data), isFENOrPair)
		line, next, ok := c.nextLine()
		switch {
		case !ok:
			return
		case isFENOrPair(line):
			c.emit(next)
		case isSkipped(line) && !isListItem(line):
		case isDiagramLine(line):
			if !splitDiagram(c) {
				return
			}
			continue
		default:
			c.emit(next)
		}
		c.passLine(next)
	}
}

func isFENOrPair(line []byte) bool {
	return startsLikeFEN(line) && boardBytes[line[0]] || isPlainPair(line)
}

// isSkipped reports whether line is empty, a comment, or the fence of a block copied from Markdown.
func isSkipped(line []byte) bool {
	line = bytes.TrimPrefix(ascii.TrimLeft(line), []byte(ascii.ByteOrderMark))
	return len(line) == 0 || line[0] == '#' || ascii.HasPrefix(line, "// ", "```")
}

// startsLikeFEN reports whether a slash ends a first rank of one to eight bytes.
func startsLikeFEN(line []byte) bool {
	return len(line) >= 9 && word.Matches(binary.LittleEndian.Uint64(line[1:]), '/') != 0
}

func (f *textFormat) decode(rec *Record) {
	if f.games && decodeBareGame(rec, rec.Text) {
		return
	}
	f.decodeText(rec, rec.Text)
	if f.choosesLabels {
		f.takeChosen(rec)
	}
}

// decodeText reads text as any kind of record.
func (s *settings) decodeText(rec *Record, text []byte) {
	switch {
	case isPlainPair(text):
		s.decodePlainPair(rec, text)
	case isPlainFEN(text):
		rec.Kind, rec.FEN = Position, text
	default:
		s.decodeTyped(rec, text)
	}
}

// decodeTyped is decodeText for a record as people type it.
func (s *settings) decodeTyped(rec *Record, text []byte) {
	text = ascii.Trim(bytes.TrimPrefix(text, []byte(ascii.ByteOrderMark)))
	if board, _, _ := bytes.Cut(text, []byte{' '}); startsLikeFEN(board) && boardBytes[board[0]] && bytes.IndexByte(board, '\t') < 0 {
		decodeTypedPosition(rec, text)
		return
	}
	if movetext.IsNumbered(text) && decodeBareGame(rec, text) {
		return
	}
	if number, item, ok := cutListLabel(text); ok {
		text = item
		if len(number) > 0 {
			rec.addField(Field{Name: idName, Value: number}, sniff.ID)
		}
	}
	firstLine, _, _ := bytes.Cut(text, []byte{'\n'})
	switch {
	case startsWithTag(text):
		rec.takeGame(text)
	case startsLikeFEN(text) && !movetext.StartsLine(text):
		decodePosition(rec, text)
	case isDiagramLine(firstLine):
		decodeDiagram(rec, text)
	case s.decodeRoute(rec, text) && (rec.Err == nil || rec.Kind == Knight || !movetext.IsLine(text)):
	case decodeBareGame(rec, text):
	case movetext.IsLine(text) && rec.Err == nil:
		rec.Err = code.BadRecord.Errorf("%s is moves without a position; if they belong to the FEN above, give --input-format blocks", code.Quote(text))
	case rec.Err != nil:
	case looksLikePosition(text):
		decodePosition(rec, text)
	default:
		rec.Err = code.BadRecord.Errorf("%s is no knight pair, FEN, diagram or piece list", code.Quote(text))
	}
}

// decodeBareGame reads moves from the initial position, and reports false if text is none.
func decodeBareGame(rec *Record, text []byte) bool {
	isRow := bytes.ContainsAny(text, sniff.Delimiters) && bytes.IndexByte(text, '.') < 0
	if isRow || !movetext.OpensGame(text) || !movetext.IsLine(text) {
		return false
	}
	rec.FEN, rec.SetupMove, rec.Err = startFEN, false, nil
	rec.setWrittenLine(text)
	return true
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
	return number, item, looksLikePosition(board) || len(number) < len(label) && isPlainPair(item)
}

// isListItem tells "#4 FEN" from a comment.
func isListItem(line []byte) bool {
	line = ascii.Trim(line)
	if len(line) < 2 || !ascii.IsDigit(line[1]) {
		return false
	}
	_, _, ok := cutListLabel(line)
	return ok
}
