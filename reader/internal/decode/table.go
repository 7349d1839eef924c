package decode

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Table reads rows whose columns have those roles. It sets what the format needs of them.
func Table(s *Settings, f *format.Table, roles *schema.Roles) *Reading {
	t := &table{Table: f, byRoles: byRolesOf(roles), column: roles.Column, lastDecoded: 1}
	t.reading = &Reading{Settings: s, decoder: t, fields: columns, table: t, leadingOn: roles.LeadingOn()}
	f.Names, f.IsRecord = roles.Names, t.isRecord
	t.hasPlainNames = !needsRenaming(fieldsNamed(f.Names))
	t.mayHaveTags = slices.ContainsFunc(f.Names, func(name []byte) bool { return isTagColumn(name, t.areGames) })
	if f.Header != nil {
		t.leastCells = min(slices.Max(t.column[:]), len(f.Names))
	}
	for role := range schema.RoleCount {
		if t.column[role] > 0 && !role.IsLabel() {
			t.decodedRoles, t.lastDecoded = append(t.decodedRoles, role), max(t.lastDecoded, t.column[role])
		}
	}
	t.isUsual = slices.Equal(t.decodedRoles, []schema.Role{schema.FEN, schema.Moves}) && !t.isSpread
	t.lastOfLine = max(roles.LastOfLine, cmp.Or(t.column[schema.Moves], t.column[schema.Solution]))
	return t.reading
}

type table struct {
	*format.Table
	byRoles
	reading *Reading
	column  [schema.RoleCount]int

	mayHaveTags   bool // some column is one for Tags
	hasPlainNames bool // Sources need not rename any

	leastCells   int           // a row with fewer lacks a column that has a role
	decodedRoles []schema.Role // those that every record needs; the others are cut when they are asked for
	lastDecoded  int           // the last of their columns, and 1 at least
	isUsual      bool          // they are just the position and the line
	lastOfLine   int           // the last column that has moves, or 0

	tried *Record // for the goroutine that splits
}

func (t *table) decode(r *Record) {
	cells := t.Index(&r.Raw, t.lastDecoded)
	if !t.isUsual || !t.readUsual(r) {
		t.readCells(r)
	}
	if cells == 0 {
		cells = t.MostCells(&r.Raw)
	}
	if cells != len(t.Names) || cells >= limit.Columns {
		t.checkWidth(r)
	}
}

func (t *table) readCells(r *Record) {
	for _, role := range t.decodedRoles {
		r.values[role] = t.Cell(&r.Raw, t.column[role])
	}
	for column := t.column[schema.Moves] + 1; t.isSpread && column <= t.lastOfLine; column++ {
		r.addMove(t.Cell(&r.Raw, column))
	}
	t.readValues(r)
}

// readUsual is a shortcut for readCells, through a row as the Lichess dump has it. It reports false for any other.
func (t *table) readUsual(r *Record) bool {
	fen, line := t.Cell(&r.Raw, t.column[schema.FEN]), t.Cell(&r.Raw, t.column[schema.Moves])
	if !notation.StartsWithUCI(line) || !notation.IsPlainFEN(fen) {
		return false
	}
	r.Kind, r.FEN, r.Solution, r.AmongGames = notation.Puzzle, fen, line, t.areGames
	return true
}

// checkWidth warns of a row that has lost or gained a delimiter, unless only idle cells are missing or only empty ones are added.
func (t *table) checkWidth(r *Record) {
	cells, err := t.Cells(&r.Raw)
	beyond := cells[min(len(t.Names), len(cells)):]
	hasMore := slices.ContainsFunc(beyond, func(cell []byte) bool { return len(ascii.Trim(cell)) > 0 })
	switch {
	case err != nil:
		r.Err = err
	case hasMore && t.joinSurplusMoves(r, cells):
	case r.Err == nil && t.Header != nil && (hasMore || len(cells) < t.leastCells):
		r.Warning = fmt.Sprintf("the row has %s, and the header %d", number.Counted(int64(len(cells)), "cell"), len(t.Names))
	}
}

// joinSurplusMoves reads a row again if all the cells that it has too many of are moves that follow the line.
func (t *table) joinSurplusMoves(r *Record, cells [][]byte) bool {
	surplus := len(cells) - len(t.Names)
	if t.lastOfLine == 0 || t.lastOfLine > len(t.Names) || !schema.MayBeMove(ascii.Trim(cells[t.lastOfLine])) {
		return false
	}
	isOther := func(cell []byte) bool { return len(ascii.Trim(cell)) > 0 && !schema.MayBeMove(ascii.Trim(cell)) }
	if slices.ContainsFunc(cells[t.lastOfLine:][:surplus], isOther) {
		return false
	}
	t.JoinCells(&r.Raw, t.lastOfLine, surplus)
	r.Reset()
	t.readCells(r)
	return true
}

func (t *table) isRecord(line []byte) bool {
	if t.tried == nil {
		t.tried = new(Record)
	}
	r := t.tried
	r.start(t.reading, false)
	r.Raw.Set(line)
	t.decode(r)
	if r.AmongGames {
		return movetext.OpensGame(r.Solution)
	}
	return r.Err == nil && (r.Kind == notation.Knight || r.Diagram != nil || bytes.Count(r.FEN, []byte{'/'}) == 7)
}
