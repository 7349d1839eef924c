package schema

import (
	"bytes"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Whether the moves beside a position start from it, lead to it, or pass through it. No move is played to find out.

// bearings counts how the lines of the sampled rows stand to their positions.
type bearings struct{ lines, opening, ending, passing int }

func (b *bearings) add(cell, fen []byte) {
	line, hasTags, hasFEN := notation.MainLine(cell)
	if hasFEN || len(fen) == 0 || !movetext.StartsLine(line) {
		return
	}
	b.lines++
	switch {
	case !movetext.OpensGame(line):
		return
	case endsIn(line, fen):
		b.ending++
	case (hasTags || movetext.IsNumbered(line)) && passesThrough(line, fen):
		b.passing++
	}
	if movetext.Count(line) > 2 {
		b.opening++
	}
}

// findEnding sets aside a position that is where the moves end, as in an opening table, and else a game that only passes through it.
func (a *assigner) findEnding() {
	if !a.Has(Moves) || a.Columns[FEN] != "" {
		return
	}
	var b bearings
	for _, row := range a.rows {
		b.add(cellOf(row, a.Column[Moves]-1), cellOf(row, a.Column[FEN]-1))
	}
	mayBeGames := 2*b.opening > b.lines || b.lines == 0 && IsGameName(a.NameOf(Moves))
	switch {
	case 2*b.ending > b.lines:
		a.reasons[Ending] = "the moves lead to it from the initial position"
	case mayBeGames && isAmong(a.NameOf(FEN), endingNames...):
		a.reasons[Ending] = byName
	case 2*b.passing > b.lines && a.Columns[Moves] == "":
		a.Guess("source game", string(a.NameOf(Moves)), "it starts before the position, and so is no line from it")
		a.Column[Moves], a.reasons[Moves] = 0, byContent
		return
	default:
		return
	}
	a.Column[Ending], a.Column[FEN] = a.Column[FEN], 0
	a.takeNamed(FEN, notation.HasPosition, "")
	a.hasUnknownNames = false
}

// passesThrough reports whether a game from the initial position is long enough to reach fen, which is no start of a game.
func passesThrough(line, fen []byte) bool {
	const usualPlies = 20 // where the FEN does not say
	needed := usualPlies
	if fields := bytes.Fields(fen); len(fields) == 6 && string(fields[5]) != "1" {
		moveNumber, _ := number.Whole(fields[5])
		needed = 2 * (moveNumber - 1)
	}
	hasSideAtHome := bytes.Contains(fen, []byte("/8/8/PPPPPPPP/")) || bytes.Contains(fen, []byte("/pppppppp/8/8/"))
	return movetext.Count(line) >= needed && !hasSideAtHome
}

// A course is what the spelling of a game's moves shows of where it ends.
type course struct {
	last            []byte
	plies, captures int
	isUCI           bool // which does not mark captures
}

func courseOf(line []byte) course {
	c := course{isUCI: true}
	for move, rest := movetext.Cut(line); len(move) > 0; move, rest = movetext.Cut(rest) {
		c.last, c.plies, c.captures = move, c.plies+1, c.captures+bytes.Count(move, []byte{'x'})
		c.isUCI = c.isUCI && len(move) >= 4 && ascii.IsDigit(move[1]) && ascii.IsDigit(move[3])
	}
	return c
}

// fitsCounters takes the fields of a FEN. A move number of 1 says nothing.
func (c course) fitsCounters(fields [][]byte) bool {
	if len(fields) < 2 || fields[1][0] != "wb"[c.plies%2] {
		return false
	}
	return len(fields) != 6 || string(fields[5]) == "1" || string(fields[5]) == strconv.Itoa(c.plies/2+1)
}

func (c course) leaves(men int) bool {
	const all = 32
	return men == all-c.captures || c.isUCI && men >= all-max(c.plies-2, 0)
}

// endsIn reports whether a game from the initial position could end in fen.
func endsIn(line, fen []byte) bool {
	c, fields := courseOf(line), bytes.Fields(fen)
	if !c.fitsCounters(fields) {
		return false
	}
	men, err := board.Decode(fields[0])
	if err != nil || !c.leaves(men.Count()) {
		return false
	}
	file, rank, hasTarget := movetext.Target(c.last)
	if !hasTarget {
		return true
	}
	man, whiteMovedLast := men.At(file, rank), c.plies%2 == 1
	return man != 0 && (man < 'a') == whiteMovedLast && !startsFrom(line, &men)
}

// startsFrom reports whether the man that a game's first move takes from home still stands there.
func startsFrom(line []byte, men *board.Men) bool {
	first, _ := movetext.Cut(line)
	file, _, _ := movetext.Target(first)
	hasPawnAtHome := first[0] == 'a'+byte(file) && men.At(file, 1) == 'P'
	return hasPawnAtHome || movetext.Count(line) <= 2 && string(men[:16]) == "RNBQKBNRPPPPPPPP"
}
