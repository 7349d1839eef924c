package pgn

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

var (
	// secondInMove keeps a lone N from the shortcuts, which drop the number before it.
	secondInMove = ascii.NewSet("abcdefgh12345678x-")

	asideStarts = ascii.NewSet("{;()$")
	moveEnds    = ascii.NewSet("{;()%$ \n")
)

// AppendMainLine appends the words of movetext, for movetext.Cut, without comments, variations, NAGs and most move numbers.
// It also returns the start of the first comment that seems to have lost its closing brace, and so to have swallowed moves.
func AppendMainLine(dst, text []byte) (line, swallowed []byte, err error) {
	for at := 0; at < len(text); {
		dst, at = appendPlainMoves(dst, text, at)
		if at == len(text) {
			break
		}
		length := 1
		switch sign := text[at]; {
		case isLineSpace(sign):
		case sign == '%' && at > 0 && text[at-1] == '\n':
			length = ascii.LineLength(text[at:])
		case sign == '(' && promotionLength(text, at) > 0:
			length = promotionLength(text, at)
			dst = append(append(bytes.TrimSuffix(dst, []byte{' '}), text[at+1:at+length-1]...), ' ')
		case movetext.StartsLoneN(text[at:]):
			dst = appendLoneN(dst, text[:at])
		case asideStarts[sign]:
			length, err = movetext.PGN.AsideLength(text[at:])
			if err != nil {
				return dst, swallowed, err
			}
			if swallowed == nil && sign != '$' {
				swallowed = swallowedIn(text[at : at+length])
			}
		default: // a % that is no escape stays, to be refused as a move
			length += moveEnds.Before(text[at+1:])
			dst = append(append(dst, text[at:at+length]...), ' ')
		}
		at += length
	}
	return dst, swallowed, nil
}

// promotionLength measures the "(Q)" at text[at], if that belongs to the move which it touches.
func promotionLength(text []byte, at int) int {
	const longestMove = 12
	if at == 0 || text[at-1] != '1' && text[at-1] != '8' {
		return 0
	}
	before := text[max(at-longestMove, 0):at]
	return movetext.PromotionLength(before[bytes.LastIndexAny(before, " \t\r\n.)}")+1:], text[at:])
}

// appendLoneN puts a move number straight before it just where the text has one, as that tells a broken move from a novelty.
func appendLoneN(line, before []byte) []byte {
	before = bytes.TrimSpace(before)
	switch {
	case bytes.HasSuffix(before, []byte(".")) && !bytes.HasSuffix(before, []byte("e.p.")):
		line = append(line, "1. "...)
	case bytes.HasSuffix(line, []byte(". ")):
		line = append(line, ',')
	}
	return append(line, "N "...)
}

// appendPlainMovesInGo goes on from text[at] over short moves, their numbers and comments, a word at a
// time. It appends each move and a space to line, and returns where it met something else.
func appendPlainMovesInGo(line, text []byte, at int) ([]byte, int) {
	for at+8 <= len(text) {
		eight := binary.LittleEndian.Uint64(text[at:])
		switch first := byte(eight); {
		case ascii.IsLetter(first):
			comments := word.FirstBelow(eight&^('@'*word.Ones)^';'*word.Ones, 1) // { and ; differ in one bit
			notASCII := eight & (word.Ones << 7)
			end := bits.TrailingZeros64(word.FirstBelow(eight, '+')|comments|notASCII) / 8
			if end == 8 || !secondInMove[text[at+1]] || !isLineSpace(text[at+end]) {
				return line, at
			}
			line = append(binary.LittleEndian.AppendUint64(line, eight)[:len(line)+end], ' ')
			at += end + 1
		case first == '{':
			length := shortCommentLength(text[at:])
			if length == 0 {
				return line, at
			}
			at += length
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

func isLineSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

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
