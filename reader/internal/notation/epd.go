package notation

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
)

// isOpcode reports whether word is an opcode that is known without a semicolon to mark it.
func isOpcode(word []byte) bool {
	switch string(word) {
	case "bm", "am", "id", "dm", "pv", "pm", "sm", "ce", "acd", "acn", "acs", "eco", "hmvc", "fmvn", "eval", "variant":
		return true
	}
	return len(word) >= 2 && len(word) <= 3 && word[0] == 'D' && ascii.IsDigit(word[1])
}

// StartsOperation reports whether text starts with an opcode. It also takes any word before a quote, which cannot be a move.
func StartsOperation(text []byte) bool {
	word, rest := cutField(text)
	takesString := len(word) > 0 && ascii.IsLetter(word[0]) && ascii.HasPrefix(rest, `"`)
	return isOpcode(word) || takesString || string(word) == "c0" || string(word) == "c9"
}

func isOperations(text []byte) bool {
	return text[0] == ';' || ascii.IsLetter(text[0]) && (bytes.IndexByte(text, ';') >= 0 || StartsOperation(text))
}

// readOperations makes a field of each EPD operation.
func (p *Parts) readOperations(text []byte) {
	var halfmove, fullmove []byte
	p.operations = text
	first := len(p.Found)
	for mayBeLine := isLikeRow(text); len(text) > 0; {
		name, _, value, isLine, rest := cutOperation(text, mayBeLine)
		text = rest
		if isLine && p.Kind != Puzzle || string(name) == "pv" {
			p.Kind, p.Solution, p.SetupMove = Puzzle, value, false
		}
		switch string(name) {
		case "":
			continue
		case "hmvc":
			halfmove = value
		case "fmvn":
			fullmove = value
		case "variant", "Variant":
			p.SetVariant(value, true)
		}
		p.addFound(name, value)
	}
	p.WarnOfRepeats(p.Found[first:])
	if len(halfmove)+len(fullmove) > 0 {
		p.addCounters(halfmove, fullmove)
	}
}

// addCounters completes a FEN from the operands of hmvc and fmvn. A counter that it has already stands.
func (p *Parts) addCounters(halfmove, fullmove []byte) {
	const before = 4 // fields
	var buffer [before + 2][]byte
	fields := buffer[:0]
	for rest := p.FEN; len(rest) > 0; {
		var field []byte
		field, rest = ascii.CutWord(rest)
		fields = append(fields, field)
	}
	for i, operand := range [...][]byte{halfmove, fullmove} {
		operand = bytes.TrimPrefix(operand, []byte{'+'})
		switch {
		case len(fields) < before:
		case len(fields) <= before+i && len(operand) == 0:
			p.FEN = p.Keep(p.FEN, []byte{' ', "01"[i]})
		case len(fields) <= before+i:
			p.FEN = p.Keep(p.FEN, []byte{' '}, operand)
		case len(operand) > 0 && !bytes.Equal(bytes.TrimLeft(operand, "0"), bytes.TrimLeft(fields[before+i], "0")):
			opcode := [...]string{"hmvc", "fmvn"}[i]
			p.Warn("%s is %s, but the FEN's own %s counts", opcode, code.Quote(operand), code.Quote(fields[before+i]))
		}
	}
}

// isLikeRow reports whether operations start with a semicolon and then no opcode that we know.
func isLikeRow(text []byte) bool { return text[0] == ';' && !StartsOperation(ascii.TrimLeft(text[1:])) }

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
	isComment := len(word) == 2 && word[0] == 'c' // c0 to c9
	isOperation := hasOperands && (isComment || after[0] == '"')
	if len(word) < 2 || isOperation || !bytes.ContainsAny(word, "12345678O") {
		return false
	}
	line, _, _ := bytes.Cut(text, []byte{';'})
	return movetext.IsLine(line) || movetext.StartsLine(word[1:]) && bytes.ContainsAny(word, "+#")
}

// HasOperations reports whether the position is followed by any, or by moves in their place.
func (p *Parts) HasOperations() bool { return len(p.operations) > 0 }

// Operations returns those of EPD with their operands as written, quotes included.
func (p *Parts) Operations() (operations []field.Field) {
	for text := p.operations; len(text) > 0; {
		name, operands, _, _, rest := cutOperation(text, isLikeRow(p.operations))
		if len(name) > 0 {
			operations = field.Append(operations, name, operands)
		}
		text = rest
	}
	return operations
}

// cutOperands reads up to a semicolon outside quotes. Where that is missing, the next opcode
// ends a quoted string, and ends terse operands such as moves and numbers.
// The value is the operands without the quotes of a single string.
func cutOperands(text []byte, terse bool) (operands, value, rest []byte) {
	if length := escapedLength(text); length > 0 {
		return text[:length], text[:length], text[length:]
	}
	pieces, quoted := 0, false
	for rest = text; len(rest) > 0 && rest[0] != ';'; pieces++ {
		if pieces > 0 && (terse || quoted) && StartsOperation(rest) {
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
