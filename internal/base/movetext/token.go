package movetext

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A Dialect says what a semicolon means.
type Dialect uint8

// The dialects.
const (
	Cell Dialect = iota // it parts moves, as a comma does
	PGN                 // it starts a comment, and a line that starts with % is passed over
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	moveToken
	marksToken // $14, !? or ±
	commentToken
	openToken
	closeToken
	resultToken
	unclosedToken // a comment
)

type token struct {
	kind tokenKind
	text []byte
}

// separatorBytes also let a list in JSON or Python spelling pass as a line.
const separatorBytes = " \t\n\v\r\f\x00\x1a,;|[]\"'"

var (
	separators = ascii.NewSet(separatorBytes)
	wordEnds   = ascii.NewSet(separatorBytes + "{()$")
)

// next returns the first token of text. Move numbers are none.
func (d Dialect) next(text []byte) (t token, rest []byte) {
	for len(text) > 0 && t.kind == endToken {
		switch c := text[0]; {
		case d == PGN && c == ';':
			end := ascii.LineLength(text)
			return token{commentToken, bytes.TrimSuffix(text[1:end], []byte{'\r'})}, text[end:]
		case d == PGN && ascii.HasPrefix(text, "\n%"):
			text = text[1+ascii.LineLength(text[1:]):]
		case separators[c]:
			text = text[1:]
		case c == '{':
			if comment, rest, closed := bytes.Cut(text[1:], []byte{'}'}); closed {
				return token{commentToken, comment}, rest
			}
			return token{unclosedToken, text}, nil
		case c == '(':
			return token{openToken, text[:1]}, text[1:]
		case c == ')':
			return token{closeToken, text[:1]}, text[1:]
		case c == '$':
			end := 1 + digitsLength(text[1:])
			return token{marksToken, text[:end]}, text[end:]
		default:
			t, text = cutWord(text)
			if t.kind == endToken && ascii.IsDigit(c) && StartsLoneN(bytes.TrimLeftFunc(text, unicode.IsSpace)) {
				text = bytes.TrimLeftFunc(text, unicode.IsSpace)
				return token{moveToken, text[:1]}, text[1:]
			}
		}
	}
	return t, text
}

// StartsLoneN reports whether the first word of text is N. After a move that marks a novelty. After a move number it is a
// move that no rules accept, so that "2. N f3" is never read as a pawn's.
func StartsLoneN(text []byte) bool {
	return len(text) > 0 && text[0] == 'N' && wordLength(text) == 1
}

// cutWord reads what starts a word. That is no token if it is a move number or a space.
func cutWord(text []byte) (token, []byte) {
	if r, size := utf8.DecodeRune(text); isSpace(r) || isInvisible(r) {
		return token{}, text[size:]
	}
	word := text[:wordLength(text)]
	kind, length := moveToken, len(word)
	switch {
	case IsNull(bytes.TrimRight(word, "!?")):
		length = len(bytes.TrimRight(word, "!?"))
	case Result(word) != "":
		kind = resultToken
	case numberLength(word) > 0:
		kind, length = endToken, numberLength(word)
	case string(word) == "e.p." || string(word) == "e.p" || string(word) == "ep":
		kind = endToken
	case string(word) == "N" || string(word) == mateWord: // N is a novelty
		kind = marksToken
	case marksLength(word) > 0:
		kind, length = marksToken, marksLength(word)
	default:
		length = moveLength(word)
		if length == len(word) {
			length += PromotionLength(word, text[length:])
		}
	}
	if kind == endToken {
		return token{}, text[length:]
	}
	return token{kind, text[:length]}, text[length:]
}

func isSpace(r rune) bool {
	return r >= utf8.RuneSelf && (unicode.IsSpace(r) || strings.ContainsRune("“”‘’", r))
}

func isInvisible(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) }

const longestWord = 256

// wordLength stops after longestWord, so that cutting up a long one takes no more than linear time.
func wordLength(text []byte) (length int) {
	for length < min(len(text), longestWord) && !wordEnds[text[length]] {
		r, size := utf8.DecodeRune(text[length:])
		if isSpace(r) || isInvisible(r) && !isWithinMove(text, length) {
			break
		}
		length += size
	}
	return length
}

// isWithinMove reports whether a move has begun and is not whole. An invisible sign there must not make another move of the rest.
func isWithinMove(text []byte, at int) bool {
	return (ascii.IsLetter(text[0]) || isFigurine(text)) && !isShaped(text[:at])
}

func digitsLength(text []byte) (length int) {
	for length < len(text) && ascii.IsDigit(text[length]) {
		length++
	}
	return length
}

// numberLength measures a leading "12.", "12..." or "...", or a word that is a bare number.
func numberLength(word []byte) int {
	digits := digitsLength(word)
	if rest := bytes.TrimLeft(word[digits:], ".…"); len(rest) == 0 || len(rest) < len(word)-digits {
		return len(word) - len(rest)
	}
	return 0
}

func isMark(r rune) bool {
	if r < utf8.RuneSelf {
		return strings.ContainsRune("+#!?=-/~.<>", r)
	}
	isSign := unicode.IsSymbol(r) || unicode.IsPunct(r) || r == 'Δ'
	return isSign && FigurineLetter(r) == 0 && r != utf8.RuneError
}

func marksLength(word []byte) int { return len(word) - len(bytes.TrimLeftFunc(word, isMark)) }

// moveLength measures a move with its sign of check, without the marks, number, result or move that touch it.
func moveLength(word []byte) int {
	word = word[:min(resultStart(word), gluedNumberStart(word))]
	for at := 0; at < len(word); {
		r, size := utf8.DecodeRune(word[at:])
		marks := marksLength(word[at:])
		after := word[at+marks:]
		joins := marks == size && strings.ContainsRune("-=/×‐‑‒–—−", r)
		if marks > 0 && (len(after) == 0 || !joins && bytes.ContainsFunc(after, showsMove)) {
			return at + checkLength(word[at:at+marks])
		}
		at += max(size, marks)
	}
	return len(word)
}

// showsMove reports whether r is a file, or the letter of castling.
func showsMove(r rune) bool { return strings.ContainsRune("abcdefghO", latin(r)) }

// gluedNumberStart finds the "2." of "e52.Nf3", or else returns the length of word.
func gluedNumberStart(word []byte) int {
	dot := bytes.IndexByte(word, '.')
	start := len(bytes.TrimRight(word[:max(dot, 0)], "0123456789"))
	if !mayEndMove(word[:start]) {
		start++
	}
	if start > 0 && start < dot {
		return start
	}
	return len(word)
}

// checkLength measures the signs of check and mate that marks start with. The + of an evaluation is none.
func checkLength(marks []byte) (length int) {
	for ascii.HasPrefix(marks[length:], "+", "#", "†", "‡") && !ascii.HasPrefix(marks[length:], "+-", "+=", "+/", "+−", "+–") {
		_, size := utf8.DecodeRune(marks[length:])
		length += size
	}
	return length
}

// PromotionLength measures the " = Q" or "(Q)" that rest starts with, if that belongs to the move before it.
// After "O-O", " = N" is the marks for equality and a novelty.
func PromotionLength(move, rest []byte) int {
	inner, isEnclosed := bytes.CutPrefix(rest, []byte{'('})
	if !isEnclosed && !ascii.HasPrefix(rest, " = ") {
		return 0
	} else if !isEnclosed {
		inner = rest[len(" = "):]
	}
	letter, after := cutLetter(inner)
	switch {
	case !mayPromote(bytes.TrimSuffix(move, []byte{'='})):
	case isEnclosed && ascii.HasPrefix(after, ")") && (unicode.IsUpper(letter) || strings.ContainsRune("qrbn", letter)):
		return len(rest) - len(after) + 1
	case !isEnclosed && unicode.IsUpper(letter) && (len(after) == 0 || !ascii.IsAlphanumeric(after[0])):
		return len(rest) - len(after)
	}
	return 0
}

// mayPromote reports whether a move ends on the first or last rank, and names no piece.
func mayPromote(move []byte) bool {
	role, _ := cutRole(move)
	return len(move) >= 2 && strings.IndexByte("18", move[len(move)-1]) >= 0 && (role == 0 || role == 'P')
}
