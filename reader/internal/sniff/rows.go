package sniff

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// Whether the cells of one line are those of a table.

// isHeader reports whether cells name a column of positions or of games, or the two ends of a route.
func (h *head) isHeader(cells [][]byte, _ byte) bool {
	var has [schema.RoleCount]bool
	for _, cell := range cells {
		name := schema.ReadName(cell)
		if name.Parent != "" && bytes.ContainsAny(ascii.Trim(cell), " /") {
			continue
		}
		if isSure := name.Rank == 0 || len(cells) > 1 || schema.IsGameName(cell); isSure && !name.IsVague() {
			has[name.Role] = true
		}
		for role, chosen := range h.Columns {
			if schema.ChoosesByName(chosen) && bytes.EqualFold(ascii.Trim(cell), []byte(chosen)) {
				has[role] = true
			}
		}
	}
	return namesRecords(has) && !slices.ContainsFunc(cells, notation.IsPosition)
}

// namesRecords reports whether columns of those roles make a record.
func namesRecords(has [schema.RoleCount]bool) bool {
	hasRoute := has[schema.From] && has[schema.To]
	return has[schema.FEN] || has[schema.Input] || has[schema.Moves] || hasRoute
}

// isPositionRow tells a row with a FEN from an EPD line, and from a FEN with tabs between its fields.
func (h *head) isPositionRow(cells [][]byte, delimiter byte) bool {
	switch at := slices.IndexFunc(cells, notation.IsPosition); {
	case at < 0:
		mayHoldEPD := delimiter != ';' && len(cells) > 1 && !notation.LooksLikePosition(cells[0])
		return mayHoldEPD && slices.ContainsFunc(cells, notation.HasPosition)
	case at > 0:
		isOperand := bytes.Count(cells[0], []byte{'/'}) == 7
		isInComment := len(cells[0]) == 0 && ascii.HasPrefix(cells[1], " ") // of PGN
		return delimiter != ';' || !isOperand && !isInComment
	case len(cells) == 1:
		return h.chosen != ""
	case delimiter == ';':
		return h.chosen != "" || areCellsAfterFEN(cells[1:])
	}
	return delimiter != '\t' || !goesOnWithFEN(ascii.Trim(cells[1]))
}

// areCellsAfterFEN tells them from operations, which semicolons part too: they start with a number, moves, or a title and moves.
func areCellsAfterFEN(cells [][]byte) bool {
	isLine := func(cell []byte) bool { return movetext.IsLine(cell) && !notation.StartsOperation(ascii.Trim(cell)) }
	first := ascii.Trim(cells[0])
	isTitled := len(cells) > 1 && !notation.StartsOperation(first) && isLine(cells[1])
	return isLine(first) || len(first) > 0 && ascii.IsDigit(first[0]) || isTitled
}

// goesOnWithFEN reports whether what follows a position and a tab is more of the same record.
func goesOnWithFEN(text []byte) bool {
	isTurn := string(text) == "w" || string(text) == "b"
	return isTurn || ascii.HasPrefix(text, "#", "moves") || notation.StartsOperation(text)
}

// isGameRow tells the i-th line from a game in PGN or text: one of its cells is a game, and a header stands above it.
func (h *head) isGameRow(i int, cells [][]byte, delimiter byte) bool {
	if i == 0 || bytes.ContainsAny(h.line(i-1), "[{%") || len(format.CellsOf(h.lines[i-1].text, delimiter)) != len(cells) {
		return false
	}
	isUnderRemark := isPGNComment(h.line(i-1)) || format.IsSkipped(h.line(i-1))
	return !isUnderRemark && h.isOtherRow(cells, delimiter) && !isRouteRow(cells)
}

// isOtherRow knows a row without a position by a game, or by two squares.
func (h *head) isOtherRow(cells [][]byte, delimiter byte) bool {
	if h.chosen != "" {
		cells = append(cells, nil)
	}
	if len(cells) < 2 {
		return false
	}
	mayBeComment := delimiter == ';' && len(cells[0]) == 0 && h.chosen == "" // of PGN
	if mayBeComment || ascii.HasPrefix(cells[0], ";", "%", "{") {
		return false
	}
	return isRouteRow(cells) || slices.ContainsFunc(cells, func(cell []byte) bool { return notation.IsGame(ascii.Trim(cell)) })
}

func isRouteRow(cells [][]byte) bool {
	squares := 0
	for _, cell := range cells {
		if notation.IsSquare(ascii.Trim(cell)) {
			squares++
		}
	}
	return squares >= 2 && squares < len(cells)
}
