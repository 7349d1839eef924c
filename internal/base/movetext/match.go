package movetext

import (
	"bytes"
	"math"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
)

// In an engine match, a move's comment reports on the search that chose it, in items with commas between them:
//
//	cutechess  {+0.31/14 0.52s, White wins by adjudication}
//	fastchess  {+0.31/14 0.520s, tl=9.680s, n=81234, pv="e2e4 c7c5"}
//	TCEC       {d=14, mt=520, tl=9680, pv=e4 c5, wv=0.31, R50=50,}
//
// The time that a move took gives no clock: cutechess rounds it, and the programs differ on the first increment.

// MoversEval is Eval for the score of such a report.
func (n *Node) MoversEval(whiteHasMoved bool) (value int, isMate, ok bool) {
	if !slices.ContainsFunc(n.Comments, mayBeReport) {
		return 0, false, false
	}
	mover := -1
	if whiteHasMoved {
		mover = 1
	}
	for prose := range n.proses {
		if score := leadingScore(prose); score != nil {
			value, isMate, ok = scoreAfterMove(score, 1)
			return value * mover, isMate, ok
		}
	}
	return scoreAfterMove(n.whitesScore(), mover)
}

var reportBytes = ascii.NewSet("/=M")

// mayBeReport spares most comments a closer look.
func mayBeReport(comment []byte) bool { return reportBytes.Before(comment) < len(comment) }

// leadingScore returns the mover's own score from a first item such as +0.31/14 0.52s, or nil.
// It takes no looser spelling, as people and other programs write those from White's side.
func leadingScore(prose []byte) []byte {
	item, _, _ := bytes.Cut(prose, []byte{','})
	search, spent := ascii.CutWord(ascii.Trim(item))
	score, depth, hasDepth := bytes.Cut(search, []byte{'/'})
	_, isTimed := inSeconds(spent)
	plies, isDepth := whole(depth)
	switch {
	case len(spent) > 0 && !isTimed, hasDepth && !isDepth:
		return nil
	case ascii.HasPrefix(score, "+M", "-M"), hasDepth && ascii.HasPrefix(score, "+", "-"):
		return score
	case string(score) == noOpinion && plies > 0:
		return score
	}
	return nil
}

// noOpinion is a level score, which also stands in where there was no search.
const noOpinion = "0.00"

// whitesScore returns the score of TCEC, or nil. Its ev is from White's side only in the first seasons, which have no wv.
func (n *Node) whitesScore() []byte {
	score, depth := n.reported("wv="), n.reported("d=")
	if score == nil && depth != nil {
		score = n.reported("ev=")
	}
	if plies, isDepth := whole(depth); isDepth && plies <= 1 && string(score) == noOpinion {
		return nil
	}
	return score
}

// reported returns the rest of the first item that starts with a key, or nil. What follows a quote is an engine's own text.
func (n *Node) reported(key string) []byte {
	for prose := range n.proses {
		items, _, _ := bytes.Cut(prose, []byte{'"'})
		for item := range bytes.SplitSeq(items, []byte{','}) {
			if value, ok := bytes.CutPrefix(ascii.Trim(item), []byte(key)); ok {
				return ascii.Trim(value)
			}
		}
	}
	return nil
}

// scoreAfterMove reads pawns, M and plies, or # and moves. A mate is written as it was seen before the move,
// and is returned as the moves that remain. mover is the sign that a score has if it favours the mover.
func scoreAfterMove(score []byte, mover int) (value int, isMate, ok bool) {
	sign, size := cutSign(score)
	if !ascii.HasPrefix(size, "M", "#") {
		pawns, isNumber := decimal(size)
		return sign * int(math.Round(100*pawns)), false, isNumber && bytes.IndexByte(size, '.') > 0
	}
	length, isNumber := whole(size[1:])
	moverMates, moves := sign == mover, length
	if size[0] == 'M' {
		moves = length / 2
	} else if moverMates {
		moves--
	}
	isPossible := moves > 0 || moverMates && length > 0
	return sign * moves, true, isNumber && isPossible
}

// timeLeft reads the seconds of fastchess, which are 0 where it has no clock, and the milliseconds or H:MM:SS of TCEC.
func timeLeft(text []byte) (seconds float64, ok bool) {
	if seconds, ok := inSeconds(text); ok {
		return seconds, seconds > 0
	}
	if milliseconds, ok := whole(text); ok {
		return float64(milliseconds) / 1000, true
	}
	return clockFace(text)
}

// inSeconds reads a time such as 0.52s.
func inSeconds(text []byte) (seconds float64, ok bool) {
	digits, hasUnit := bytes.CutSuffix(text, []byte{'s'})
	seconds, ok = decimal(digits)
	return seconds, ok && hasUnit
}

func whole(text []byte) (int, bool) {
	value, ok := decimal(text)
	return int(value), ok && bytes.IndexByte(text, '.') < 0
}
