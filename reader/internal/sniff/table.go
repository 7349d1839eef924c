package sniff

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// Delimiters are what may part the cells of a table.
const Delimiters = ",;\t|"

// A tableStart is a line that shows the input to be a table.
type tableStart struct {
	delimiter byte
	isHeader  bool
	isNamed   bool // by words that we know
}

// findTable tries each delimiter on the i-th line, and keeps the one that fits and gives most cells.
func (h *Head) findTable(i int, fits func(cells [][]byte, delimiter byte) bool) (delimiter byte, ok bool) {
	most := 0
	for _, d := range []byte(h.delimiters) {
		if cells := h.Cells(h.lines[i].text, d); len(cells) > most && fits(cells, d) {
			delimiter, most = d, len(cells)
		}
	}
	return delimiter, most > 0
}

// isHeader reports whether cells name a column of positions or of games, or the two ends of a route.
func (h *Head) isHeader(cells [][]byte, _ byte) bool {
	var has [RoleCount]bool
	for _, cell := range cells {
		name := ReadName(cell)
		if name.Parent != "" && bytes.ContainsAny(ascii.Trim(cell), " /") {
			continue
		}
		has[name.Role] = has[name.Role] || !name.IsVague() && (name.Rank == 0 || len(cells) > 1 || isAmong(cell, gameNames...))
		for r, chosen := range h.Columns {
			has[r] = has[r] || chosen != "" && !ascii.IsDigit(chosen[0]) && bytes.EqualFold(ascii.Trim(cell), []byte(chosen))
		}
	}
	return (has[FEN] || has[Input] || has[Moves] || has[From] && has[To]) && !slices.ContainsFunc(cells, h.IsPosition)
}

// isPositionRow tells a row with a FEN from an EPD line, and from a FEN with tabs between its fields.
func (h *Head) isPositionRow(cells [][]byte, delimiter byte) bool {
	at := slices.IndexFunc(cells, h.IsPosition)
	if at < 0 && delimiter != ';' && len(cells) > 1 && !h.LooksLikePosition(cells[0]) {
		return slices.ContainsFunc(cells, h.HasPosition)
	}
	if at > 0 && delimiter == ';' && (bytes.Count(cells[0], []byte{'/'}) == 7 || len(cells[0]) == 0 && ascii.HasPrefix(cells[1], " ")) {
		return false // an operation that holds another FEN, or a comment of PGN
	}
	if at != 0 || len(cells) == 1 {
		return at > 0 || at == 0 && h.Format != ""
	}
	second := ascii.Trim(cells[1])
	if delimiter == ';' {
		isTitled := len(cells) > 2 && !h.StartsOperation(second) && movetext.IsLine(cells[2]) && !h.StartsOperation(ascii.Trim(cells[2]))
		return movetext.IsLine(second) && !h.StartsOperation(second) || len(second) > 0 && ascii.IsDigit(second[0]) || isTitled || h.Format != ""
	}
	isFields := string(second) == "w" || string(second) == "b"
	return delimiter != '\t' || !isFields && (len(second) == 0 || second[0] != '#' && !h.StartsOperation(second) && !bytes.HasPrefix(second, []byte("moves")))
}

// isOtherRow knows a row without a position by a game, or by two squares.
func (h *Head) isOtherRow(cells [][]byte, delimiter byte) bool {
	if h.Format != "" {
		cells = append(cells, nil)
	}
	if len(cells) < 2 || delimiter == ';' && len(cells[0]) == 0 && h.Format == "" || ascii.HasPrefix(cells[0], ";", "%", "{") {
		return false
	}
	return isRouteRow(cells, delimiter) || slices.ContainsFunc(cells, func(cell []byte) bool { return isGame(h.Syntax, ascii.Trim(cell)) })
}

// tableOfGames tries the i-th line as the start of a row in which a quoted cell holds a game on several lines.
func (h *Head) tableOfGames(i int) (*Layout, error) {
	var delimiter byte
	data, most := h.Data[h.lines[i].start:], 0
	for _, d := range []byte(h.delimiters) {
		length := h.RowLength(data, d)
		if length == len(data) && !h.Final {
			return nil, ErrNeedMore
		}
		row := unpack.AsUTF8(bytes.TrimRight(data[:length], "\r\n"))
		cells := h.Cells(row, d)
		if len(cells) > most && slices.ContainsFunc(cells, func(cell []byte) bool { return isGame(h.Syntax, cell) }) {
			delimiter, most, h.lines[i].text = d, len(cells), row
		}
	}
	if most == 0 {
		return nil, nil
	}
	first, hasHeader := h.startOfRows(i, delimiter)
	return h.table(first, tableStart{delimiter, hasHeader, false})
}

func isRouteRow(cells [][]byte, _ byte) bool {
	squares := 0
	for _, cell := range cells {
		if IsSquareCell(ascii.Trim(cell)) {
			squares++
		}
	}
	return squares >= 2 && squares < len(cells)
}

// startOfRows goes back from the first row that was recognised: over damaged
// rows, which must not vanish as titles, and to a header in words that we do not know.
func (h *Head) startOfRows(row int, delimiter byte) (first int, hasHeader bool) {
	width := len(h.Cells(h.lines[row].text, delimiter))
	for ; row > 0; row-- {
		cells := h.Cells(h.lines[row-1].text, delimiter)
		if !slices.ContainsFunc(cells, func(cell []byte) bool {
			return h.LooksLikePosition(cell) || IsPartOfBoard(cell) || movetext.IsLine(cell)
		}) {
			if len(cells) == width && slices.ContainsFunc(cells, IsRatingCell) {
				continue // a row without its position
			}
			filled := len(slices.DeleteFunc(cells, func(cell []byte) bool { return len(ascii.Trim(cell)) == 0 }))
			if filled > 1 && 2*filled >= width {
				return row - 1, true
			}
			break
		}
	}
	return row, false
}

// table lays out a table that starts on the first-th line.
func (h *Head) table(first int, start tableStart) (*Layout, error) {
	layout := &Layout{Format: "csv", Delimiter: start.delimiter, Skip: h.lines[first].start}
	if start.delimiter == '\t' {
		layout.Format = "tsv"
	}
	shown := "a row, and no header is above it"
	if start.isHeader {
		length := h.RowLength(h.Data[layout.Skip:], start.delimiter)
		layout.Header = bytes.Clone(bytes.TrimRight(h.Data[layout.Skip:][:length], "\r\n"))
		layout.Skip, shown = layout.Skip+length, "a header"
	}
	if err := h.findRoles(layout, h.Data[layout.Skip:]); err != nil {
		return nil, err
	}
	if !layout.HasRecords() {
		return nil, ErrNoPositions
	}
	h.explain(layout, fmt.Sprintf("%s, with %q between cells", h.lineShows(first, shown), start.delimiter))
	if titles := h.titles(first); titles > 0 {
		layout.guess("title", number.Counted(titles, "line"), "they stand above the table, and hold no record")
		if !start.isNamed {
			layout.warn("%s before the table's first row taken for a title", number.Counted(titles, "line"))
		}
	}
	return layout, nil
}

// WithRowNames mends the header of R's write.table, which has no name for its first column.
func WithRowNames(t Table, syntax Syntax) [][]byte {
	at := slices.IndexFunc(t.Names, func(name []byte) bool { return ascii.IsWord(name, "fen") })
	shifted := 0
	for _, row := range t.Rows {
		if at >= 0 && len(row) == len(t.Names)+1 && !syntax.IsPosition(row[at]) && syntax.IsPosition(row[at+1]) {
			shifted++
		}
	}
	if !nearlyAll(shifted, len(t.Rows)) {
		return t.Names
	}
	return slices.Insert(t.Names, 0, []byte{})
}
