// Package jsonscan takes JSON apart in place. encoding/json would copy every value, at a tenth of the speed.
package jsonscan

import (
	"bytes"
	"cmp"
	"slices"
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
	if end := stringEnd(text, 0); end >= 0 {
		return end + 1
	}
	return -1
}

// stringEnd returns the offset of the last byte of the string that starts at one, or -1.
func stringEnd(text []byte, start int) int {
	for at := uint(start) + 1; at < uint(len(text)); at++ { // which spares a check of the bounds
		if !stringStops[text[at]] {
			continue
		}
		if text[at] != '\\' {
			return int(at)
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
			at = stringEnd(text, at)
			if at < 0 {
				return -1, deepest
			}
			if text[at] == '\n' && (ascii.HasPrefix(ascii.TrimLeft(text[at:]), "{") || ascii.LineLength(text) == at) {
				return at, deepest
			}
		case '{', '[':
			if sign == '{' && len(open) > 0 && startsAnother(text, at, open) {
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

// startsAnother reports whether a brace is surely the next record, and not within the brackets that are open.
func startsAnother(text []byte, at int, open []byte) bool {
	if open[len(open)-1] == '[' {
		return open[0] == '{' && startsAgain(text, at)
	}
	return standsApart(text, at)
}

// standsApart reports whether a brace in an object stands after a comma, or without a key at the start of a line.
func standsApart(text []byte, at int) bool {
	last, isOnNewLine := lastBefore(text, at)
	return text[last] == ',' || text[last] != ':' && isOnNewLine
}

// startsAgain reports whether a line starts at at as text does, with the same key.
// The line before it must end in a comma, with no list or object just before that.
func startsAgain(text []byte, at int) bool {
	last, isOnNewLine := lastBefore(text, at)
	if !isOnNewLine || text[last] != ',' {
		return false
	}
	if before, _ := lastBefore(text, last); text[before] == '}' || text[before] == ']' {
		return false
	}
	start, _, _ := bytes.Cut(text, []byte{':'})
	return bytes.HasPrefix(text[at:], start)
}

// lastBefore finds the last byte before an offset that is not blank, as the first of text is not.
func lastBefore(text []byte, at int) (last int, isOnNewLine bool) {
	for last = at - 1; ascii.IsBlank(text[last]); last-- {
		isOnNewLine = isOnNewLine || text[last] == '\n'
	}
	return last, isOnNewLine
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

// cutPlainMember is a shortcut through a key and its string, as programs write them. The rest starts at the next key or the
// closing brace. It is nil for any other text.
func cutPlainMember(text []byte) (name, value, rest []byte) {
	end := 1
	for end < len(text) && text[end] != '"' {
		end++
	}
	start := end + len(`":"`)
	if start >= len(text) || text[0] != '"' || text[end+1] != ':' {
		return nil, nil, nil
	}
	if text[start-1] == ' ' {
		start++
	}
	length := bytes.IndexByte(text[start:], '"')
	next := start + length + 1
	if text[start-1] != '"' || length < 0 || next == len(text) {
		return nil, nil, nil
	}
	switch after := text[next:]; {
	case after[0] == '}':
	case len(after) > 2 && after[0] == ',' && after[1] == '"':
		next++
	case len(after) > 2 && after[0] == ',' && after[1] == ' ' && after[2] == '"':
		next += 2
	default:
		return nil, nil, nil
	}
	return text[1:end], text[start : start+length], text[next:]
}

// AppendMembers appends the members of an object, or the items of an array, that is all of text.
// A string is unescaped, and any other value stays JSON.
func AppendMembers(dst []field.Field, scratch *[]byte, text []byte) ([]field.Field, error) {
	opener, closer := text[0], text[0]+2 // in ASCII, } and ] come two after their openers
	hasEscapes := bytes.IndexByte(text, '\\') >= 0
	text = ascii.TrimLeft(text[1:])
	for count := 0; len(text) > 0 && text[0] != closer; count++ {
		if name, value, rest := cutPlainMember(text); rest != nil && opener == '{' && !hasEscapes && count < limit.Columns {
			dst, text = field.Append(dst, name, value), rest
			continue
		}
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

// Member reads a key with its value, which are all of text. The field shares no memory with text.
func Member(scratch *[]byte, text []byte) (field.Field, error) {
	members, err := AppendMembers(make([]field.Field, 0, 1), scratch, slices.Concat([]byte{'{'}, text, []byte{'}'}))
	if err != nil || len(members) != 1 {
		return field.Field{}, cmp.Or(err, code.BadRecord.Errorf("%s is no key with its value", code.Quote(text)))
	}
	return members[0], nil
}

// ErrNotClosed is the error of a value that has no end.
var ErrNotClosed = code.BadRecord.Errorf("the JSON that opens on this line is not closed")

func badJSON(at []byte) error {
	if len(at) == 0 {
		return ErrNotClosed
	}
	return code.BadRecord.Errorf("the JSON is broken at %s", code.Quote(at))
}
