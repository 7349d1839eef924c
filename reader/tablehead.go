package reader

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

const delimiters = ",;\t|"

func cellsOf(row []byte, delimiter byte) [][]byte {
	rec := Record{unsplit: unpack.AsUTF8(bytes.TrimSuffix(row, []byte{'\r'})), quoted: true}
	(&tableFormat{delimiter: delimiter}).splitCells(&rec, limit.Columns)
	return rec.cells
}

// A tableStart is a line that shows the input to be a table.
type tableStart struct {
	delimiter byte
	isHeader  bool
	isNamed   bool // by words that we know
}

// findTable tries each delimiter on the i-th line, and keeps the one that fits and gives most cells.
func (h *head) findTable(i int, fits func(cells [][]byte, delimiter byte) bool) (delimiter byte, ok bool) {
	most := 0
	for _, d := range []byte(h.delimiters) {
		if cells := cellsOf(h.lines[i].text, d); len(cells) > most && fits(cells, d) {
			delimiter, most = d, len(cells)
		}
	}
	return delimiter, most > 0
}

// isHeader reports whether cells name a column of positions, or the two ends of a route.
func (h *head) isHeader(cells [][]byte, _ byte) bool {
	var has [sniff.RoleCount]bool
	for _, cell := range cells {
		r, rank := sniff.RoleNamed(cell)
		has[r] = has[r] || rank == 0 || len(cells) > 1
		for r, chosen := range h.columns {
			has[r] = has[r] || chosen != "" && !ascii.IsDigit(chosen[0]) && bytes.EqualFold(ascii.Trim(cell), []byte(chosen))
		}
	}
	return !slices.ContainsFunc(cells, isFENCell) && (has[sniff.FEN] || has[sniff.Input] || has[sniff.From] && has[sniff.To])
}

// isPositionRow tells a row with a FEN from an EPD line, and from a FEN with tabs between its fields.
func (h *head) isPositionRow(cells [][]byte, delimiter byte) bool {
	at := slices.IndexFunc(cells, isFENCell)
	if at > 0 && delimiter == ';' && bytes.Count(cells[0], []byte{'/'}) == 7 {
		return false // an operation that holds another FEN
	}
	if at != 0 || len(cells) == 1 {
		return at > 0 || at == 0 && h.Format != ""
	}
	second := ascii.Trim(cells[1])
	if delimiter == ';' {
		return movetext.IsLine(second) && !startsOperation(second) || len(second) > 0 && ascii.IsDigit(second[0]) || h.Format != ""
	}
	isFields := string(second) == "w" || string(second) == "b"
	return delimiter != '\t' || !isFields && (len(second) == 0 || second[0] != '#' && !startsOperation(second) && !bytes.HasPrefix(second, []byte("moves")))
}

func isRouteRow(cells [][]byte, _ byte) bool {
	squares := 0
	for _, cell := range cells {
		if sniff.IsSquareCell(ascii.Trim(cell)) {
			squares++
		}
	}
	return squares >= 2 && squares < len(cells)
}

// startOfRows goes back from the first row that was recognised: over damaged
// rows, which must not vanish as titles, and to a header in words that we do not know.
func (h *head) startOfRows(row int, delimiter byte) (first int, hasHeader bool) {
	width := len(cellsOf(h.lines[row].text, delimiter))
	for ; row > 0; row-- {
		cells := cellsOf(h.lines[row-1].text, delimiter)
		if !slices.ContainsFunc(cells, func(cell []byte) bool { return looksLikePosition(cell) || movetext.IsLine(cell) }) {
			if len(cells) == width && slices.ContainsFunc(cells, sniff.IsRatingCell) {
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

var errNoPositions = errors.New("no column holds positions or knight pairs: name one with --fen-column, or with --from-column and --to-column")

// table sets up a table that starts on the first-th line. It returns nil if it needs more of the input.
func (h *head) table(first int, start tableStart) (*recognised, error) {
	t := &tableFormat{settings: h.settings, delimiter: start.delimiter}
	skip := h.lines[first].start
	if start.isHeader {
		length, _ := scanRow(h.data[skip:], t.delimiter)
		t.header = bytes.Clone(bytes.TrimRight(h.data[skip:skip+length], "\r\n"))
		for _, name := range cellsOf(t.header, t.delimiter) {
			t.names = append(t.names, ascii.Trim(name))
		}
		skip += length
	}
	var rows [][][]byte
	for _, text := range h.sample(t, skip) {
		rows = append(rows, cellsOf(text, t.delimiter))
		for len(t.names) < len(rows[len(rows)-1]) && !start.isHeader {
			t.names = append(t.names, jsonscan.NumberedName(len(t.names)))
		}
	}
	if len(rows) == 0 && !h.final {
		return nil, nil
	}
	t.names = withRowNames(t.names, rows)
	column, notes, err := h.assignRoles(t.names, start.isHeader, rows)
	if err != nil {
		return nil, err
	}
	t.setColumns(column)
	if t.column[sniff.FEN]+t.column[sniff.Input] == 0 && (t.column[sniff.From] == 0 || t.column[sniff.To] == 0) {
		return nil, errNoPositions
	}
	if titles := slices.DeleteFunc(slices.Clone(h.lines[:first]), func(l headLine) bool { return isSkipped(l.text) }); len(titles) > 0 && !start.isNamed {
		notes = append(notes, fmt.Sprintf("%s before the table's first row taken for a title", number.Counted(int64(len(titles)), "line")))
	}
	name := "csv"
	if t.delimiter == '\t' {
		name = "tsv"
	}
	return &recognised{format: t, outline: outlineOf(name, t.column, notes), skip: skip}, nil
}

// withRowNames mends the header of R's write.table, which has no name for its first column.
func withRowNames(names [][]byte, rows [][][]byte) [][]byte {
	at := slices.IndexFunc(names, func(name []byte) bool { return ascii.IsWord(name, "fen") })
	for _, row := range rows {
		if at < 0 || len(row) != len(names)+1 || isFENCell(row[at]) || !isFENCell(row[at+1]) {
			return names
		}
	}
	if len(rows) == 0 {
		return names
	}
	return slices.Insert(names, 0, nil)
}

func outlineOf(format string, column sniff.Columns, warnings []string) Outline {
	return Outline{Warnings: warnings, Format: format, Puzzles: column[sniff.FEN] > 0, HasRating: column[sniff.Rating] > 0, HasThemes: column[sniff.Themes] > 0}
}
