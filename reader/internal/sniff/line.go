package sniff

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
)

// Which column holds the moves, and where they start.

func (a *assigner) findLine() {
	a.takeNamed(Solution, nil, "", a.parentOf(FEN))
	switch {
	case a.Column[FEN] > 0:
		a.findMovesFromPosition()
		a.findEnding()
	case a.Column[Input] > 0:
		a.takeNamed(Moves, a.isLine, "")
	case a.Column[From] == 0 || a.Column[To] == 0:
		a.findGames()
	}
	if a.Column[FEN]+a.Column[Input]+a.Column[Moves] == 0 {
		a.take(From, a.holding(IsSquareCell), byContent)
		a.take(To, a.holding(IsSquareCell), byContent)
	}
}

func (a *assigner) findMovesFromPosition() {
	a.takeNamed(Moves, a.isLine, "", a.parentOf(FEN))
	for i, name := range a.meaning {
		if name.Role == Moves && a.isOpen(Moves) { // an object, as in "solution": {"uci": ...}
			a.takeNamed(Moves, a.isLine, string(a.Names[i]))
		}
	}
	if a.Column[Solution] > 0 {
		return
	}
	if candidates := a.takeUnnamed(Moves, a.isLine); candidates > 1 || candidates == 1 && a.named && !isEngineName(a.NameOf(Moves)) {
		a.warn("the column %q is taken for the line of moves; --moves-column names another, or none", a.NameOf(Moves))
	}
	for i, name := range a.meaning {
		if name.Role != Moves || name.IsVague() || name.Parent != "" || !a.isOpen(Moves) || !a.isFree(i) || a.isAnswer(i) {
			continue
		}
		if _, fitting := a.tally(i, hasSquare); fitting > 0 {
			a.warn("the column %q is not taken for the line, as its moves cannot be read; --moves-column takes it, and names each fault", a.Names[i])
		}
	}
}

func hasSquare(text []byte) bool {
	_, _, ok := movetext.Target(text[:min(len(text), 16)])
	return ok || movetext.StartsLine(text) || movetext.IsNumbered(text)
}

// findGames looks for moves that start from the initial position. Beside a solution, they lead to it.
func (a *assigner) findGames() {
	a.takeNamed(Moves, a.isLine, anyParent)
	if i := a.Column[Moves] - 1; i >= 0 && isAmong(a.Names[i], "solution", "solutionmoves") {
		a.take(Lead, slices.DeleteFunc(a.holding(a.opensGame), func(i int) bool { return !isAmong(a.Names[i], gameNames...) }), "it holds games, and the solution has no FEN")
	}
	if i := a.Column[Moves] - 1; i >= 0 && a.Column[Lead] == 0 && a.Columns[Moves] == "" {
		if filled, fitting := a.tally(i, a.opensGame); 2*fitting < filled {
			a.Column[Moves] = 0
		}
	}
	isGame := a.isGame
	if len(a.holding(IsSquareCell)) >= 2 { // beside which a knight's path looks like pawn moves
		isGame = func(cell []byte) bool { return a.isGame(cell) && bytes.ContainsAny(cell, ".NBQ") }
	}
	if a.isOpen(Moves) {
		a.take(Moves, a.holding(isGame), byContent)
	}
	if a.Column[Moves] > 0 && a.Column[Lead] == 0 {
		a.reasons[Moves] += "; with no position, it starts from the initial one"
	}
}

// findEnding sets aside a position that is where the moves end, as in an opening table, and else a game that only passes through it.
func (a *assigner) findEnding() {
	if a.Column[Moves] == 0 || a.Columns[FEN] != "" {
		return
	}
	var lines, opening, ending, passing int
	for _, row := range a.rows {
		line, hasTags, hasFEN := a.MainLine(cellOf(row, a.Column[Moves]-1))
		fen := cellOf(row, a.Column[FEN]-1)
		if hasFEN || len(fen) == 0 || !movetext.StartsLine(line) {
			continue
		}
		lines++
		switch {
		case !movetext.OpensGame(line):
			continue
		case endsIn(line, fen):
			ending++
		case (hasTags || movetext.IsNumbered(line)) && passesThrough(line, fen):
			passing++
		}
		if movetext.Count(line) > 2 {
			opening++
		}
	}
	switch {
	case 2*ending > lines:
		a.reasons[Ending] = "the moves lead to it from the initial position"
	case isAmong(a.NameOf(FEN), endingNames...) && (2*opening > lines || lines == 0 && isAmong(a.NameOf(Moves), gameNames...)):
		a.reasons[Ending] = byName
	case 2*passing > lines && a.Columns[Moves] == "":
		a.guess("source game", string(a.NameOf(Moves)), "it starts before the position, and so is no line from it")
		a.Column[Moves], a.reasons[Moves] = 0, byContent
		return
	default:
		return
	}
	a.Column[Ending], a.Column[FEN] = a.Column[FEN], 0
	a.takeNamed(FEN, a.HasPosition, "")
	a.hasUnknownNames = false
}

// passesThrough reports whether a game from the initial position is long enough to reach fen, which is no start of a game.
func passesThrough(line, fen []byte) bool {
	const usualPlies = 20 // where the FEN does not say
	needed := usualPlies
	if fields := bytes.Fields(fen); len(fields) == 6 && string(fields[5]) != "1" {
		moveNumber, _ := number.Whole(fields[5])
		needed = 2 * (moveNumber - 1)
	}
	return movetext.Count(line) >= needed && !bytes.Contains(fen, []byte("/8/8/PPPPPPPP/")) && !bytes.Contains(fen, []byte("/pppppppp/8/8/"))
}

// IsGameWithoutPosition tells a game from a puzzle that has lost its FEN, among records that have one.
func IsGameWithoutPosition(line []byte, optionalStart bool) bool {
	const leastPlies = 4 // so many of a solution's moves are hardly legal from the start too
	return movetext.OpensGame(line) && (optionalStart || movetext.Count(line) >= leastPlies || movetext.IsNumbered(line) && movetext.Count(line) > 1)
}

// endsIn reports whether a game from the initial position could end in fen, without playing it.
func endsIn(line, fen []byte) bool {
	var last []byte
	plies, captures, isUCI := 0, 0, true
	for move, rest := movetext.Cut(line); len(move) > 0; move, rest = movetext.Cut(rest) {
		last, plies, captures = move, plies+1, captures+bytes.Count(move, []byte{'x'})
		isUCI = isUCI && len(move) >= 4 && ascii.IsDigit(move[1]) && ascii.IsDigit(move[3])
	}
	fields := bytes.Fields(fen)
	switch {
	case len(fields) < 2:
		return false
	case fields[1][0] != "wb"[plies%2] || len(fields) == 6 && !slices.Contains([]string{"1", strconv.Itoa(plies/2 + 1)}, string(fields[5])):
		return false
	}
	board := squaresOf(fields[0])
	men := len(board) - bytes.Count(board, []byte{' '})
	if len(board) != 64 || men != 32-captures && (!isUCI || men < 32-max(plies-2, 0)) {
		return false
	}
	file, rank, ok := movetext.Target(last)
	man := board[(7-rank)*8+file]
	return !ok || man != ' ' && man < 'a' == (plies%2 == 1) && !startsFrom(line, board)
}

// startsFrom reports whether the man that a game's first move takes from home still stands there.
func startsFrom(line, board []byte) bool {
	first, _ := movetext.Cut(line)
	file, _, _ := movetext.Target(first)
	return first[0] == 'a'+byte(file) && board[6*8+file] == 'P' || movetext.Count(line) <= 2 && bytes.HasSuffix(board, []byte("PPPPPPPPRNBQKBNR"))
}

// squaresOf spells the board of a FEN from a8 on, with a space for an empty square.
func squaresOf(board []byte) (squares []byte) {
	for _, c := range board {
		if ascii.IsDigit(c) {
			squares = append(squares, "         "[:c-'0']...)
		} else if c != '/' {
			squares = append(squares, c)
		}
	}
	return squares
}

func (a *assigner) isLine(cell []byte) bool {
	line, hasTags, _ := a.MainLine(cell)
	return hasTags || movetext.IsLine(line)
}

func (a *assigner) opensGame(cell []byte) bool { return opensGame(a, cell) }

func (a *assigner) isGame(cell []byte) bool { return isGame(a, cell) }

func opensGame(s Syntax, cell []byte) bool {
	line, hasTags, _ := s.MainLine(cell)
	return hasTags || movetext.OpensGame(line)
}

// isGame needs more than a square or two to go by.
func isGame(s Syntax, cell []byte) bool {
	line, hasTags, _ := s.MainLine(cell)
	return hasTags || movetext.OpensGame(line) && movetext.IsLine(line) && (movetext.IsNumbered(line) || movetext.Count(line) > 2)
}

// isSettled reports whether the first record leaves nothing for later ones to decide: the position has
// its name and fits, and no other column could turn out to hold the line or the themes.
func (a *assigner) isSettled() bool {
	row := a.rows[0]
	cell := func(r Role) []byte { return cellOf(row, a.Column[r]-1) }
	isRoute := a.reasons[From] != byContent && a.reasons[To] != byContent && IsSquareCell(cell(From)) && IsSquareCell(cell(To))
	isPosition := !a.hasUnknownNames && a.HasPosition(cell(FEN))
	mayBeGame := a.opensGame(cell(Moves)) || isAmong(a.NameOf(Moves), gameNames...) || bytes.HasPrefix(cell(Moves), []byte("1."))
	if !a.named || !isPosition && !isRoute && len(cell(Input)) == 0 || a.Column[Moves] > 0 && (!a.isLine(cell(Moves)) || mayBeGame) {
		return false
	}
	needsLine := isPosition && a.isOpen(Moves) && a.Column[Solution] == 0
	for i, name := range a.meaning {
		if !a.isFree(i) || a.isAnswer(i) {
			continue
		}
		text := cellOf(row, i)
		isUnknown := len(text) == 0 || IsMissing(text)
		if name.Role != None && a.isOpen(name.Role) || needsLine && (isUnknown || len(bytes.Trim(text, "+-.0123456789")) > 0) ||
			isPosition && a.isOpen(Themes) && isUnknown || !isPosition && a.HasPosition(text) || a.hasUnknownNames && a.isOpen(ID) && i < a.Column[From] {
			return false
		}
	}
	return !slices.Contains(a.reasons[:], byContent)
}
