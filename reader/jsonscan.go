package reader

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
)

// These functions take JSON apart in place. encoding/json would copy every value, at a tenth of the speed.

var (
	stringStops = byteSet("\"\\\n")
	scalarEnds  = byteSet(",:]}[{\" \t\r\n")
)

// stringLength returns the length of the string that starts text, or -1 if its end is not
// in sight. A line break ends it too, so that a lost quote spoils only its own record.
func stringLength(text []byte) int {
	for at := 1; at < len(text); at++ {
		if !stringStops[text[at]] {
			continue
		}
		if text[at] != '\\' {
			return at + 1
		}
		at++
	}
	return -1
}

// valueLength returns the length of the value that starts text, or -1 if its
// end is not in sight, and how deep it is nested.
func valueLength(text []byte) (length, deepest int) {
	if text[0] == '"' {
		return stringLength(text), 0
	}
	if text[0] != '{' && text[0] != '[' {
		for length < len(text) && !scalarEnds[text[length]] {
			length++
		}
		return length, 0
	}
	for at, depth := 0, 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			n := stringLength(text[at:])
			if n < 0 {
				return -1, deepest
			}
			at += n - 1
		case '{', '[':
			depth++
			deepest = max(deepest, depth)
		case '}', ']':
			depth--
			if depth == 0 {
				return at + 1, deepest
			}
		}
	}
	return -1, deepest
}

// cutString reads the string that starts text.
func cutString(rec *Record, text []byte) (value, rest []byte, ok bool) {
	if end := bytes.IndexByte(text[1:], '"'); end >= 0 && bytes.IndexByte(text[1:end+1], '\\') < 0 {
		return text[1 : end+1], text[end+2:], true
	}
	length := stringLength(text)
	if length < 2 || text[length-1] != '"' {
		return nil, text, false
	}
	return unescape(rec, text[1:length-1]), text[length:], true
}

func unescape(rec *Record, text []byte) []byte {
	start := len(rec.scratch)
	for {
		plain, rest, _ := bytes.Cut(text, []byte{'\\'})
		rec.scratch = append(rec.scratch, plain...)
		if len(rest) == 0 {
			return rec.since(start)
		}
		r, size := rune(rest[0]), 1
		if i := bytes.IndexByte([]byte("bfnrt"), rest[0]); i >= 0 {
			r = rune("\b\f\n\r\t"[i])
		} else if r == 'u' && len(rest) >= 5 {
			r, size = hexRune(rest[1:5]), 5
			if utf16.IsSurrogate(r) && len(rest) >= 11 && string(rest[5:7]) == `\u` {
				if pair := utf16.DecodeRune(r, hexRune(rest[7:11])); pair != utf8.RuneError {
					r, size = pair, 11
				}
			}
		}
		rec.scratch, text = utf8.AppendRune(rec.scratch, r), rest[size:]
	}
}

func hexRune(digits []byte) rune {
	n, err := strconv.ParseUint(string(digits), 16, 16)
	if err != nil {
		return utf8.RuneError
	}
	return rune(n)
}

// appendMembers appends the members of an object, or the items of an array, that is all of text.
func appendMembers(dst []Field, rec *Record, text []byte) ([]Field, error) {
	opener, closer := text[0], text[0]+2 // in ASCII, } and ] come two after their openers
	text = trimLeft(text[1:])
	for count := 0; len(text) > 0 && text[0] != closer; count++ {
		var field Field
		ok := opener == '[' || text[0] == '"'
		if opener == '[' {
			field.Name = numberedName(count)
		} else if ok {
			field.Name, text, ok = cutString(rec, text)
			text = trimLeft(text)
			ok = ok && len(text) > 0 && text[0] == ':'
			if ok {
				text = trimLeft(text[1:])
			}
		}
		ok = ok && len(text) > 0
		if ok && text[0] == '"' {
			field.Value, text, ok = cutString(rec, text)
		} else if ok {
			length, deepest := valueLength(text)
			if deepest >= maxNesting {
				return dst, errTooDeep
			}
			ok = length > 0
			if ok {
				field.Value, field.JSON, text = text[:length], true, text[length:]
			}
		}
		text = trimLeft(text)
		if !ok || len(text) == 0 || text[0] != ',' && text[0] != closer || count == maxColumns {
			return dst, badJSON(text)
		}
		if field.JSON && string(field.Value) == "NaN" {
			field.Value = jsonNull
		}
		dst = append(dst, field)
		if text[0] == ',' {
			text = trimLeft(text[1:])
		}
	}
	if len(text) == 0 || len(text) > 1 && string(trim(text[1:])) != "," {
		return dst, badJSON(text[min(1, len(text)):])
	}
	return dst, nil
}

var jsonNull = []byte("null")

func badJSON(at []byte) error {
	if len(at) == 0 {
		return code.BadRecord.Errorf("the JSON that opens on this line is not closed")
	}
	return code.BadRecord.Errorf("the JSON is broken at %s", code.Quote(at))
}
