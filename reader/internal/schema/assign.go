package schema

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
)

// ErrNoSuchColumn is in the error for a flag that names a column which the input lacks.
var ErrNoSuchColumn = errors.New("the input has no column")

type assigner struct {
	Roles
	rows            [][][]byte
	named           bool
	meaning         []Name // of each column
	reasons         [RoleCount]string
	hasUnknownNames bool // the position has no name that we know, so the other names will mean nothing to us either
	Choices
}

const byName, byContent = "by its name", "by what it holds"

// IsWorthSampling reports whether a column that can be left unread may matter to Assign. One of large values does only by its name.
func IsWorthSampling(name string, bytesPerRow int64, choices Choices) bool {
	const large = 8 << 10
	isChosen := slices.ContainsFunc(choices.Columns[:], func(chosen string) bool { return strings.EqualFold(chosen, name) })
	return bytesPerRow < large || isChosen || ReadName([]byte(name)).Role != None
}

// Assign finds what the columns mean.
func Assign(t Table, choices Choices) (Roles, error) {
	a, err := assign(t, choices)
	return a.Roles, err
}

func assign(t Table, choices Choices) (*assigner, error) {
	a := &assigner{rows: t.Rows, named: t.Named, meaning: make([]Name, len(t.Names)), Choices: choices}
	a.Names, a.schemas = t.Names, schemasOf(t.Names)
	uses := map[string]int{}
	for i, name := range t.Names {
		if t.Named {
			a.meaning[i] = a.meaningOf(name)
		}
		uses[string(name)]++
		if uses[string(name)] == 2 && len(name) > 0 {
			a.Warn("several columns are named %q, and that name means the first", name)
		}
	}
	for r, chosen := range a.Columns {
		if err := a.choose(Role(r), chosen); err != nil {
			return a, fmt.Errorf("--%s-column: %w", roles[r].flag, err)
		}
	}
	if err := a.findSubject(); err != nil {
		return a, err
	}
	a.findLine()
	a.findLabels()
	for r, column := range a.Column {
		if column > 0 {
			a.Guess(roles[r].about, string(a.Names[column-1]), a.reasons[r])
		}
	}
	return a, nil
}

// meaningOf asks the schemas about a name that says nothing by itself.
func (a *assigner) meaningOf(name []byte) Name {
	meaning := ReadName(name)
	for i := 0; i < len(a.schemas) && meaning.Role == None && !IsCopy(name); i++ {
		meaning.Role = a.schemas[i].roleOf(name)
	}
	return meaning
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
	a.Column[r], a.reasons[r] = i+1, "--"+roles[r].flag+"-column says so"
	if i < 0 {
		return fmt.Errorf("%w %q%s", ErrNoSuchColumn, chosen, suggest.Hint(chosen, names))
	}
	return nil
}

// findSubject finds the position, the record as text, or the two ends of a route.
func (a *assigner) findSubject() error {
	a.takeNamed(FEN, notation.HasPosition, "")
	a.takeNamed(Input, nil, "")
	if !a.Has(FEN, Input) {
		a.takeNamed(FEN, notation.HasPosition, anyParent)
	}
	a.hasUnknownNames = a.Column[FEN] == 0
	a.takeNamed(From, notation.IsSquare, "")
	a.takeNamed(To, notation.IsSquare, "")
	if a.Has(FEN, Input) {
		return nil
	}
	found := a.holding(notation.HasPosition)
	if len(found) > 1 && a.named && a.Columns[FEN] == "" {
		return fmt.Errorf("the columns %q and %q both hold positions: choose with --fen-column", a.Names[found[0]], a.Names[found[1]])
	}
	a.take(FEN, found, byContent)
	if a.Column[FEN] == 0 {
		a.takeNamed(From, notation.IsSquare, anyParent)
		a.takeNamed(To, notation.IsSquare, anyParent)
	}
	return nil
}

// parentOf returns the object in which the first of some roles that has a column lies.
func (a *assigner) parentOf(some ...Role) string {
	for _, r := range some {
		if name := a.NameOf(r); name != nil {
			return string(name[:max(bytes.LastIndexByte(name, '.'), 0)])
		}
	}
	return ""
}

const anyParent = "*"

// takeNamed takes the column with the surest name, within some parents. What it holds must fit, unless
// that is the role's first name: a bad row must not turn a FEN column into something else.
func (a *assigner) takeNamed(r Role, fits func([]byte) bool, parents ...string) {
	var found []int
	for i, name := range a.meaning {
		if name.Role != r || !a.isFree(i) || parents[0] != anyParent && !slices.Contains(parents, name.Parent) {
			continue
		}
		filled, fitting := a.tally(i, fits)
		_, others := a.tally(i, func(cell []byte) bool { return len(bytes.Trim(cell, "0123456789")) == 0 || isObject(cell) })
		if name.IsVague() && 2*fitting <= filled {
			continue
		}
		if fitting > 0 || filled == 0 || name.Rank == 0 && others < filled {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(i, j int) int { return a.meaning[i].Rank - a.meaning[j].Rank })
	a.take(r, found, byName)
}

// takeUnnamed goes by content alone, and returns how many columns could have had the role.
func (a *assigner) takeUnnamed(r Role, fits func([]byte) bool) (candidates int) {
	if !a.isOpen(r) {
		return 0
	}
	found := slices.DeleteFunc(a.holding(fits), a.isAnswer)
	a.take(r, found, byContent)
	return len(found)
}

func (a *assigner) isFree(i int) bool { return a.RoleOf(i) == None }

func (a *assigner) isOpen(r Role) bool { return a.Column[r] == 0 && a.Columns[r] == "" }

// take gives a role that is still open to the first of some columns, and reports whether it did.
func (a *assigner) take(r Role, candidates []int, reason string) bool {
	if len(candidates) == 0 || !a.isOpen(r) {
		return false
	}
	a.Column[r], a.reasons[r] = candidates[0]+1, reason
	return true
}

func cellOf(row [][]byte, i int) []byte {
	if i < 0 || i >= len(row) {
		return nil
	}
	return ascii.Trim(row[i])
}

// tally counts the cells of a column that are not empty, and those of them that fit.
func (a *assigner) tally(i int, fits func([]byte) bool) (filled, fitting int) {
	for _, row := range a.rows {
		if cell := cellOf(row, i); len(cell) > 0 && !notation.IsMissing(cell) {
			filled++
			if fits == nil || fits(cell) {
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
