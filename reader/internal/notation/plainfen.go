package notation

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/word"
)

// Quick tests for a position as programs write it, which spare it the work of one as people type it.

var boardBytes = ascii.NewSet("12345678/PNBRQKpnbrqk")

// IsPlainFEN reports whether text has six fields, single spaces and nothing after
// them. It is a quick test for the common case, and vouches for nothing else.
// Inlined itself, it would lose the inlining of what it calls.
//
//go:noinline
func IsPlainFEN(text []byte) bool {
	const shortest = len("8/8/8/8/8/8/8/8 w - - 0 1")
	if len(text) < shortest || !startsLikeFEN(text) || !boardBytes[text[0]] {
		return false
	}
	last, before := word.LastTwoNumbers(binary.LittleEndian.Uint64(text[len(text)-8:]))
	end := len(text) - last - before - 3 // of the en passant field
	endsCastling := func(c byte) bool { return c < utf8.RuneSelf && c != ';' }
	hasEnPassant := text[end] == '-' && endsCastling(text[end-2]) || isSquare(text[end-1], text[end]) && endsCastling(text[end-3])
	return last > 0 && hasEnPassant && bytes.Count(text, []byte{' '}) == 5
}

// startsLikeFEN reports whether a slash ends a first rank of one to eight bytes.
func startsLikeFEN(line []byte) bool {
	return len(line) >= 9 && word.Matches(binary.LittleEndian.Uint64(line[1:]), '/') != 0
}

func isSquare(file, rank byte) bool { return file-'a' < 8 && rank-'1' < 8 }

var castlingBytes = ascii.NewSet("KQkq-")

// hasOnlyBoardBytes takes four or more, and tests four in each round.
func hasOnlyBoardBytes(text []byte) bool {
	areAll := func(four *[4]byte) bool {
		return (boardBytes[four[0]] && boardBytes[four[1]]) && (boardBytes[four[2]] && boardBytes[four[3]])
	}
	for at := 0; at < len(text)-4; at += 4 {
		if !areAll((*[4]byte)(text[at : at+4])) {
			return false
		}
	}
	return areAll((*[4]byte)(text[len(text)-4:]))
}

// plainEPDLength is a quick test for four fields with single spaces, and a word after them. It returns their length, or 0.
func plainEPDLength(text []byte) int {
	at := bytes.IndexByte(text, ' ')
	isLongEnough := at >= 4 && len(text) >= at+len(" w KQkq e3 a")
	if !isLongEnough || !startsLikeFEN(text) || !hasOnlyBoardBytes(text[:at]) {
		return 0
	}
	rest, end := text[at:][:len(" w KQkq e3 a")], len(" w K")
	for end < len(" w KQkq") && castlingBytes[rest[end]] {
		end++
	}
	if min(rest[1]^'w', rest[1]^'b') != 0 || rest[2] != ' ' || !castlingBytes[rest[3]] || rest[end] != ' ' {
		return 0
	}
	switch {
	case rest[end+1] == '-':
		end += len(" -")
	case isSquare(rest[end+1], rest[end+2]):
		end += len(" e3")
	default:
		return 0
	}
	if rest[end] != ' ' || !ascii.IsLetter(rest[end+1]) {
		return 0
	}
	return at + end
}
