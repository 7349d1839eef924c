package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/code"
)

// cutTag reads [Name "value"] from the start of a line. The value ends at the first
// quote before a bracket, since exporters forget to escape the quotes inside it.
func cutTag(text []byte) (name, value, rest []byte, ok bool) {
	if len(text) == 0 || text[0] != '[' {
		return nil, nil, text, false
	}
	open := bytes.IndexByte(text, '"')
	if open < 0 {
		return nil, nil, text, false
	}
	name = trim(text[1:open])
	for at := open + 1; at < len(text) && text[at] != '\n' && len(name) > 0; at++ {
		if text[at] != '"' {
			continue
		}
		if after := trimLeft(text[at+1:]); len(after) > 0 && after[0] == ']' && (text[at-1] != '\\' || len(trimLeft(after[1:min(2, len(after))])) == 0) {
			return name, text[open+1 : at], after[1:], true
		}
	}
	return nil, nil, text, false
}

func (pgnFormat) decode(rec *Record) {
	text := rec.Text
	for ; len(text) > 0 && (text[0] == '[' || text[0] == ';' || text[0] == '%'); text = trimLeft(text) {
		name, value, rest, ok := cutTag(text)
		if !ok {
			var line []byte
			if line, text, _ = bytes.Cut(text, []byte{'\n'}); line[0] == '[' {
				rec.Err = code.BadRecord.Errorf("%s is no tag of the form [Name \"value\"]", code.Quote(trim(line)))
			}
			continue
		}
		if text = rest; bytes.IndexByte(value, '\\') >= 0 {
			value = bytes.ReplaceAll(bytes.ReplaceAll(value, []byte(`\"`), []byte(`"`)), []byte(`\\`), []byte(`\`))
		}
		rec.fields = append(rec.fields, Field{Name: name, Value: value})
		rec.values[roleOfTag(name)] = trim(value)
	}
	if rec.FEN = startFEN; len(rec.values[roleFEN]) > 0 {
		decodePosition(rec, rec.values[roleFEN])
	}
	rec.Kind, rec.SetupMove, rec.WholeGame = Puzzle, false, bytes.Equal(rec.FEN, startFEN)
	if variant := rec.values[roleVariant]; len(variant) > 0 {
		rec.setVariant(variant, true)
	}
	if rec.Err == nil {
		rec.Solution, rec.Err = mainLine(rec, text)
	}
}

func roleOfTag(name []byte) role {
	var buffer [10]byte
	switch string(appendBare(buffer[:0], name)) {
	case "fen":
		return roleFEN
	case "variant":
		return roleVariant
	case "id", "puzzleid":
		return roleID
	case "rating":
		return roleRating
	case "themes":
		return roleThemes
	}
	return noRole
}

var asideStarts = byteSet("{;()%$")

// mainLine returns the moves without comments, variations and NAGs.
func mainLine(rec *Record, text []byte) ([]byte, error) {
	start, depth := len(rec.scratch), 0
	for len(text) > 0 {
		plain := 0
		for plain < len(text) && !asideStarts[text[plain]] {
			plain++
		}
		if depth == 0 {
			rec.scratch = append(append(rec.scratch, text[:plain]...), ' ')
		}
		if plain == len(text) {
			break
		}
		sign, startsLine := text[plain], plain > 0 && text[plain-1] == '\n'
		switch text = text[plain+1:]; sign {
		case '{':
			_, text, _ = bytes.Cut(text, []byte{'}'})
		case '%':
			if !startsLine && depth == 0 {
				rec.scratch = append(rec.scratch, sign) // no escape here, so it is refused as a move
			} else if startsLine {
				text = text[lineLength(text):]
			}
		case ';':
			text = text[lineLength(text):]
		case '$':
			text = bytes.TrimLeft(text, "0123456789")
		case '(':
			if depth++; depth > maxNesting {
				return nil, errTooDeep
			}
		case ')':
			if depth--; depth < 0 {
				return nil, code.BadRecord.Errorf("a ) closes no variation")
			}
		}
	}
	if depth > 0 {
		return nil, code.BadRecord.Errorf("a variation opens with ( and is not closed")
	}
	return rec.since(start), nil
}
