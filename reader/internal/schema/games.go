package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Which column holds games, where there is no position, and whether another goes on from them.

// findGames takes the first of them, unless a second line makes one the way to a puzzle.
func (a *assigner) findGames() {
	const mostTried = 4
	if a.Has(Lead) {
		a.takeNamed(Moves, notation.IsLine, anyParent)
		return
	}
	games := a.gameCandidates()
	for _, game := range games[:min(len(games), mostTried)] {
		if a.findSecondLine(game) {
			return
		}
	}
	if a.Has(Input) {
		a.takeNamed(Moves, notation.IsLine, "")
		a.take(Moves, a.targets(), byName)
	} else if len(games) > 0 {
		a.takeGame(games[0])
		a.findMoreMoves()
	}
}

// gameCandidates returns the columns of games, in the order of the evidence for them.
func (a *assigner) gameCandidates() []int {
	mostlyOpens := func(i int) bool {
		filled, fitting := a.tally(i, notation.OpensGame)
		return 2*fitting >= filled
	}
	if a.Has(Input) {
		return slices.DeleteFunc(a.columnOf(Input), func(i int) bool { return !a.holds(i, notation.IsGame) })
	}
	found := slices.Concat(a.columnOf(Moves), a.named(Moves, notation.IsLine, anyParent))
	found = slices.DeleteFunc(found, func(i int) bool { return !mostlyOpens(i) })
	hasEnds := len(a.holding(notation.IsSquare)) >= 2
	found = append(found, a.holding(func(cell []byte) bool {
		mayBePath := hasEnds && !bytes.ContainsAny(cell, ".NBQ") && isAllSquares(cell) // a knight's, which looks like pawn moves
		return notation.IsGame(cell) && !mayBePath && isMostlyLegal(cell)
	})...)
	return append(found, slices.DeleteFunc(a.holding(notation.OpensGame), func(i int) bool { return !a.startsSpreadGame(i) })...)
}

// startsSpreadGame reports whether a column and the next ones hold the first moves of a game, one each.
func (a *assigner) startsSpreadGame(i int) bool {
	return a.mayGoOnIn(i+1) && a.mayGoOnIn(i+2) && a.mostRows(i, nil, func(row [][]byte) bool {
		game := gameFrom(nil, bytes.Join([][]byte{cellOf(row, i), cellOf(row, i+1), cellOf(row, i+2)}, []byte{' '}), nil)
		return game.IsWhole && game.Plies == leastPliesOfGame
	})
}

// targetNames are what datasets call the right answer. Where that is moves, it is the line.
var targetNames = []string{"target", "targets", "nextmove", "correctmove", "expectedmove", "expected", "label", "output"}

// targets returns the free columns of moves with such a name, the surest first.
func (a *assigner) targets() (found []int) {
	lines := slices.DeleteFunc(a.holding(notation.IsLine), a.isAnswer)
	for _, name := range targetNames {
		for _, i := range lines {
			if isAmong(a.Names[i], name) && !a.isAllSquares(i) {
				found = append(found, i)
			}
		}
	}
	return found
}

// isAllSquares reports whether a column has nothing that only a move could be.
func (a *assigner) isAllSquares(i int) bool {
	filled, squares := a.tally(i, isAllSquares)
	return squares == filled
}

func isAllSquares(line []byte) bool {
	for move, rest := movetext.Cut(line); len(move) > 0; move, rest = movetext.Cut(rest) {
		if len(move) > len("e4") {
			return false
		}
	}
	return true
}

// isMostlyLegal lets a game be damaged, or of a variant, once it has begun.
func isMostlyLegal(game []byte) bool {
	course := gameIn(game, nil)
	return course.IsWhole || course.Plies >= leastPliesOfGame || notation.HasTags(game) || isForeign(game)
}

func (a *assigner) takeGame(i int) {
	a.takeAs(Moves, i)
	if a.Has(Moves) && !a.Has(FEN) {
		a.reasons[Moves] += "; with no position, it starts from the initial one"
	}
}

// findSecondLine looks for a column that goes on from the games of another: it has a name such as solution, or is legal there.
func (a *assigner) findSecondLine(game int) bool {
	if a.meaning[game].isOfSchema() || a.Columns[Moves] == "none" {
		return false
	}
	named := slices.Concat(a.columnOf(Moves), a.named(Solution, notation.IsLine, anyParent), a.named(Moves, notation.IsLine, anyParent))
	targets := a.targets()
	unnamed := slices.DeleteFunc(slices.DeleteFunc(a.holding(notation.IsLine), a.isAnswer), a.listsAlternatives)
	if squares := a.holding(notation.IsSquare); len(squares) >= 2 {
		unnamed = slices.DeleteFunc(unnamed, func(i int) bool { return slices.Contains(squares, i) })
	}
	for _, i := range slices.Concat(named, targets, unnamed) {
		isSolution := bytes.HasPrefix(bytes.ToLower(lastKey(a.Names[i])), []byte("solution"))
		isSure := (isSolution || slices.Contains(targets, i) || a.Column[Moves] == i+1) && a.holds(i, isNoGame)
		if i == game || !isSure && !a.follows(i, game) {
			continue
		}
		a.takeSecondLine(game, i)
		return true
	}
	return false
}

func isNoGame(cell []byte) bool { return !notation.OpensGame(cell) }

// follows reports whether the moves of one column are legal where the games of another end.
func (a *assigner) follows(line, game int) bool {
	return a.mostRows(line, nil, func(row [][]byte) bool {
		before := gameIn(cellOf(row, game), nil)
		isFirstOfCells := before.Plies == 1 && line == game+1 && !a.hasLineName(line) // see findMoreMoves
		return !isFirstOfCells && goesOn(before, cellOf(row, line))
	})
}

func (a *assigner) takeSecondLine(game, line int) {
	if a.Column[Moves] == game+1 { // by a flag
		a.askedBy = a.Names[line]
		return
	}
	if a.Column[Input] == game+1 {
		a.Column[Input] = 0
	}
	a.Column[Lead], a.reasons[Lead], a.hasGuessedLead = game+1, "it holds games, and the line goes on from them", true
	if a.meaning[line].Role == Solution {
		a.takeAs(Solution, line)
	} else {
		a.takeAs(Moves, line)
	}
}

// IsGameWithoutPosition tells a game from a puzzle that has lost its FEN, among records that have one.
func IsGameWithoutPosition(line []byte, optionalStart bool) bool {
	const leastPlies = 4 // so many of a solution's moves are hardly legal from the start too
	if !movetext.OpensGame(line) {
		return false
	}
	plies := movetext.Count(line)
	isNumberedGame := plies > 1 && movetext.IsNumbered(line)
	return optionalStart || plies >= leastPlies || isNumberedGame
}
