// Package movetext splits a typed line of moves into single moves. It knows how
// moves are written, and nothing of what they do.
package movetext

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

const noBreakSpace = "\u00a0"

// separators also lets a list in JSON or Python spelling pass as a line.
var separators = [256]bool{
	' ': true, '\t': true, '\n': true, '\r': true, 0: true, ',': true, ';': true, '|': true,
	'[': true, ']': true, '"': true, '\'': true,
}

// Cut returns the first move of line and what follows it; move is empty at the
// line's end. It passes over move numbers, results and free-standing marks.
func Cut(line []byte) (move, rest []byte) {
	if len(line) >= 4 && line[0]-'a' < 8 && line[1]-'1' < 8 && line[2]-'a' < 8 && line[3]-'1' < 8 {
		if len(line) == 4 {
			return line, nil
		}
		if line[4] == ' ' && (len(line) < 8 || line[5] != '=') {
			return line[:4], line[5:]
		}
	}
	for len(line) > 0 {
		end := 0
		var seen byte
		for ; end < len(line) && !separators[line[end]]; end++ {
			seen |= line[end]
		}
		gap := 1
		if seen >= utf8.RuneSelf {
			if at := bytes.Index(line[:end], []byte(noBreakSpace)); at >= 0 {
				end, gap = at, len(noBreakSpace)
			}
		}
		if rest := line[end:]; len(rest) >= 4 && rest[1] == '=' && isSplitPromotion(rest) && mayPromote(trimNumber(line[:end])) {
			end += 4
		}
		move, line = line[:end], line[min(end+gap, len(line)):]
		move = trimNumber(move)
		if !isAside(move) {
			return move, line
		}
	}
	return nil, nil
}

// isSplitPromotion reports whether text starts with the rest of a move written as "a8 = Q".
func isSplitPromotion(text []byte) bool {
	return string(text[:3]) == " = " && strings.IndexByte("QRBN", text[3]) >= 0 && (len(text) == 4 || text[4]|0x20-'a' >= 26 && text[4]-'0' > 9)
}

// mayPromote tells the start of "a8 = Q" from a move with the marks for equality and a novelty, as in "O-O = N".
func mayPromote(move []byte) bool {
	return len(move) >= 2 && strings.IndexByte("18", move[len(move)-1]) >= 0 && strings.IndexByte("KQRN", move[0]) < 0
}

// Count returns the number of moves in line.
func Count(line []byte) int {
	n := 0
	for move, rest := Cut(line); len(move) > 0; move, rest = Cut(rest) {
		n++
	}
	return n
}

// trimNumber removes a leading "12." or "12...", and empties a bare number.
func trimNumber(word []byte) []byte {
	if len(word) == 0 || word[0]-'A' <= 'z'-'A' {
		return word
	}
	digits := 0
	for digits < len(word) && word[digits]-'0' < 10 {
		digits++
	}
	rest := word[digits:]
	if len(rest) == 0 || rest[0] == '.' || bytes.HasPrefix(rest, []byte("…")) {
		for len(rest) > 0 && rest[0] == '.' {
			rest = rest[1:]
		}
		return bytes.TrimPrefix(rest, []byte("…"))
	}
	return word
}

// isAside reports whether word stands among moves without being one.
func isAside(word []byte) bool {
	if len(word) == 0 {
		return true
	}
	if word[0]-'A' <= 'z'-'A' {
		return string(word) == "e.p." || string(word) == "ep" || string(word) == "N" // a novelty
	}
	if word[0] == '$' || IsResult(word) {
		return true
	}
	// "--" is a null move, which must be refused and not passed over.
	return string(word) != "--" && len(bytes.Trim(word, "+#!?=-/~±∓⩲⩱∞−–□")) == 0
}

// IsResult reports whether word is a game's result.
func IsResult(word []byte) bool {
	switch string(word) {
	case "1-0", "0-1", "1/2-1/2", "*", "½-½", "1–0", "0–1", "½–½", "1/2–1/2", "1/2":
		return true
	}
	return false
}

var moveShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([KQRBN♔-♟]?[a-h]?[1-8]?[-x:]?[a-h][1-8]( ?=? ?[QRBNqrbn♔-♟])?|[O0]-[O0](-[O0])?)[+#!?]*$`)
})

// IsLine reports whether text is one move or more and nothing else, by their shape alone.
func IsLine(text []byte) bool {
	move, rest := Cut(text)
	found := len(move) > 0
	for ; len(move) > 0; move, rest = Cut(rest) {
		if !moveShape().Match(move) {
			return false
		}
	}
	return found
}
