package sniff

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// Columns gives each role's column, counted from 1; 0 if there is none.
type Columns [RoleCount]int

// A Table is the start of a table, or of JSON with its keys for columns.
type Table struct {
	Names [][]byte
	Named bool // the names are the file's own
	Rows  [][][]byte

	Chosen     [RoleCount]string // by the user: a name, a number from 1, "none" or ""
	Answers    []string          // columns that the user says are no line of moves
	IsPosition func(cell []byte) bool
}

// An ourAnswer is a column of our own output that is no input, if it stands beside the other that is named.
type ourAnswer struct{ name, beside string }

type assigner struct {
	Table
	column Columns
}

var roleFlags = [RoleCount]string{
	FEN: "fen", Moves: "moves", ID: "id", Rating: "rating", Themes: "themes", From: "from", To: "to",
}

// Assign finds what the columns mean: by the user's word, else by name, else by what the rows hold. The warnings give the doubtful guesses.
func Assign(t Table) (column Columns, warnings []string, err error) {
	a, names, named := assigner{Table: t}, t.Names, t.Named
	for r, chosen := range t.Chosen {
		if err := a.choose(Role(r), chosen); err != nil {
			return a.column, nil, fmt.Errorf("--%s-column: %w", roleFlags[r], err)
		}
	}
	for r := FEN; r < RoleCount && named; r++ {
		a.byName(r)
	}
	foreign := a.column[FEN] == 0 // so the other names will mean nothing to us either
	if a.column[FEN]+a.column[Input] == 0 {
		if found := a.holding(a.IsPosition); len(found) > 1 && named {
			return a.column, nil, fmt.Errorf("the columns %q and %q both hold positions: choose with --fen-column", names[found[0]], names[found[1]])
		}
		a.take(FEN, a.holding(a.IsPosition))
	}
	if a.column[FEN]+a.column[Input] == 0 {
		a.take(From, a.holding(IsSquareCell))
		a.take(To, a.holding(IsSquareCell))
	}
	if a.column[FEN] > 0 && a.column[Solution] == 0 {
		found, byName := slices.DeleteFunc(a.holding(movetext.IsLine), a.isAnswer), a.column[Moves]
		a.take(Moves, found)
		if a.column[Moves] != byName && (named || len(found) > 1) {
			warnings = append(warnings, fmt.Sprintf("the column %q is taken for the line of moves; --moves-column names another, or none", names[found[0]]))
		}
	}
	a.take(Themes, slices.DeleteFunc(a.holding(isThemesCell), a.isAnswer))
	a.take(Rating, slices.DeleteFunc(a.holding(IsRatingCell), func(i int) bool { return !foreign || i < a.column[FEN] || a.column[FEN] == 0 }))
	a.take(ID, a.idColumns(foreign))
	return a.column, warnings, nil
}

// choose follows a flag: a name, a number from 1, or "none".
func (a *assigner) choose(r Role, chosen string) error {
	if chosen == "" || chosen == "none" || len(a.Names) == 0 {
		return nil
	}
	var names []string
	for _, name := range a.Names {
		names = append(names, string(name))
	}
	i := slices.Index(names, chosen)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, chosen) })
	}
	if n, err := strconv.Atoi(chosen); i < 0 && err == nil && n >= 1 && n <= len(names) {
		i = n - 1
	}
	a.column[r] = i + 1
	if i < 0 {
		return fmt.Errorf("the input has no column %q%s", chosen, suggest.Hint(chosen, names))
	}
	return nil
}

// byName takes the column with the surest name. What it holds must fit, unless
// that is the role's first name: a bad row must not turn a FEN column into something else.
func (a *assigner) byName(r Role) {
	fits := map[Role]func([]byte) bool{FEN: a.IsPosition, Moves: movetext.IsLine, From: IsSquareCell, To: IsSquareCell}[r]
	for rank := range roleNames[r] {
		for i, name := range a.Names {
			if named, at := RoleNamed(name); named != r || at != rank || !a.isFree(i) {
				continue
			}
			filled, fitting := a.tally(i, fits)
			_, numbers := a.tally(i, func(cell []byte) bool { return len(bytes.Trim(cell, "0123456789")) == 0 })
			if fitting > 0 || filled == 0 || rank == 0 && numbers < filled {
				a.take(r, []int{i})
			}
		}
	}
}

func (a *assigner) isFree(i int) bool {
	return !slices.Contains(a.column[:], i+1)
}

// take gives a role that is still open to the first of some columns.
func (a *assigner) take(r Role, candidates []int) {
	if len(candidates) > 0 && a.column[r] == 0 && a.Chosen[r] == "" {
		a.column[r] = candidates[0] + 1
	}
}

// tally counts the cells of a column that are not empty, and those of them that fit.
func (a *assigner) tally(i int, fits func([]byte) bool) (filled, fitting int) {
	for _, row := range a.Rows {
		if i < len(row) && len(ascii.Trim(row[i])) > 0 {
			filled++
			if fits == nil || fits(ascii.Trim(row[i])) {
				fitting++
			}
		}
	}
	return filled, fitting
}

// holding returns the free columns in which at least half the cells fit.
func (a *assigner) holding(fits func([]byte) bool) (found []int) {
	for i := range a.Names {
		if !a.isFree(i) {
			continue
		}
		if filled, fitting := a.tally(i, fits); fitting > 0 && 2*fitting >= filled {
			found = append(found, i)
		}
	}
	return found
}

// answerNames are what others call columns that look like moves, but are no line. Ours are in ourAnswers.
var answerNames = []string{"bm", "am", "last_move", "lastmove", "eco", "en_passant", "ep"}

func (a *assigner) isAnswer(i int) bool {
	is := func(name string) bool { return strings.EqualFold(string(a.Names[i]), name) }
	isOurs := slices.ContainsFunc(ourAnswers, func(ours ourAnswer) bool {
		return is(ours.name) && (ours.beside == "" || slices.ContainsFunc(a.Names, func(name []byte) bool { return string(name) == ours.beside }))
	})
	// Our own src.Moves starts from src.FEN, and not from the fen beside it.
	isCopy := func(i int) bool { return i >= 0 && bytes.HasPrefix(a.Names[i], []byte("src.")) }
	return slices.ContainsFunc(answerNames, is) || slices.ContainsFunc(a.Answers, is) || isOurs || isCopy(i) != isCopy(a.column[FEN]-1)
}

// idColumns returns the free columns before the position whose cells all differ, the nearest first.
func (a *assigner) idColumns(foreign bool) (found []int) {
	for i := max(a.column[FEN], a.column[From]) - 2; i >= 0 && foreign; i-- {
		seen := map[string]bool{}
		filled, distinct := a.tally(i, func(cell []byte) bool {
			isNew := !seen[string(cell)]
			seen[string(cell)] = true
			return isNew
		})
		if a.isFree(i) && filled > 0 && distinct == filled && len(a.Names[i]) > 0 && string(a.Names[i]) != "line" {
			found = append(found, i)
		}
	}
	return found
}
