// Package jsonscan takes JSON apart in place. encoding/json would copy every value, at a tenth of the speed.
package jsonscan

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

var (
	stringStops = ascii.NewSet("\"\\\n")
	scalarEnds  = ascii.NewSet(",:]}[{\" \t\r\n")
)

// StringLength returns the length of the string that starts text, or -1 if its end is not
// in sight. A line break ends it too, so that a lost quote spoils only its own record.
func StringLength(text []byte) int {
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

// ValueLength returns the length of the value that starts text, or -1 if its end is not in sight, and how
// deep it is nested. One that lacks a bracket ends where that shows, so that it swallows no others.
func ValueLength(text []byte) (length, deepest int) {
	if text[0] == '"' {
		return StringLength(text), 0
	}
	if text[0] != '{' && text[0] != '[' {
		return scalarEnds.Before(text), 0
	}
	open := make([]byte, 0, 16)
	for at := 0; at < len(text); at++ {
		switch sign := text[at]; sign {
		case '"':
			n := StringLength(text[at:])
			if n < 0 {
				return -1, deepest
			}
			at += n - 1
			if text[at] == '\n' && (ascii.HasPrefix(ascii.TrimLeft(text[at:]), "{") || ascii.LineLength(text) == at) {
				return at, deepest
			}
		case '{', '[':
			if len(open) > 0 && open[len(open)-1] == '{' && !mayStartMember(text[:at], sign) {
				return at, deepest
			}
			inListOfObject := len(open) > 1 && open[0] == '{' && open[len(open)-1] == '['
			if sign == '{' && inListOfObject && startsAgain(text, at) {
				return at, deepest
			}
			open = append(open, sign)
			deepest = max(deepest, len(open))
		case '}', ']':
			opener := bytes.LastIndexByte(open, sign-2)
			if opener < 0 {
				return at, deepest
			}
			open = open[:opener]
			if opener == 0 {
				return at + 1, deepest
			}
		}
	}
	return -1, deepest
}

// startsAgain reports whether a line starts at at as text does, with the same key.
// The line before it must end in a string, or nothing, and a comma.
func startsAgain(text []byte, at int) bool {
	before := bytes.TrimRight(text[:at], " \t\r\n")
	if !ascii.HasPrefix(before[max(len(before)-2, 0):], `",`, "[,") || bytes.IndexByte(text[len(before):at], '\n') < 0 {
		return false
	}
	start, _, _ := bytes.Cut(text, []byte{':'})
	return bytes.HasPrefix(text[at:], start)
}

// mayStartMember reports whether a bracket may open after what an object has so far.
// Only a brace after a comma, or at the start of a line, is surely another record.
func mayStartMember(before []byte, bracket byte) bool {
	trimmed := bytes.TrimRight(before, " \t\r\n")
	last := trimmed[len(trimmed)-1]
	return last == ':' || bracket == '[' || last != ',' && bytes.IndexByte(before[len(trimmed):], '\n') < 0
}

// CutString reads the string that starts text.
func CutString(scratch *[]byte, text []byte) (value, rest []byte, ok bool) {
	return cutString(scratch, text, true)
}

func cutString(scratch *[]byte, text []byte, mayEscape bool) (value, rest []byte, ok bool) {
	if end := bytes.IndexByte(text[1:], '"'); end >= 0 && (!mayEscape || bytes.IndexByte(text[1:end+1], '\\') < 0) {
		return text[1 : end+1], text[end+2:], true
	}
	length := StringLength(text)
	if length < 2 || text[length-1] != '"' {
		return nil, text, false
	}
	return Unescape(scratch, text[1:length-1]), text[length:], true
}

// Unescape resolves the escapes of text, in memory that it appends to scratch.
func Unescape(scratch *[]byte, text []byte) []byte {
	start := len(*scratch)
	for {
		plain, rest, _ := bytes.Cut(text, []byte{'\\'})
		*scratch = append(*scratch, plain...)
		if len(rest) == 0 {
			return (*scratch)[start:len(*scratch):len(*scratch)]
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
		*scratch, text = utf8.AppendRune(*scratch, r), rest[size:]
	}
}

func hexRune(digits []byte) rune {
	n, err := strconv.ParseUint(string(digits), 16, 16)
	if err != nil {
		return utf8.RuneError
	}
	return rune(n)
}

// AppendMembers appends the members of an object, or the items of an array, that is all of text.
// A string is unescaped, and any other value stays JSON.
func AppendMembers(dst []field.Field, scratch *[]byte, text []byte) ([]field.Field, error) {
	opener, closer := text[0], text[0]+2 // in ASCII, } and ] come two after their openers
	hasEscapes := bytes.IndexByte(text, '\\') >= 0
	text = ascii.TrimLeft(text[1:])
	for count := 0; len(text) > 0 && text[0] != closer; count++ {
		var member field.Field
		ok := opener == '[' || text[0] == '"'
		if opener == '[' {
			member.Name = field.NumberedName(count)
		} else if ok {
			member.Name, text, ok = cutString(scratch, text, hasEscapes)
			text = ascii.TrimLeft(text)
			ok = ok && len(text) > 0 && text[0] == ':'
			if ok {
				text = ascii.TrimLeft(text[1:])
			}
		}
		ok = ok && len(text) > 0
		if ok && text[0] == '"' {
			member.Value, text, ok = cutString(scratch, text, hasEscapes)
		} else if ok {
			length, deepest := ValueLength(text)
			if deepest >= limit.Nesting {
				return dst, limit.ErrTooDeep
			}
			ok = length > 0
			if ok {
				member.Value, member.JSON, text = text[:length], true, text[length:]
			}
		}
		text = ascii.TrimLeft(text)
		if !ok || len(text) == 0 || text[0] != ',' && text[0] != closer {
			return dst, badJSON(text)
		}
		if count == limit.Columns {
			return dst, limit.ErrTooWide
		}
		if member.JSON && string(member.Value) == "NaN" {
			member.Value = field.Null
		}
		dst = append(dst, member)
		if text[0] == ',' {
			text = ascii.TrimLeft(text[1:])
		}
	}
	if len(text) == 0 || len(text) > 1 && string(ascii.Trim(text[1:])) != "," {
		return dst, badJSON(text[min(1, len(text)):])
	}
	return dst, nil
}

func badJSON(at []byte) error {
	if len(at) == 0 {
		return code.BadRecord.Errorf("the JSON that opens on this line is not closed")
	}
	return code.BadRecord.Errorf("the JSON is broken at %s", code.Quote(at))
}
