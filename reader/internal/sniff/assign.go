package sniff

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// A Table is the start of a table, or of JSON or Parquet with its keys for columns.
type Table struct {
	Names [][]byte
	Named bool // the names are the file's own
	Rows  [][][]byte
}

// Roles says what the columns of a Table mean.
type Roles struct {
	Names  [][]byte
	Column [RoleCount]int // counted from 1; 0 if there is none
	Notes
}

// NameOf returns the name of a role's column, or nil.
func (r *Roles) NameOf(role Role) []byte {
	if r.Column[role] == 0 {
		return nil
	}
	return r.Names[r.Column[role]-1]
}

// RoleOf returns the role of a column, counted from 0.
func (r *Roles) RoleOf(column int) Role { return Role(max(slices.Index(r.Column[:], column+1), 0)) }

// HasPositions reports whether the records are positions or games.
func (r *Roles) HasPositions() bool { return r.Column[FEN]+r.Column[Moves] > 0 }

// HasOptionalStart reports whether the position is named as the start of a game, which most games leave out.
func (r *Roles) HasOptionalStart() bool {
	return r.Column[FEN] > 0 && isAmong(r.NameOf(FEN), startNames...)
}

// HasGames reports whether the lines are whole games: they have no position, or a start and the particulars of play beside it.
func (r *Roles) HasGames() bool {
	wasPlayed := r.HasOptionalStart() && slices.ContainsFunc(r.Names, func(name []byte) bool { return isAmong(name, playedNames...) })
	return r.Column[Moves] > 0 && r.Column[Lead] == 0 && (r.Column[FEN]+r.Column[Input] == 0 || wasPlayed && !isAmong(r.NameOf(Moves), "solution"))
}

// MayHoldTags reports whether the name of a column says that its cells may be PGN or EPD, with fields of their own.
func (r *Roles) MayHoldTags() bool {
	return r.Column[Input]+r.Column[Lead] > 0 || isAmong(r.NameOf(Moves), "pgn", "game") || isAmong(r.NameOf(FEN), "epd")
}

// HasRecords reports whether the columns hold records of any kind.
func (r *Roles) HasRecords() bool {
	return r.HasPositions() || r.Column[Input] > 0 || r.Column[From] > 0 && r.Column[To] > 0
}

// An ourAnswer is a column of our own output that is no input, if it stands beside the other that is named.
type ourAnswer struct{ name, beside string }

type assigner struct {
	Roles
	rows            [][][]byte
	named           bool
	meaning         []Name // of each column
	reasons         [RoleCount]string
	hasUnknownNames bool // the position has no name that we know, so the other names will mean nothing to us either
	Choices
	Syntax
}

const byName, byContent = "by its name", "by what it holds"

// IsWorthSampling reports whether a column that can be left unread may matter to Assign. One of large values does only by its name.
func IsWorthSampling(name string, bytesPerRow int64, choices Choices) bool {
	const large = 8 << 10
	isChosen := slices.ContainsFunc(choices.Columns[:], func(chosen string) bool { return strings.EqualFold(chosen, name) })
	return bytesPerRow < large || isChosen || ReadName([]byte(name)).Role != None
}

// Assign finds what the columns mean: by the user's word, else by name, else by what the rows hold.
func Assign(t Table, choices Choices, syntax Syntax) (Roles, error) {
	a, err := assign(t, choices, syntax)
	return a.Roles, err
}

func assign(t Table, choices Choices, syntax Syntax) (*assigner, error) {
	a := &assigner{Roles: Roles{Names: t.Names}, rows: t.Rows, named: t.Named, meaning: make([]Name, len(t.Names)), Choices: choices, Syntax: syntax}
	uses := map[string]int{}
	for i, name := range t.Names {
		if t.Named {
			a.meaning[i] = ReadName(name)
		}
		uses[string(name)]++
		if uses[string(name)] == 2 && len(name) > 0 {
			a.warn("several columns are named %q, and that name means the first", name)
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
			a.guess(roles[r].about, string(a.Names[column-1]), a.reasons[r])
		}
	}
	return a, nil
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
		return fmt.Errorf("the input has no column %q%s", chosen, suggest.Hint(chosen, names))
	}
	return nil
}

// findSubject finds the position, the record as text, or the two ends of a route.
func (a *assigner) findSubject() error {
	a.takeNamed(FEN, a.HasPosition, "")
	a.takeNamed(Input, nil, "")
	if a.Column[FEN]+a.Column[Input] == 0 {
		a.takeNamed(FEN, a.HasPosition, anyParent)
	}
	a.hasUnknownNames = a.Column[FEN] == 0
	a.takeNamed(From, IsSquareCell, "")
	a.takeNamed(To, IsSquareCell, "")
	if a.Column[FEN]+a.Column[Input] > 0 {
		return nil
	}
	found := a.holding(a.HasPosition)
	if len(found) > 1 && a.named && a.Columns[FEN] == "" {
		return fmt.Errorf("the columns %q and %q both hold positions: choose with --fen-column", a.Names[found[0]], a.Names[found[1]])
	}
	a.take(FEN, found, byContent)
	if a.Column[FEN] == 0 {
		a.takeNamed(From, IsSquareCell, anyParent)
		a.takeNamed(To, IsSquareCell, anyParent)
	}
	return nil
}

// findLabels finds what only describes a record. Of nested keys, it takes those beside the position or the line.
func (a *assigner) findLabels() {
	anchor := a.parentOf(FEN, Moves, From)
	for _, r := range []Role{ID, Rating, Themes, Variant} {
		a.takeNamed(r, func(cell []byte) bool { return !isObject(cell) }, "", anchor)
	}
	a.takeUnnamed(Themes, isThemesCell)
	if a.hasUnknownNames && a.Column[FEN] > 0 || a.Column[From] > 0 || !a.named {
		a.take(ID, a.idColumns(), "it stands before the record, and its cells all differ")
	}
	if a.hasUnknownNames && a.Column[FEN] > 0 {
		a.findRating()
	}
}

func (a *assigner) findRating() {
	found := slices.DeleteFunc(a.holding(IsRatingCell), func(i int) bool {
		_, fitting := a.tally(i, IsRatingCell)
		_, numbers := a.tally(i, func(cell []byte) bool { return ascii.IsDigit(cell[0]) })
		_, signed := a.tally(i, func(cell []byte) bool { return cell[0] == '-' || cell[0] == '+' || cell[0] == '#' })
		return i < a.Column[FEN] || !nearlyAll(fitting, numbers) || signed > 0 || isAmong(a.Names[i], scoreNames...) || a.isAnswer(i)
	})
	if a.take(Rating, found, "it holds numbers from 300 to 3600") && (a.named || a.Column[Moves]+a.Column[ID] == 0) {
		a.warn("the column %q is taken for ratings; --rating-column names another, or none", a.NameOf(Rating))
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
		if cell := cellOf(row, i); len(cell) > 0 && !IsMissing(cell) {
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

// answerNames are what others call columns that look like moves, but are no line. Ours are in ourAnswers.
var answerNames = []string{"bm", "am", "lastmove", "eco", "enpassant", "ep"}

// IsAnswerName reports whether a column of that name may look like moves, and is no line.
func IsAnswerName(name []byte, choices Choices) bool {
	is := func(other string) bool { return strings.EqualFold(string(name), other) }
	return isAmong(name, answerNames...) || slices.ContainsFunc(choices.Answers, is) || bytes.HasPrefix(name, []byte(ourPrefix)) ||
		slices.ContainsFunc(ourAnswers, func(ours ourAnswer) bool { return is(ours.name) })
}

// isAnswer also takes the columns that lie in another object than the position.
func (a *assigner) isAnswer(i int) bool {
	is := func(name string) bool { return strings.EqualFold(string(a.Names[i]), name) }
	isOurs := slices.ContainsFunc(ourAnswers, func(ours ourAnswer) bool {
		return is(ours.name) && (ours.beside == "" || slices.ContainsFunc(a.Names, func(name []byte) bool { return string(name) == ours.beside }))
	})
	// Our own src.Moves starts from src.FEN, and not from the fen beside it.
	isCopy := func(name []byte) bool { return bytes.HasPrefix(name, []byte(ourPrefix)) }
	isElsewhere := a.meaning[i].Parent != "" && a.Column[FEN] > 0 && a.meaning[i].Parent != a.parentOf(FEN) &&
		slices.ContainsFunc(a.Names, func(name []byte) bool { return string(name) == a.meaning[i].Parent })
	return isAmong(a.Names[i], answerNames...) || slices.ContainsFunc(a.Answers, is) || isOurs || isElsewhere || isCopy(a.Names[i]) != isCopy(a.NameOf(FEN))
}

// idColumns returns the nearest free column before the record whose cells all differ.
func (a *assigner) idColumns() []int {
	record := a.Column[FEN]
	if record == 0 {
		record = max(a.Column[From], a.Column[Moves])
	}
	for i := record - 2; i >= 0 && a.hasUnknownNames; i-- {
		seen := map[string]bool{}
		filled, distinct := a.tally(i, func(cell []byte) bool {
			isNew := !seen[string(cell)]
			seen[string(cell)] = true
			return isNew && !isObject(cell)
		})
		if a.isFree(i) && filled > 0 && distinct == filled && len(a.Names[i]) > 0 && string(a.Names[i]) != "line" {
			return []int{i}
		}
	}
	return nil
}
