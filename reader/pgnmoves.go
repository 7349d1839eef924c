package reader

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var (
	asideStarts = byteSet("{;()%$")
	moveEnds    = byteSet("{;()%$ \n")
)

// mainLine returns the moves without comments, variations and NAGs, and without most of their numbers.
func mainLine(rec *Record, text []byte) ([]byte, error) {
	start, depth := len(rec.scratch), 0
	for at := 0; at < len(text); {
		if depth == 0 {
			rec.scratch, at = appendPlainMoves(rec.scratch, text, at)
		} else {
			at += spanWithout(text[at:], &asideStarts)
		}
		if at == len(text) {
			break
		}
		sign, rest := text[at], text[at+1:]
		switch {
		case sign == '{':
			_, rest, _ = bytes.Cut(rest, []byte{'}'})
		case sign == ';' || sign == '%' && at > 0 && text[at-1] == '\n':
			rest = rest[lineLength(rest):]
		case sign == '$':
			rest = bytes.TrimLeft(rest, "0123456789")
		case sign == '(':
			depth++
			if depth > maxNesting {
				return nil, errTooDeep
			}
		case sign == ')':
			depth--
			if depth < 0 {
				return nil, code.BadRecord.Errorf("a ) closes no variation")
			}
		case depth == 0 && sign != ' ' && sign != '\n': // a % that is no escape stays, to be refused as a move
			length := spanWithout(rest, &moveEnds)
			rec.scratch, rest = append(append(rec.scratch, text[at:at+1+length]...), ' '), rest[length:]
		}
		at = len(text) - len(rest)
	}
	if depth > 0 {
		return nil, code.BadRecord.Errorf("a variation opens with ( and is not closed")
	}
	return rec.since(start), nil
}

// spanWithout returns the length of text up to the first of the stops.
func spanWithout(text []byte, stops *[256]bool) (length int) {
	for length < len(text) && !stops[text[length]] {
		length++
	}
	return length
}

// appendPlainMovesInGo goes on from text[at] over short moves, their numbers and comments, a word at a
// time. It appends each move and a space to line, and returns where it met something else.
func appendPlainMovesInGo(line, text []byte, at int) ([]byte, int) {
	for at+8 <= len(text) {
		eight := binary.LittleEndian.Uint64(text[at:])
		switch first := byte(eight); {
		case isLetter(first):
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
		case isDigit(first):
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
	case isLetter(next):
		return length
	}
	return 0
}
