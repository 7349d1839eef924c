package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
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
	rec.rareParts().operations = text
	own, embedded := len(rec.fields), len(rec.rare.embedded)
	for mayBeLine := isLikeRow(text); len(text) > 0; {
		var field Field
		var isLine bool
		field.Name, _, field.Value, isLine, text = cutOperation(text, mayBeLine)
		if isLine && rec.Kind != Puzzle {
			rec.Kind, rec.Solution, rec.SetupMove = Puzzle, field.Value, false
		}
		if len(field.Name) == 0 {
			continue
		}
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
	if len(rec.fields) > own {
		rec.warnOfRepeats(rec.fields[own:])
	} else {
		rec.warnOfRepeats(rec.rare.embedded[embedded:])
	}
	if len(halfmove)+len(fullmove) > 0 {
		rec.addCounters(halfmove, fullmove)
	}
}

// addCounters completes a FEN from the operands of hmvc and fmvn. A counter that it has already stands.
func (r *Record) addCounters(halfmove, fullmove []byte) {
	const before = 4 // fields
	var buffer [before + 2][]byte
	fields := buffer[:0]
	for rest := r.FEN; len(rest) > 0; {
		var field []byte
		field, rest = ascii.CutWord(rest)
		fields = append(fields, field)
	}
	for i, operand := range [...][]byte{halfmove, fullmove} {
		operand = bytes.TrimPrefix(operand, []byte{'+'})
		switch {
		case len(fields) < before:
		case len(fields) <= before+i && len(operand) == 0:
			r.FEN = r.keep(r.FEN, []byte{' ', "01"[i]})
		case len(fields) <= before+i:
			r.FEN = r.keep(r.FEN, []byte{' '}, operand)
		case len(operand) > 0 && !bytes.Equal(bytes.TrimLeft(operand, "0"), bytes.TrimLeft(fields[before+i], "0")):
			r.warn("%s is %s, but the FEN's own %s counts", [...]string{"hmvc", "fmvn"}[i], code.Quote(operand), code.Quote(fields[before+i]))
		}
	}
}

// isLikeRow reports whether operations start with a semicolon and then no opcode that we know.
func isLikeRow(text []byte) bool { return text[0] == ';' && !startsOperation(ascii.TrimLeft(text[1:])) }

// cutOperation reads one, if text has any. Moves may stand in its place, as in "FEN;Qg8+ Rxg8 Nf7#": they have no name.
func cutOperation(text []byte, mayBeLine bool) (name, operands, value []byte, isLine bool, rest []byte) {
	for len(text) > 0 && (text[0] == ';' || ascii.IsBlank(text[0])) {
		text = text[1:]
	}
	name, rest = cutField(text)
	isKnown := isOpcode(name)
	if mayBeLine && !isKnown && startsBareLine(name, rest, text) {
		value, rest, _ = bytes.Cut(text, []byte{';'})
		return nil, nil, value, true, rest
	}
	operands, value, rest = cutOperands(rest, isKnown && string(name) != "id")
	return name, operands, value, false, rest
}

// startsBareLine takes a damaged first move too, if it gives check.
func startsBareLine(word, after, text []byte) bool {
	hasOperands := len(after) > 0 && after[0] != ';'
	if len(word) < 2 || hasOperands && (len(word) == 2 && word[0] == 'c' || after[0] == '"') || !bytes.ContainsAny(word, "12345678O") {
		return false
	}
	line, _, _ := bytes.Cut(text, []byte{';'})
	return movetext.IsLine(line) || movetext.StartsLine(word[1:]) && bytes.ContainsAny(word, "+#")
}

// Operations returns the record's EPD operations with their operands as written, quotes included.
func (r *Record) Operations() (operations []Field) {
	for text := r.rare.operations; r.hasRareParts && len(text) > 0; {
		var field Field
		field.Name, field.Value, _, _, text = cutOperation(text, isLikeRow(r.rare.operations))
		if len(field.Name) > 0 {
			operations = append(operations, field)
		}
	}
	return operations
}

// cutOperands reads up to a semicolon outside quotes. Where that is missing, the next opcode
// ends a quoted string, and ends terse operands such as moves and numbers. The value is the operands without the quotes of a single string.
func cutOperands(text []byte, terse bool) (operands, value, rest []byte) {
	if length := escapedLength(text); length > 0 {
		return text[:length], text[:length], text[length:]
	}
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

// escapedLength measures a lone string with \" in it, as python-chess writes one, and else returns 0.
// EPD itself has no escapes, so that reading holds only if the operation ends with the string.
func escapedLength(text []byte) int {
	if len(text) == 0 || text[0] != '"' {
		return 0
	}
	if first := bytes.IndexByte(text[1:], '"'); first < 0 || text[first] != '\\' {
		return 0
	}
	length := jsonscan.StringLength(text)
	if length < 0 || bytes.Count(text[:length], []byte{'"'}) == 2 {
		return 0
	}
	if after := ascii.TrimLeft(text[length:]); len(after) > 0 && after[0] != ';' {
		return 0
	}
	return length
}
