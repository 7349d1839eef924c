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
	hasHeader       bool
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
	a := &assigner{rows: choices.inEnglish(t.Rows), hasHeader: t.Named, meaning: make([]Name, len(t.Names)), Choices: choices}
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
	a.findLabels()
	a.hasEvenPlay = a.Has(Moves) && a.statesEvenPlay()
	for r, column := range a.Column {
		if column > 0 {
			a.Guess(roles[r].about, string(a.Names[column-1]), a.reasons[r])
		}
	}
	return a, nil
}

// meaningOf asks the schemas first.
func (a *assigner) meaningOf(name []byte) Name {
	for _, s := range a.schemas {
		if meaning, ok := s.meaningOf(name); ok {
			return meaning
		}
	}
	return ReadName(name)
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
	if n, _ := strconv.Atoi(chosen); i < 0 && 1 <= n && n <= len(names) {
		i = n - 1
	}
	a.Column[r], a.reasons[r] = i+1, "--"+roles[r].flag+"-column says so"
	if i < 0 {
		return fmt.Errorf("%w %q%s", ErrNoSuchColumn, chosen, suggest.Hint(chosen, names))
	}
	return nil
}

// findSubject finds a position and its line, or else games or records as text, or else the two ends of a route.
func (a *assigner) findSubject() error {
	a.hasUnknownNames = !a.Has(FEN)
	if isRouteByFlags := a.Has(From) && a.Has(To) && !a.Has(FEN, Moves); isRouteByFlags {
		return nil
	}
	a.findAnswer()
	if err := a.findPosition(); err != nil {
		return err
	}
	if a.Has(FEN) {
		a.findLine()
	} else {
		a.findGames()
	}
	if !a.HasRecords() {
		a.findEnds()
	}
	return nil
}

func (a *assigner) findPosition() error {
	a.take(Ending, a.ofSchema(Ending, notation.HasPosition), byName)
	a.take(Lead, a.ofSchema(Lead, notation.OpensGame), byName)
	a.takeNamed(FEN, notation.HasPosition, "")
	a.takeNamed(Input, nil, "")
	if !a.Has(FEN, Input) {
		a.takeNamed(FEN, notation.HasPosition, anyParent)
	}
	a.hasUnknownNames = !a.Has(FEN, Ending, Lead)
	if a.Has(FEN, Input, Ending, Lead) {
		return nil
	}
	after := a.named(Ending, notation.HasPosition, anyParent)
	found := slices.DeleteFunc(a.holding(notation.HasPosition), func(i int) bool { return slices.Contains(after, i) })
	if len(found) > 1 && a.hasHeader && a.Columns[FEN] == "" {
		return fmt.Errorf("the columns %q and %q both hold positions: choose with --fen-column", a.Names[found[0]], a.Names[found[1]])
	}
	if !a.take(FEN, found, byContent) && a.take(FEN, after, byName) {
		a.hasUnknownNames = false
	}
	return nil
}

func (a *assigner) findEnds() {
	for _, parent := range []string{"", anyParent} {
		a.takeNamed(From, notation.IsSquare, parent)
		a.takeNamed(To, notation.IsSquare, parent)
	}
	a.take(From, a.holding(notation.IsSquare), byContent)
	a.take(To, a.holding(notation.IsSquare), byContent)
	if !a.Has(To) && a.reasons[From] == byContent {
		a.Column[From] = 0
	}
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

// takeNamed takes the column with the surest name.
func (a *assigner) takeNamed(r Role, fits func([]byte) bool, parents ...string) {
	a.take(r, a.named(r, fits, parents...), byName)
}

// named returns the free columns with a role's name within some parents, the surest first. What one holds must fit,
// unless that is the role's first name: a bad row must not turn a FEN column into something else.
func (a *assigner) named(r Role, fits func([]byte) bool, parents ...string) (found []int) {
	for i, name := range a.meaning {
		isWithin := parents[0] == anyParent || slices.Contains(parents, name.Parent)
		if name.Role != r || !isWithin || !a.isFree(i) {
			continue
		}
		filled, fitting := a.tally(i, fits)
		if name.IsVague() && 2*fitting <= filled {
			continue
		}
		if fitting > 0 || filled == 0 || a.outweighsCells(i, r) {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(i, j int) int { return a.meaning[i].Rank - a.meaning[j].Rank })
	return found
}

// outweighsCells reports whether a column has a role's first name, and holds more than numbers and objects.
func (a *assigner) outweighsCells(i int, r Role) bool {
	filled, others := a.tally(i, func(cell []byte) bool { return len(bytes.Trim(cell, "0123456789")) == 0 || isObject(cell) })
	return ReadName(a.Names[i]).isSurest(r) && others < filled
}

// ofSchema is named for the keys to which a schema gives the role.
func (a *assigner) ofSchema(r Role, fits func([]byte) bool) []int {
	return slices.DeleteFunc(a.named(r, fits, anyParent), func(i int) bool { return !a.meaning[i].isOfSchema() })
}

// columnOf returns the role's column, counted from 0, if it has one.
func (a *assigner) columnOf(r Role) []int {
	if !a.Has(r) {
		return nil
	}
	return []int{a.Column[r] - 1}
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

// takeAs is take for one column. The reason is its name, if that suggests the role.
func (a *assigner) takeAs(r Role, i int) bool {
	if a.meaning[i].Role == r {
		return a.take(r, []int{i}, byName)
	}
	return a.take(r, []int{i}, byContent)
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
		if cell := cellOf(row, i); isFilled(cell) {
			filled++
			if fits == nil || fits(cell) {
				fitting++
			}
		}
	}
	return filled, fitting
}

// holds reports whether at least half the cells of a column fit.
func (a *assigner) holds(i int, fits func([]byte) bool) bool {
	filled, fitting := a.tally(i, fits)
	return fitting > 0 && 2*fitting >= filled
}

// holding returns the free columns for which that is so. A name for a label or a reply outweighs what they hold.
func (a *assigner) holding(fits func([]byte) bool) (found []int) {
	for i, name := range a.meaning {
		isLabel := name.Role.IsLabel() && name.Parent == "" && a.Columns[name.Role] == "" && a.Column[name.Role] == 0
		if a.isFree(i) && !isLabel && !a.isGraded(a.Names[i]) && a.holds(i, fits) {
			found = append(found, i)
		}
	}
	return found
}

// mostRows reports whether more than half the rows pass a test, of those whose cell in a column is filled and fits.
func (a *assigner) mostRows(i int, fits func([]byte) bool, passes func(row [][]byte) bool) bool {
	balance := 0
	for _, row := range a.rows {
		switch cell := cellOf(row, i); {
		case !isFilled(cell) || fits != nil && !fits(cell):
		case passes(row):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

func isFilled(cell []byte) bool { return len(cell) > 0 && !notation.IsMissing(cell) }
