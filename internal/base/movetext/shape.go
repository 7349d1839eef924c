package movetext

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// What can be told of moves by their shape alone. Any capital may be the letter of a piece, as in some language it is.

// IsLine reports whether text is one move or more, with nothing but asides among them.
func IsLine(text []byte) bool {
	found := false
	for move, rest := Cut(text); len(move) > 0; move, rest = Cut(rest) {
		if !isShaped(move) && !IsNull(move) {
			return false
		}
		found = found || !IsNull(move)
	}
	return found
}

// StartsLine reports whether text starts as a line of moves does.
func StartsLine(text []byte) bool {
	move, _ := Cut(text)
	return isShaped(move)
}

// IsNumbered reports whether the first move of a line has its number, or the dots that stand for Black's.
func IsNumbered(line []byte) bool {
	move, before := firstMove(line)
	return len(move) > 0 && len(before) > 0 && (bytes.ContainsAny(before, ".…") || ascii.IsDigit(before[len(before)-1]))
}

// firstMove also returns what stands before the move, without the spaces next to it.
func firstMove(line []byte) (move, before []byte) {
	move, _ = Cut(line)
	before = line[:min(cap(line)-cap(move), len(line))]
	return move, bytes.TrimRightFunc(before, func(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) })
}

// OpensGame reports whether a line starts with one of White's twenty first moves.
func OpensGame(line []byte) bool {
	move, before := firstMove(line)
	number, isNumbered := bytes.CutSuffix(before, []byte{'.'})
	if digits := number[len(bytes.TrimRight(number, "0123456789")):]; isNumbered && string(digits) != "1" {
		return false
	}
	var buffer [16]byte
	letters := appendBare(buffer[:0], move)
	if len(letters) > 0 && capitals[letters[0]] && strings.IndexByte("KQRB", letters[0]) < 0 {
		letters[0] = 'N'
	}
	bare := string(letters)
	isKnightsInSAN := slices.Contains([]string{"Na3", "Nc3", "Nf3", "Nh3"}, bare)
	if isKnightsInSAN || slices.Contains([]string{"b1a3", "b1c3", "g1f3", "g1h3"}, strings.TrimPrefix(bare, "N")) {
		return true
	}
	if len(bare) == 4 && bare[1] == '2' && bare[0] == bare[2] {
		bare = bare[2:]
	}
	return len(bare) == 2 && bare[0]-'a' < 8 && (bare[1] == '3' || bare[1] == '4')
}

// Target returns the file and rank, from 0, on which a move ends. It reports false for castling and for what is no move.
func Target(move []byte) (file, rank int, ok bool) {
	var buffer [16]byte
	bare := appendBare(buffer[:0], move)
	at := bytes.LastIndexAny(bare, "12345678")
	if at < 1 || bare[at-1]-'a' >= 8 {
		return 0, 0, false
	}
	return int(bare[at-1] - 'a'), int(bare[at] - '1'), true
}

// FigurineLetter returns the upper-case letter of a figurine of either colour, and 0 for any other rune.
func FigurineLetter(r rune) byte {
	if r < '♔' || r > '♟' {
		return 0
	}
	return "KQRBNP"[(r-'♔')%6]
}

func isFigurine(text []byte) bool {
	r, _ := utf8.DecodeRune(text)
	return FigurineLetter(r) != 0
}

// isUnseen also holds of the selectors that choose how a figurine is drawn.
func isUnseen(r rune) bool { return isInvisible(r) || r == '\ufe0e' || r == '\ufe0f' }

// appendBare appends a move in ASCII and without its punctuation, as far as dst has room. N stands for any capital beyond ASCII.
func appendBare(dst, move []byte) []byte {
	for len(move) > 0 && len(dst) < cap(dst) {
		r, size := utf8.DecodeRune(move)
		switch {
		case FigurineLetter(r) != 0:
			dst = append(dst, FigurineLetter(r))
		case isUnseen(r) || isMark(r) || strings.ContainsRune("x:() ", r):
		case r < utf8.RuneSelf:
			dst = append(dst, move[0])
		case latin(r) == 'x':
		case unicode.IsUpper(r) && latin(r) != 'O':
			dst = append(dst, 'N')
		default:
			dst = append(dst, byte(min(latin(r), utf8.RuneSelf)))
		}
		move = move[size:]
	}
	return dst
}

const promotions, cyrillicCastling = "ABCDEFGHIJLMNOPQRSTUVWXYZ", "О-О"

var capitals = ascii.NewSet(promotions + "K")

// isShaped reports whether move is castling, or [role][file][rank]square[promotion].
func isShaped(move []byte) bool {
	var buffer [16]byte
	bare := bytes.TrimSuffix(appendBare(buffer[:0], move), []byte("ep"))
	if ascii.HasPrefix(move, "O-O", "0-0", "O–O", "0–0", cyrillicCastling) {
		return len(bare) <= 3 && len(bytes.Trim(bare, "O0")) == 0
	}
	drop := func(set string) bool {
		found := len(bare) > 0 && strings.IndexByte(set, bare[len(bare)-1]) >= 0
		if found {
			bare = bare[:len(bare)-1]
		}
		return found
	}
	if len(bare) >= 4 && ascii.IsDigit(bare[1]) && ascii.IsDigit(bare[3]) && bare[2] < 'a' { // UCI, in either case
		bare[0], bare[2] = bare[0]|0x20, bare[2]|0x20
	}
	const files, ranks = "abcdefgh", "12345678"
	if n := len(bare); !drop("QRBNqrbn") && n > 1 && (bare[n-2] == '1' || bare[n-2] == '8') {
		drop(promotions)
	}
	if !drop(ranks) || !drop(files) {
		return false
	}
	drop(ranks)
	drop(files)
	isRussianKing := string(bare) == "Kp" || string(bare) == "Np"
	hasRoleAtMost := len(bare) == 0 || len(bare) == 1 && capitals[bare[0]] || isRussianKing
	return hasRoleAtMost && !ascii.HasPrefix(move, "{", "(", ")")
}

// Bracketed returns the first move of the main line that stands in square brackets after one that does not, or nil.
// Brackets are separators, as in a list, but a book may mean a variation by them.
func Bracketed(line []byte) []byte {
	for depth, hasMove := 0, false; ; {
		t, rest := Cell.next(line)
		switch {
		case t.kind == endToken:
			return nil
		case t.kind == openToken:
			depth++
		case t.kind == closeToken:
			depth--
		case t.kind != moveToken || depth > 0:
		case bytes.IndexByte(line[:len(line)-len(rest)], '[') < 0:
			hasMove = true
		case hasMove:
			return t.text
		default:
			return nil
		}
		line = rest
	}
}
