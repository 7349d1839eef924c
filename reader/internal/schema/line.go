package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Which column holds the line that starts from a position.

const takesLine = "--moves-column takes it, and names each fault"

// findLine tries the columns of moves in the order of the evidence for them. One that is the game behind the position is no line.
func (a *assigner) findLine() {
	a.takeNamed(Solution, nil, "", a.parentOf(FEN))
	start, game, misfit := a.startColumn(), -1, -1
	for _, i := range a.lineCandidates() {
		counts := a.bearingsOf(i, start)
		switch {
		case a.isGameTo(counts):
			game = firstOf(game, i)
		case a.isSourceGame(i, counts):
			a.Guess(aboutSourceGame, string(a.Names[i]), "it starts before the position, and so is no line from it")
		case !counts.areMostly(illegal, endsThere, passes, missesIt) || a.isSurelyLine(i):
			a.takeLine(i)
			a.findMoreMoves()
			return
		default:
			misfit = firstOf(misfit, i)
		}
	}
	switch {
	case game >= 0 && a.Column[Solution] == 0 && !a.isAskedAtEnd():
		a.takeGameTo(game, start)
	case game >= 0:
		a.Column[Moves] = 0
		a.Guess(aboutSourceGame, string(a.Names[game]), "it leads to the position in question")
	case misfit >= 0 && a.isPositionAfter():
		a.Guess("played", string(a.Names[misfit]), "the name of the position says that its moves have been played")
	case misfit >= 0:
		a.Warn("the column %q is not taken for the line, as its moves are not legal in the position; %s", a.Names[misfit], takesLine)
	case a.isOpen(Moves) && a.Column[Solution] == 0:
		a.warnOfUnreadMoves()
	}
}

func firstOf(earlier, later int) int {
	if earlier >= 0 {
		return earlier
	}
	return later
}

// lineCandidates returns the column that a flag names, or else those with a name for moves and then those that look like them.
func (a *assigner) lineCandidates() []int {
	if !a.isOpen(Moves) {
		return a.columnOf(Moves)
	}
	found := a.named(Moves, notation.IsLine, "", a.parentOf(FEN))
	for i, name := range a.meaning {
		if name.Role == Moves && len(found) == 0 { // an object, as in "solution": {"uci": ...}
			found = a.named(Moves, notation.IsLine, string(a.Names[i]))
		}
	}
	if isOfSchema := len(found) > 0 && a.meaning[found[0]].isOfSchema(); !isOfSchema && a.Column[Solution] == 0 {
		found = append(found, a.targets()...)
		isPassedOver := func(i int) bool { return a.isAnswer(i) || slices.Contains(found, i) || a.holds(i, isHelpOrSelf) }
		found = append(found, slices.DeleteFunc(a.holding(notation.IsLine), isPassedOver)...)
	}
	return slices.DeleteFunc(found, a.listsAlternatives)
}

// listsAlternatives reports whether a column's objects are moves to choose from, as no name says that they are a line.
func (a *assigner) listsAlternatives(i int) bool {
	isNamedAsLine := a.hasLineName(i) && !isAmong(a.Names[i], "bestmoves") || isAmong(a.Names[i], "line", "mainline", "continuation")
	return !isNamedAsLine && a.holds(i, notation.MayListAlternatives)
}

// isSurelyLine reports whether a flag or a name outweighs moves that are not legal.
// A notation is no such name, as a log of a game has under it the move before each position.
func (a *assigner) isSurelyLine(i int) bool {
	hasSureName := a.hasLineName(i) && !isAmong(a.Names[i], "uci", "san")
	return a.Columns[Moves] != "" || hasSureName && !a.isPositionAfter()
}

func (a *assigner) hasLineName(i int) bool {
	return a.meaning[i].Role == Moves && !a.meaning[i].IsVague()
}

// isPositionAfter reports whether the position is named as the outcome of moves.
func (a *assigner) isPositionAfter() bool { return a.meaning[a.Column[FEN]-1].Role == Ending }

func (a *assigner) takeLine(i int) {
	isByContent := a.takeAs(Moves, i) && a.meaning[i].Role != Moves
	if isByContent && a.hasHeader && !isEngineName(a.Names[i]) {
		a.Warn("the column %q is taken for the line of moves; --moves-column names another, or none", a.Names[i])
	}
}

// bearings counts the sampled rows of each.
type bearings [bearingCount]int

func (a *assigner) bearingsOf(moves, start int) (counts bearings) {
	if a.meaning[moves].isOfSchema() && !a.isPositionAfter() {
		return counts
	}
	for _, row := range a.rows {
		if cell := cellOf(row, moves); !notation.IsMissing(cell) {
			counts[bearingOf(cell, cellOf(row, a.Column[FEN]-1), cellOf(row, start))]++
		}
	}
	return counts
}

// areMostly reports whether more than half the rows that have a bearing have one of some.
func (counts bearings) areMostly(some ...bearing) bool {
	balance := 0
	for b := illegal; b < bearingCount; b++ {
		if slices.Contains(some, b) {
			balance += counts[b]
		} else {
			balance -= counts[b]
		}
	}
	return balance > 0
}

// isGameTo reports whether the position is where the games end, as in an opening table.
func (a *assigner) isGameTo(counts bearings) bool {
	endsByName := a.isPositionAfter() && counts.areMostly(endsThere, passes, missesIt)
	return a.Columns[FEN] == "" && (endsByName || counts.areMostly(endsThere))
}

// isSourceGame reports whether the position is taken from the games of a column. They must show it, if its name is that of a line.
func (a *assigner) isSourceGame(i int, counts bearings) bool {
	mayMiss := !a.isSurelyLine(i) || IsGameName(a.Names[i])
	areGames := counts.areMostly(endsThere, passes) || mayMiss && counts.areMostly(missesIt)
	return areGames && a.Columns[Moves] == ""
}

// startColumn returns another position that is named as the start of the moves, or -1.
func (a *assigner) startColumn() int {
	return slices.IndexFunc(a.Names, func(name []byte) bool {
		return isAmong(name, startNames...) && !IsCopy(name) && !bytes.Equal(name, a.NameOf(FEN))
	})
}

func (a *assigner) takeGameTo(game, start int) {
	a.Column[Ending], a.Column[FEN], a.hasUnknownNames = a.Column[FEN], start+1, false
	a.reasons[Ending], a.reasons[FEN] = "the moves lead to it", byName
	a.takeGame(game)
}

const aboutSourceGame = "source game"

// findMoreMoves takes the next columns, for as long as each has one move that goes on from those before it.
func (a *assigner) findMoreMoves() {
	first := a.Column[Moves] - 1
	if first < 0 || !a.mayGoOnIn(first+1) {
		return
	}
	goesOnWithMove := func(row [][]byte) bool {
		move := cellOf(row, first)
		isOneMove := movetext.Count(move) == 1 && movetext.Count(cellOf(row, first+1)) == 1
		return isOneMove && goesOn(gameFrom(cellOf(row, a.Column[FEN]-1), move, nil), cellOf(row, first+1))
	}
	if !a.mostRows(first+1, notation.IsLine, goesOnWithMove) {
		return
	}
	for i := first + 1; a.mayGoOnIn(i); i++ {
		if filled, moves := a.tally(i, notation.IsLine); filled > 0 && moves == 0 {
			break
		}
		a.LastOfLine = i + 1
	}
	a.Guess("line ends in", string(a.Names[a.LastOfLine-1]), "each cell has the next move")
}

// mayGoOnIn reports whether a column is free, and has no name or a numbered one.
func (a *assigner) mayGoOnIn(i int) bool {
	return i < len(a.Names) && a.isFree(i) && (len(a.Names[i]) == 0 || slices.ContainsFunc(a.Names[i], ascii.IsDigit))
}

func (a *assigner) warnOfUnreadMoves() {
	for i, name := range a.meaning {
		if !a.hasLineName(i) || name.Parent != "" || !a.isFree(i) || a.isAnswer(i) {
			continue
		}
		if filled, readable := a.tally(i, notation.IsLine); filled == 0 || readable > 0 {
			continue
		}
		if _, fitting := a.tally(i, hasSquare); fitting > 0 {
			a.Warn("the column %q is not taken for the line, as its moves cannot be read; %s", a.Names[i], takesLine)
		}
	}
}

func hasSquare(text []byte) bool {
	_, _, ok := movetext.Target(text[:min(len(text), 16)])
	return ok || movetext.StartsLine(text) || movetext.IsNumbered(text)
}

// MayBeMove reports whether a cell is one move and no more, even if that is damaged.
func MayBeMove(cell []byte) bool {
	const longest = len("Ng1xe2+")
	move, rest := movetext.Cut(cell)
	hasRank := len(move) <= longest && slices.ContainsFunc(move, ascii.IsDigit) && slices.ContainsFunc(move, ascii.IsLetter)
	isMove := hasRank && !bytes.HasPrefix(move, []byte("mate")) || movetext.StartsLine(move) || movetext.IsNull(move)
	return isMove && movetext.Count(rest) == 0
}
