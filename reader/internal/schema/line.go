package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// Which column holds the moves, and where they start.

func (a *assigner) findLine() {
	a.takeNamed(Solution, nil, "", a.parentOf(FEN))
	switch {
	case a.Column[FEN] > 0:
		a.findMovesFromPosition()
		a.findEnding()
	case a.Column[Input] > 0:
		a.takeNamed(Moves, notation.IsLine, "")
	case a.Column[From] == 0 || a.Column[To] == 0:
		a.findGames()
	}
	if !a.Has(FEN, Input, Moves) {
		a.take(From, a.holding(notation.IsSquare), byContent)
		a.take(To, a.holding(notation.IsSquare), byContent)
	}
}

func (a *assigner) findMovesFromPosition() {
	a.takeNamed(Moves, notation.IsLine, "", a.parentOf(FEN))
	for i, name := range a.meaning {
		if name.Role == Moves && a.isOpen(Moves) { // an object, as in "solution": {"uci": ...}
			a.takeNamed(Moves, notation.IsLine, string(a.Names[i]))
		}
	}
	if a.Column[Solution] > 0 {
		return
	}
	candidates := a.takeUnnamed(Moves, notation.IsLine)
	if candidates > 1 || candidates == 1 && a.named && !IsEngineName(a.NameOf(Moves)) {
		a.Warn("the column %q is taken for the line of moves; --moves-column names another, or none", a.NameOf(Moves))
	}
	if a.isOpen(Moves) {
		a.warnOfUnreadMoves()
	}
}

func (a *assigner) warnOfUnreadMoves() {
	const advice = "--moves-column takes it, and names each fault"
	for i, name := range a.meaning {
		isNamedForLine := name.Role == Moves && !name.IsVague() && name.Parent == ""
		if !isNamedForLine || !a.isFree(i) || a.isAnswer(i) {
			continue
		}
		if _, fitting := a.tally(i, hasSquare); fitting > 0 {
			a.Warn("the column %q is not taken for the line, as its moves cannot be read; %s", a.Names[i], advice)
		}
	}
}

func hasSquare(text []byte) bool {
	_, _, ok := movetext.Target(text[:min(len(text), 16)])
	return ok || movetext.StartsLine(text) || movetext.IsNumbered(text)
}

// findGames looks for moves that start from the initial position.
func (a *assigner) findGames() {
	a.takeNamed(Moves, notation.IsLine, anyParent)
	a.findLead()
	if i := a.Column[Moves] - 1; i >= 0 && a.Column[Lead] == 0 && a.Columns[Moves] == "" {
		if filled, fitting := a.tally(i, notation.OpensGame); 2*fitting < filled {
			a.Column[Moves] = 0
		}
	}
	isGame := notation.IsGame
	if len(a.holding(notation.IsSquare)) >= 2 { // beside which a knight's path looks like pawn moves
		isGame = func(cell []byte) bool { return notation.IsGame(cell) && bytes.ContainsAny(cell, ".NBQ") }
	}
	if a.isOpen(Moves) {
		a.take(Moves, a.holding(isGame), byContent)
	}
	if a.Column[Moves] > 0 && a.Column[Lead] == 0 {
		a.reasons[Moves] += "; with no position, it starts from the initial one"
	}
}

// findLead looks for the game that leads to a solution, where a schema has one.
func (a *assigner) findLead() {
	for _, s := range a.schemas {
		if s.roles[Lead] == nil || !spellingOf(a.NameOf(Moves)).isAny(s.roles[Moves]) {
			continue
		}
		games := slices.DeleteFunc(a.holding(notation.OpensGame), func(i int) bool { return s.roleOf(a.Names[i]) != Lead })
		a.take(Lead, games, "it holds games, and the solution has no FEN")
	}
}

// IsGameWithoutPosition tells a game from a puzzle that has lost its FEN, among records that have one.
func IsGameWithoutPosition(line []byte, optionalStart bool) bool {
	const leastPlies = 4 // so many of a solution's moves are hardly legal from the start too
	if !movetext.OpensGame(line) {
		return false
	}
	return optionalStart || movetext.Count(line) >= leastPlies || movetext.IsNumbered(line) && movetext.Count(line) > 1
}
