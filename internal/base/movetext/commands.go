package movetext

import (
	"bytes"
	"math"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// A comment may hold commands for programs, such as [%eval 0.24] and [%clk 0:05:00].

// cutCommand returns the text before the first command, and what lies within it. One that is not closed is text.
func cutCommand(comment []byte) (before, command, rest []byte) {
	before, rest, _ = bytes.Cut(comment, []byte("[%"))
	for i := 0; i < len(rest); i++ {
		switch startsOperand := i > 0 && (rest[i-1] == ',' || ascii.IsBlank(rest[i-1])); {
		case rest[i] == ']':
			return before, rest[:i], rest[i+1:]
		case rest[i] == '"' && startsOperand: // it may hold anything up to the next quote, if there is one
			i += 1 + bytes.IndexByte(rest[i+1:], '"')
		}
	}
	return comment, nil, nil
}

// proses yields the parts of the node's comments that lie outside commands.
func (n *Node) proses(yield func([]byte) bool) {
	for _, rest := range n.Comments {
		for len(rest) > 0 {
			var prose []byte
			prose, _, rest = cutCommand(rest)
			if !yield(prose) {
				return
			}
		}
	}
}

// command returns the operands of the node's first command of that name.
func (n *Node) command(name string) []byte {
	for _, rest := range n.Comments {
		for len(rest) > 0 {
			var command []byte
			_, command, rest = cutCommand(rest)
			if word, operands := ascii.CutWord(command); string(word) == name {
				return ascii.Trim(operands)
			}
		}
	}
	return nil
}

// AppendProse appends the node's comments without their commands, with one space between words.
func (n *Node) AppendProse(dst []byte) []byte {
	start := len(dst)
	for prose := range n.proses {
		for word := range bytes.FieldsSeq(prose) {
			if len(dst) > start {
				dst = append(dst, ' ')
			}
			dst = append(dst, word...)
		}
	}
	return dst
}

// chessBaseMates is where ChessBase's centipawns end, and its codes for mates begin.
const chessBaseMates = 29_000

// Eval returns the position's worth to White after the move: centipawns, or moves to mate.
// It is written in pawns, except by ChessBase, which shows in a whole number before a depth.
func (n *Node) Eval() (value int, isMate, ok bool) {
	text, depth, hasDepth := bytes.Cut(n.command("eval"), []byte{','})
	if _, isNumber := decimal(ascii.Trim(depth)); hasDepth && !isNumber {
		return 0, false, false
	}
	text, isMate = bytes.CutPrefix(ascii.Trim(text), []byte{'#'})
	sign, text := cutSign(text)
	scale := float64(sign)
	size, ok := decimal(text)
	switch hasPoint := bytes.IndexByte(text, '.') >= 0; {
	case isMate:
		ok = ok && !hasPoint
	case hasDepth && !hasPoint:
		ok = ok && size < chessBaseMates
	default:
		scale *= 100
	}
	return int(math.Round(size * scale)), isMate, ok
}

// cutSign returns -1 for a minus, and else 1.
func cutSign(text []byte) (sign int, rest []byte) {
	if rest, isNegative := bytes.CutPrefix(text, []byte{'-'}); isNegative {
		return -1, rest
	}
	return 1, bytes.TrimPrefix(text, []byte{'+'})
}

// Clock returns the seconds that the mover has left, from [%clk] or else from the report of an engine match.
func (n *Node) Clock() (seconds float64, ok bool) {
	if text := n.command("clk"); text != nil {
		return clockFace(text)
	}
	return timeLeft(n.reported("tl="))
}

// clockFace reads H:MM:SS with any fraction.
func clockFace(text []byte) (seconds float64, ok bool) {
	const perSecond, sixty = 1e6, 60
	if bytes.Count(text, []byte{':'}) != 2 || bytes.IndexByte(text[:bytes.LastIndexByte(text, ':')], '.') >= 0 {
		return 0, false
	}
	for i := range 3 {
		var digits []byte
		digits, text, _ = bytes.Cut(text, []byte{':'})
		part, isNumber := decimal(digits)
		if !isNumber || i > 0 && part >= sixty {
			return 0, false
		}
		seconds = float64(seconds*sixty) + part
	}
	return math.Round(seconds*perSecond) / perSecond, true // so that 60 + 7.1 is spelt as it was meant
}

// decimal reads digits with at most one point.
func decimal(text []byte) (float64, bool) {
	const longest = 12
	if len(text) == 0 || len(text) > longest || len(bytes.TrimLeft(text, "0123456789.")) > 0 {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(text), 64)
	return value, err == nil
}
