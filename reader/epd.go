package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// isOpcode reports whether word is an opcode that is known without a semicolon to mark it.
func isOpcode(word []byte) bool {
	switch string(word) {
	case "bm", "am", "id", "dm", "pv", "pm", "sm", "ce", "acd", "acn", "acs", "eco", "hmvc", "fmvn", "eval":
		return true
	}
	return len(word) >= 2 && len(word) <= 3 && word[0] == 'D' && ascii.IsDigit(word[1])
}

// startsOperation also takes c0 to c9 before a quote, where they cannot be a pawn's move.
func startsOperation(text []byte) bool {
	word, rest := cutField(text)
	return isOpcode(word) || len(word) > 0 && ascii.IsLetter(word[0]) && len(rest) > 0 && rest[0] == '"' || string(word) == "c0" || string(word) == "c9"
}

func isOperations(text []byte) bool {
	return text[0] == ';' || ascii.IsLetter(text[0]) && (bytes.IndexByte(text, ';') >= 0 || startsOperation(text))
}

// decodeOperations makes a field of each EPD operation.
func decodeOperations(rec *Record, text []byte) {
	var halfmove, fullmove []byte
	for len(text) > 0 {
		if text[0] == ';' {
			text = ascii.TrimLeft(text[1:])
			continue
		}
		if line, rest := cutBareLine(text); line != nil && rec.Kind != Puzzle {
			rec.Kind, rec.Solution, rec.SetupMove, text = Puzzle, line, false, rest
			continue
		}
		var field Field
		var operands []byte
		field.Name, text = cutField(text)
		operands, field.Value, text = cutOperands(text, string(field.Name) != "id" && isOpcode(field.Name))
		rare := rec.rareParts()
		rare.operations = append(rare.operations, Field{Name: field.Name, Value: operands})
		role := sniff.None
		switch string(field.Name) {
		case "id":
			role = sniff.ID
		case "rating":
			role = sniff.Rating
		case "themes":
			role = sniff.Themes
		case "pv":
			rec.Kind, rec.Solution, rec.SetupMove = Puzzle, field.Value, false
		case "hmvc":
			halfmove = field.Value
		case "fmvn":
			fullmove = field.Value
		}
		rec.addField(field, role)
	}
	if len(halfmove)+len(fullmove) > 0 && len(bytes.Fields(rec.FEN)) == 4 {
		if len(halfmove) == 0 {
			halfmove = []byte{'0'}
		}
		rec.FEN = rec.keep(rec.FEN, []byte{' '}, halfmove, []byte{' '}, fullmove)
	}
}

// cutBareLine reads moves that stand where an operation would, as in "FEN;Qg8+ Rxg8 Nf7#". line is nil if there are none.
func cutBareLine(text []byte) (line, rest []byte) {
	word, operands := cutField(text)
	if isComment := len(word) == 2 && word[0] == 'c' && len(operands) > 0 && operands[0] != ';'; isComment || len(word) < 2 || startsOperation(text) {
		return nil, nil
	}
	line, rest, _ = bytes.Cut(text, []byte{';'})
	if first, _ := movetext.Cut(line); movetext.IsLine(line) || movetext.StartsLine(first[min(1, len(first)):]) && bytes.ContainsAny(first, "+#") {
		return line, rest
	}
	return nil, nil
}

// cutOperands reads up to a semicolon outside quotes. Where that is missing, the next opcode
// ends a quoted string, and ends terse operands such as moves and numbers. The value is the operands without the quotes of a single string.
func cutOperands(text []byte, terse bool) (operands, value, rest []byte) {
	pieces, quoted := 0, false
	for rest = text; len(rest) > 0 && rest[0] != ';'; pieces++ {
		if pieces > 0 && (terse || quoted) && startsOperation(rest) {
			break
		}
		length := 0
		if rest[0] == '"' {
			length = bytes.IndexByte(rest[1:], '"') + 1
		}
		quoted = length > 0
		if quoted {
			rest = ascii.TrimLeft(rest[length+1:])
		} else {
			_, rest = cutField(rest)
		}
	}
	operands = ascii.Trim(text[:len(text)-len(rest)])
	if pieces == 1 && quoted {
		return operands, operands[1 : len(operands)-1], rest
	}
	return operands, operands, rest
}
