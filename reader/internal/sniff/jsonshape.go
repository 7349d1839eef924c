package sniff

import (
	"bytes"
	"errors"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// isJSONLines reports whether the first value that shows a record fills its line, or has been cut off before one that does.
func (h *head) isJSONLines(text []byte) (bool, error) {
	survey := func(line []byte, isItem bool) format.JSONValue {
		return newSurveyor(&h.Choices).Survey(line, format.JSONPlace{IsItem: isItem})
	}
	for range h.Sampled() {
		if len(text) >= format.Lookahead && bytes.IndexByte(text[:format.Lookahead], '\n') < 0 { // which is streamed as a document
			return h.expectsJSONLines() && text[0] == '{', nil
		}
		line, rest, err := h.cutLine(text)
		if err != nil || len(line) == 0 {
			return true, err
		}
		if !isWholeValue(line) {
			if isCutOff := line[0] == '{' && !bytes.ContainsAny(line[len(line)-1:], "{[,:"); isCutOff && h.expectsJSONLines() {
				return true, nil
			}
			return h.goesOnAsLines(line[0], rest)
		}
		if line[0] != '{' && line[0] != '[' {
			return true, nil
		}
		switch item := survey(line, true); {
		case !item.HoldsRecords && item.IsRecord && (line[0] == '[' || survey(line, false).HoldsRecords):
			next, _, err := h.cutLine(rest) // without which it is no row or record, but holds them
			return len(next) > 0, err
		case item.HoldsRecords || item.Evidence > nothing:
			return true, nil
		}
		text = rest
	}
	return true, nil
}

// goesOnAsLines takes what follows a line that is not a whole value. A whole one there may still be the last within that.
func (h *head) goesOnAsLines(opener byte, text []byte) (bool, error) {
	if start := ascii.TrimLeft(text); len(start) > 0 && start[0] != opener {
		return false, nil
	}
	line, rest, err := h.cutLine(text)
	if err != nil || len(line) == 0 || !isWholeValue(line) {
		return false, err
	}
	next, _, err := h.cutLine(rest)
	return !ascii.HasPrefix(next, "]", "}", ","), err
}

func isWholeValue(line []byte) bool {
	length, _ := jsonscan.ValueLength(line)
	return length == len(line)
}

// cutLine returns the first line that is no remark, trimmed. It is empty at the end of the head.
func (h *head) cutLine(text []byte) (line, rest []byte, err error) {
	line, rest, isWhole := bytes.Cut(afterRemarks(text), []byte{'\n'})
	if !isWhole && !h.isFinal {
		return nil, nil, errNeedMore
	}
	return ascii.Trim(line), rest, nil
}

// errColumns refuses {"fen": [...]} and {"fen": {"0": ...}}, whose other columns would be lost.
var errColumns = errors.New(`the JSON holds columns, not records: write one object for each record (in pandas, orient="records")`)

// isInColumn reports whether a record is a string in a member of the document that is named or numbered as a column is.
func isInColumn(text []byte, around *format.Around) bool {
	if around == nil || around.Outer == nil || around.Outer.Outer != nil || len(around.Fields) == 0 {
		return false
	}
	role, _ := schema.RoleNamed(around.Fields[0].Value)
	return bytes.HasSuffix(text, []byte{'"'}) && (role == schema.FEN || ascii.HasPrefix(text, `"0":`))
}
