package schema

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
)

// A Table is the start of a table, or of any other input with its keys for columns.
type Table struct {
	Names [][]byte
	Named bool // the names are the file's own
	Rows  [][][]byte
	// KeysVary says that a later record may have names that these lack.
	KeysVary bool

	places map[string]int // of the Names, for Add
}

// Add makes a row of a record that has its own keys.
func (t *Table) Add(fields []field.Field) {
	if t.places == nil {
		t.places = map[string]int{}
	}
	var row [][]byte
	for _, f := range fields {
		i, isKnown := t.places[string(f.Name)]
		if !isKnown && len(t.Names) == limit.Columns {
			continue
		} else if !isKnown {
			i, t.places[string(f.Name)], t.Names = len(t.Names), len(t.Names), append(t.Names, bytes.Clone(f.Name))
		}
		row = append(row, make([][]byte, max(i+1-len(row), 0))...)
		row[i] = f.Given()
	}
	t.Rows = append(t.Rows, row)
}

// Roles says what the columns of a Table mean.
type Roles struct {
	Names  [][]byte
	Column [RoleCount]int // counted from 1; 0 if there is none
	// LastOfLine is the last column of a line that is spread over several, or 0.
	LastOfLine int
	Notes

	schemas        []*schema
	askedBy        []byte // a column that answers a question about the end of a game
	hasEvenPlay    bool   // see statesEvenPlay
	hasGuessedLead bool   // no schema says that the game only leads to the line
}

// NameOf returns the name of a role's column, or nil.
func (r *Roles) NameOf(role Role) []byte {
	if r.Column[role] == 0 {
		return nil
	}
	return r.Names[r.Column[role]-1]
}

// RoleOf returns the role of a column, counted from 0.
func (r *Roles) RoleOf(column int) Role {
	if r.Column[Moves] <= column && column < r.LastOfLine {
		return MoreMoves
	}
	return Role(max(slices.Index(r.Column[:], column+1), 0))
}

// Schema names the well-known kind of file that the columns are, or returns "".
func (r *Roles) Schema() string {
	for _, s := range r.schemas {
		if s.roles[Moves] == nil || s.ownsLine(r) {
			return s.name
		}
	}
	return ""
}

// Has reports whether one of some roles has a column.
func (r *Roles) Has(some ...Role) bool {
	return slices.ContainsFunc(some, func(role Role) bool { return r.Column[role] > 0 })
}

// HasRecords reports whether the columns hold records of any kind.
func (r *Roles) HasRecords() bool {
	return r.Has(FEN, Moves, Input, Lead, Ending) || r.Has(From) && r.Has(To)
}

// HasOptionalStart reports whether the position is named as the start of a game, which most games leave out.
func (r *Roles) HasOptionalStart() bool { return r.Has(FEN) && isAmong(r.NameOf(FEN), startNames...) }

// HasGames reports whether the lines are whole games: they have no position, or a schema says so of their start.
func (r *Roles) HasGames() bool {
	if !r.Has(Moves) || r.Has(Lead) {
		return false
	}
	werePlayed := slices.ContainsFunc(r.schemas, func(s *schema) bool { return s.areGames })
	return !r.Has(FEN, Input) || werePlayed && r.HasOptionalStart() && !isAmong(r.NameOf(Moves), "solution")
}

// LeadingOn names the field whose moves lead from a record's position to the one in question, or returns "".
func (r *Roles) LeadingOn() (name string) {
	for _, s := range r.schemas {
		name = cmp.Or(name, s.leadsOn[string(r.NameOf(FEN))])
	}
	return name
}

// MayHoldTags reports whether the name of a column says that its cells may be PGN or EPD, with fields of their own.
func (r *Roles) MayHoldTags() bool {
	return r.Has(Input, Lead) || isAmong(r.NameOf(Moves), "pgn", "game") || isAmong(r.NameOf(FEN), "epd")
}
