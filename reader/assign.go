package reader

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/internal/base/suggest"
)

// roleColumns gives each role's column, counted from 1; 0 if there is none.
type roleColumns [roleCount]int

// An assigner finds what the columns of a table, or the keys of JSON, mean: by
// the user's word, else by name, else by what the first rows hold.
type assigner struct {
	*settings
	names  [][]byte
	named  bool // the names are the file's own
	rows   [][][]byte
	column roleColumns
}

var roleFlags = [roleCount]string{
	roleFEN: "fen", roleMoves: "moves", roleID: "id", roleRating: "rating", roleThemes: "themes", roleFrom: "from", roleTo: "to",
}

func (s *settings) assignRoles(names [][]byte, named bool, rows [][][]byte) (column roleColumns, warnings []string, err error) {
	a := assigner{settings: s, names: names, named: named, rows: rows}
	for r, chosen := range s.columns {
		if err := a.choose(role(r), chosen); err != nil {
			return a.column, nil, fmt.Errorf("--%s-column: %w", roleFlags[r], err)
		}
	}
	for r := roleFEN; r < roleCount && named; r++ {
		a.byName(r)
	}
	foreign := a.column[roleFEN] == 0 // so the other names will mean nothing to us either
	if a.column[roleFEN]+a.column[roleInput] == 0 {
		if found := a.holding(isFENCell); len(found) > 1 && named {
			return a.column, nil, fmt.Errorf("the columns %q and %q both hold positions: choose with --fen-column", names[found[0]], names[found[1]])
		}
		a.take(roleFEN, a.holding(isFENCell))
	}
	if a.column[roleFEN]+a.column[roleInput] == 0 {
		a.take(roleFrom, a.holding(isSquareCell))
		a.take(roleTo, a.holding(isSquareCell))
	}
	if a.column[roleFEN] > 0 && a.column[roleSolution] == 0 {
		found, byName := slices.DeleteFunc(a.holding(movetext.IsLine), a.isAnswer), a.column[roleMoves]
		a.take(roleMoves, found)
		if a.column[roleMoves] != byName && (named || len(found) > 1) {
			warnings = append(warnings, fmt.Sprintf("the column %q is taken for the line of moves; --moves-column names another, or none", names[found[0]]))
		}
	}
	a.take(roleThemes, slices.DeleteFunc(a.holding(isThemesCell), a.isAnswer))
	a.take(roleRating, slices.DeleteFunc(a.holding(isRatingCell), func(i int) bool { return !foreign || i < a.column[roleFEN] || a.column[roleFEN] == 0 }))
	a.take(roleID, a.idColumns(foreign))
	return a.column, warnings, nil
}

// choose follows a flag: a name, a number from 1, or "none".
func (a *assigner) choose(r role, chosen string) error {
	if chosen == "" || chosen == "none" || len(a.names) == 0 {
		return nil
	}
	var names []string
	for _, name := range a.names {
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
func (a *assigner) byName(r role) {
	fits := map[role]func([]byte) bool{roleFEN: isFENCell, roleMoves: movetext.IsLine, roleFrom: isSquareCell, roleTo: isSquareCell}[r]
	for rank := range roleNames[r] {
		for i, name := range a.names {
			if named, at := roleNamed(name); named != r || at != rank || !a.isFree(i) {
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
func (a *assigner) take(r role, candidates []int) {
	if len(candidates) > 0 && a.column[r] == 0 && a.columns[r] == "" {
		a.column[r] = candidates[0] + 1
	}
}

// tally counts the cells of a column that are not empty, and those of them that fit.
func (a *assigner) tally(i int, fits func([]byte) bool) (filled, fitting int) {
	for _, row := range a.rows {
		if i < len(row) && len(trim(row[i])) > 0 {
			filled++
			if fits == nil || fits(trim(row[i])) {
				fitting++
			}
		}
	}
	return filled, fitting
}

// holding returns the free columns in which at least half the cells fit.
func (a *assigner) holding(fits func([]byte) bool) (found []int) {
	for i := range a.names {
		if !a.isFree(i) {
			continue
		}
		if filled, fitting := a.tally(i, fits); fitting > 0 && 2*fitting >= filled {
			found = append(found, i)
		}
	}
	return found
}

// answerNames are columns that look like moves or themes, but are answers about the position.
var answerNames = []string{
	"moves_uci", "moves_san", "legal_moves", "escapes", "checkers", "path", "mate_keys", "mate_line", "mate_result",
	"found_themes", "answer", "reply", "prompt", "bm", "am", "last_move", "lastmove", "eco", "en_passant", "ep",
}

func (a *assigner) isAnswer(i int) bool {
	is := func(name string) bool { return strings.EqualFold(string(a.names[i]), name) }
	hasPly := slices.ContainsFunc(a.names, func(name []byte) bool { return string(name) == "ply" })
	// Our own src.Moves starts from src.FEN, and not from the fen beside it.
	isCopy := func(i int) bool { return i >= 0 && bytes.HasPrefix(a.names[i], []byte("src.")) }
	return slices.ContainsFunc(answerNames, is) || slices.ContainsFunc(a.Answers, is) || hasPly && is("move") || isCopy(i) != isCopy(a.column[roleFEN]-1)
}

// idColumns returns the free columns before the position whose cells all differ, the nearest first.
func (a *assigner) idColumns(foreign bool) (found []int) {
	for i := max(a.column[roleFEN], a.column[roleFrom]) - 2; i >= 0 && foreign; i-- {
		seen := map[string]bool{}
		filled, distinct := a.tally(i, func(cell []byte) bool {
			isNew := !seen[string(cell)]
			seen[string(cell)] = true
			return isNew
		})
		if a.isFree(i) && filled > 0 && distinct == filled && len(a.names[i]) > 0 && string(a.names[i]) != "line" {
			found = append(found, i)
		}
	}
	return found
}

// isFENCell reports whether cell is a position and nothing more, good or bad.
func isFENCell(cell []byte) bool {
	if len(cell) > 300 || !looksLikePosition(cell) || bytes.Contains(cell, []byte(" #")) {
		return false
	}
	rec := Record{format: textFormat{}}
	decodePosition(&rec, trim(cell))
	board, _, _ := bytes.Cut(rec.FEN, []byte{' '})
	return len(rec.fields)+len(rec.Moves)+len(rec.Solution) == 0 && bytes.Count(board, []byte{'/'}) >= 6 &&
		!bytes.ContainsAny(rec.FEN, ",;\"|:.#") && len(bytes.Fields(rec.FEN)) <= 7 && len(board) > 0 && boardBytes[board[0]]
}

func isSquareCell(cell []byte) bool {
	list := square.Scan(nil, cell, 1, 2)
	return len(list.Squares) == 1 && list.Rest == nil && (list.Numeric || list.Squares[0].In(image.Rect(0, 0, 52, 999))) &&
		(!list.Numeric || bytes.ContainsAny(cell, "(["))
}

func isRatingCell(cell []byte) bool {
	rating, ok := number.Whole(cell)
	return ok && rating >= 300 && rating <= 3600
}

// isThemesCell goes by Lichess's themes of length, phase and goal, one of which every puzzle has.
func isThemesCell(cell []byte) bool {
	for word := range bytes.FieldsFuncSeq(cell, func(r rune) bool { return r > 'z' || !isLetter(byte(r)) }) {
		switch string(word) {
		case "oneMove", "short", "long", "veryLong", "middlegame", "endgame", "crushing", "advantage", "mateIn", "fork", "pin":
			return true
		}
	}
	return false
}
