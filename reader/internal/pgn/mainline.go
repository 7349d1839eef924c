package pgn

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

var (
	asideStarts = ascii.NewSet("{;()%$")
	moveEnds    = ascii.NewSet("{;()%$ \n")
)

// AppendMainLine appends the moves without comments, variations and NAGs, and without most of their numbers.
func AppendMainLine(dst, text []byte) ([]byte, error) {
	depth := 0
	for at := 0; at < len(text); {
		if depth == 0 {
			dst, at = appendPlainMoves(dst, text, at)
		} else {
			at += asideStarts.Before(text[at:])
		}
		if at == len(text) {
			break
		}
		sign, rest := text[at], text[at+1:]
		switch {
		case sign == '{':
			_, rest, _ = bytes.Cut(rest, []byte{'}'})
		case sign == ';' || sign == '%' && at > 0 && text[at-1] == '\n':
			rest = rest[ascii.LineLength(rest):]
		case sign == '$':
			rest = bytes.TrimLeft(rest, "0123456789")
		case sign == '(':
			depth++
			if depth > limit.Nesting {
				return dst, limit.ErrTooDeep
			}
		case sign == ')':
			depth--
			if depth < 0 {
				return dst, code.BadRecord.Errorf("a ) closes no variation")
			}
		case depth == 0 && sign != ' ' && sign != '\n': // a % that is no escape stays, to be refused as a move
			length := moveEnds.Before(rest)
			dst, rest = append(append(dst, text[at:at+1+length]...), ' '), rest[length:]
		}
		at = len(text) - len(rest)
	}
	if depth > 0 {
		return dst, code.BadRecord.Errorf("a variation opens with ( and is not closed")
	}
	return dst, nil
}

// appendPlainMovesInGo goes on from text[at] over short moves, their numbers and comments, a word at a
// time. It appends each move and a space to line, and returns where it met something else.
func appendPlainMovesInGo(line, text []byte, at int) ([]byte, int) {
	for at+8 <= len(text) {
		eight := binary.LittleEndian.Uint64(text[at:])
		switch first := byte(eight); {
		case ascii.IsLetter(first):
			// The second test finds { and ;, which differ in one bit.
			end := bits.TrailingZeros64(word.FirstBelow(eight, '+')|word.FirstBelow(eight&^('@'*word.Ones)^';'*word.Ones, 1)) / 8
			if end == 8 || !isLineSpace(text[at+end]) {
				return line, at
			}
			line = append(binary.LittleEndian.AppendUint64(line, eight)[:len(line)+end], ' ')
			at += end + 1
		case first == '{':
			end := bytes.IndexByte(text[at:], '}')
			if end < 0 {
				return line, at
			}
			at += end + 1
			if at < len(text) && text[at] == ' ' {
				at++
			}
		case ascii.IsDigit(first):
			length := moveNumberLength(eight)
			if length == 0 {
				return line, at
			}
			at += length
		case isLineSpace(first):
			at++
		default:
			return line, at
		}
	}
	return line, at
}

func isLineSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' }

// moveNumberLength returns the length of the "12." or "12..." that eight bytes start with, and of one
// space after it. It returns 0 unless a space or a letter follows.
func moveNumberLength(eight uint64) int {
	length := bits.TrailingZeros64(word.NonDigits(eight)) / 8
	switch rest := eight >> (8 * length); {
	case rest&0xffffff == '.'|'.'<<8|'.'<<16:
		length += 3
	case byte(rest) == '.':
		length++
	default:
		return 0
	}
	switch next := byte(eight >> (8 * length)); {
	case isLineSpace(next):
		return length + 1
	case ascii.IsLetter(next):
		return length
	}
	return 0
}
