package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// AssignByFirst is Assign for a table of one row. It reports false if later rows could change the roles.
func AssignByFirst(t Table, choices Choices) (roles Roles, isSettled bool) {
	if len(t.Rows) == 0 || !t.Named || slices.ContainsFunc(t.Names, func(name []byte) bool { return len(name) == 0 }) {
		return roles, false
	}
	a, err := assign(t, choices)
	return a.Roles, err == nil && a.isSettled()
}

func (a *assigner) firstCell(r Role) []byte { return cellOf(a.rows[0], a.Column[r]-1) }

// isSettled reports whether the record has its names and fits them, and no other column could turn out to have a role.
func (a *assigner) isSettled() bool {
	isRoute := notation.IsSquare(a.firstCell(From)) && notation.IsSquare(a.firstCell(To))
	isPosition := !a.hasUnknownNames && notation.HasPosition(a.firstCell(FEN))
	hasSubject := isPosition || isRoute || len(a.firstCell(Input)) > 0
	mayBeOfGame := a.Has(Moves) && !a.isPlainLine() || a.Has(Lead, Ending) || a.isGameAsText()
	if !hasSubject || mayBeOfGame || slices.Contains(a.reasons[:], byContent) {
		return false
	}
	for i := range a.Names {
		if a.isFree(i) && !a.isAnswer(i) && a.mayGetRole(i, isPosition) {
			return false
		}
	}
	return true
}

// isGameAsText reports whether a later row could show a second line beside one.
func (a *assigner) isGameAsText() bool {
	return len(a.Names) > 1 && a.askedBy == nil && a.AsksPosition != Yes && notation.IsGame(a.firstCell(Input))
}

// isPlainLine reports whether the first line is one, and cannot be a game that leads to the position.
func (a *assigner) isPlainLine() bool {
	line := a.firstCell(Moves)
	mayBeGame := notation.OpensGame(line) || IsGameName(a.NameOf(Moves)) || bytes.HasPrefix(line, []byte("1."))
	return notation.IsLine(line) && !mayBeGame
}

// mayGetRole reports whether later rows could give one to a column that has none.
func (a *assigner) mayGetRole(i int, besidePosition bool) bool {
	cell, named := cellOf(a.rows[0], i), a.meaning[i].Role
	mayBeID := a.hasUnknownNames && a.isOpen(ID) && i < a.Column[From]
	if named != None && a.isOpen(named) || mayBeID {
		return true
	}
	if !besidePosition {
		return notation.HasPosition(cell)
	}
	isUnknown := len(cell) == 0 || notation.IsMissing(cell)
	isNumber := !isUnknown && len(bytes.Trim(cell, "+-.0123456789")) == 0
	mayBeLine := a.isOpen(Moves) && !a.Has(Solution) && !isNumber
	return mayBeLine || isUnknown && a.isOpen(Themes)
}
