package schema

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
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

// AssignAtOnce makes do with a table of one row. If that is no record, as it may be damaged, only the names count.
// It reports false if those too show no column of records, unless later records may bring their own keys.
func AssignAtOnce(t Table, choices Choices) (roles Roles, isSettled bool, err error) {
	lacked := t.addChosenKeys(&choices)
	a, err := assign(t, choices)
	if err == nil && !a.showsRecord() {
		t.Rows = nil
		a, err = assign(t, choices)
		if namesNoRecord := !a.Has(FEN, Input, From, Lead) && a.Columns[Moves] == ""; err == nil && t.KeysVary && namesNoRecord {
			a, err = assign(Table{}, choices)
		}
	}
	for _, name := range lacked {
		a.WarnOfLackedKey(name)
	}
	mayBeTitle := len(t.Rows) == 0 && len(t.Names) == 1 && !a.Has(FEN, Input)
	return a.Roles, err != nil || t.KeysVary || a.HasRecords() && !mayBeTitle, err
}

// LacksLine reports whether there is a column of positions, and none for their lines.
func (r *Roles) LacksLine() bool { return r.Has(FEN) && !r.Has(Moves, Solution) }

// ColumnOfLine returns the name of the field in which one record has a line of moves, or nil.
func ColumnOfLine(fields []field.Field, choices Choices) []byte {
	t := Table{Named: true}
	t.Add(fields)
	if a, err := assign(t, choices); err == nil && notation.IsLine(a.firstCell(Moves)) {
		return a.NameOf(Moves)
	}
	return nil
}

// WarnOfLackedKey stands in for ErrNoSuchColumn, where a later record may yet have what a flag names.
func (n *Notes) WarnOfLackedKey(name string) { n.Warn("the first record lacks the key %q", name) }

// addChosenKeys adds those that flags name and only later records may have, and returns them.
func (t *Table) addChosenKeys(choices *Choices) (added []string) {
	for _, chosen := range choices.Columns {
		isThere := slices.ContainsFunc(t.Names, func(name []byte) bool { return bytes.EqualFold(name, []byte(chosen)) })
		if t.KeysVary && ChoosesByName(chosen) && !isThere {
			t.Names, added = append(t.Names, []byte(chosen)), append(added, chosen)
		}
	}
	return added
}

// showsRecord reports whether the first row has a position, or else a game or a route.
func (a *assigner) showsRecord() bool {
	switch {
	case len(a.rows) == 0:
		return false
	case a.Has(FEN) && !a.HasOptionalStart():
		return notation.HasPosition(a.firstCell(FEN))
	}
	return a.HasRecords()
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
// A schema of puzzles says so, whatever the first move is.
func (a *assigner) isPlainLine() bool {
	line := a.firstCell(Moves)
	mayBeGame := notation.OpensGame(line) || IsGameName(a.NameOf(Moves)) || bytes.HasPrefix(line, []byte("1."))
	return notation.IsLine(line) && (!mayBeGame || a.expectsSetupMove())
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
