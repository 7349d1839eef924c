package sniff

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader/internal/decode"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// A tableStart is a line that shows the input to be a table.
type tableStart struct {
	delimiter byte
	isHeader  bool
	isNamed   bool // by words that we know
}

func delimitersOf(chosen string) string {
	if chosen == "tsv" {
		return "\t"
	}
	return notation.Delimiters
}

// declaredDelimiter reads the line that Excel may put first, and returns "" for any other.
func declaredDelimiter(line []byte) string {
	if rest, ok := bytes.CutPrefix(bytes.Trim(line, "\"\r"), []byte("sep=")); ok && len(rest) > 0 {
		return string(rest[:1])
	}
	return ""
}

func (h *head) tableWithHeader(i int) (*Layout, error) {
	line := h.line(i)
	delimiter, isHeader := h.findTable(i, h.isHeader)
	isComment := ascii.HasPrefix(line, "; ") || line[0] == '#' && (len(line) == 1 || line[1] != delimiter)
	if !isHeader || isComment {
		return nil, nil
	}
	layout, err := h.table(i, tableStart{delimiter: delimiter, isHeader: true, isNamed: true})
	if errors.Is(err, ErrNoPositions) {
		return nil, errIdleLine // a title that happens to hold such a word
	}
	return layout, err
}

func (h *head) tableOfPositions(i int) (*Layout, error) {
	if line := h.line(i); bytes.HasSuffix(line, []byte(`""]`)) && bytes.Count(line, []byte{'"'})%2 == 1 {
		if layout, err := h.tableOfGames(i); layout != nil || err != nil {
			return layout, err
		}
	}
	return h.tableWithRow(i, func(cells [][]byte, delimiter byte) bool {
		return h.isPositionRow(cells, delimiter) || h.isGameRow(i, cells, delimiter)
	})
}

func (h *head) tableOfOthers(i int) (*Layout, error) { return h.tableWithRow(i, h.isOtherRow) }

func (h *head) tableWithRow(i int, fits func(cells [][]byte, delimiter byte) bool) (*Layout, error) {
	delimiter, isRow := h.findTable(i, fits)
	if !isRow {
		return nil, nil
	}
	return h.tableAround(i, delimiter)
}

func (h *head) tableAround(row int, delimiter byte) (*Layout, error) {
	first, hasHeader := h.startOfRows(row, delimiter)
	return h.table(first, tableStart{delimiter: delimiter, isHeader: hasHeader})
}

// anyTable takes the first line of several cells for a header, if a flag or the input's name says that it is a table.
func (h *head) anyTable(_ []byte, hasEnding bool) (*Layout, error) {
	isTable := hasEnding || h.chosen != "" || h.Columns != [schema.RoleCount]string{}
	for i := 0; i < len(h.lines) && isTable; i++ {
		delimiter, hasCells := h.findTable(i, func(cells [][]byte, _ byte) bool { return len(cells) > 1 })
		if hasCells && h.lines[i].text[0] != '#' {
			layout, err := h.table(i, tableStart{delimiter: delimiter, isHeader: true})
			if err == nil {
				layout.Doubtful = slices.ContainsFunc(h.Columns[:], schema.ChoosesByNumber) // any table has a column of that number
			}
			return layout, err
		}
	}
	return nil, nil
}

// findTable tries each delimiter on the i-th line, and keeps the one that fits and gives most cells.
func (h *head) findTable(i int, fits func(cells [][]byte, delimiter byte) bool) (delimiter byte, ok bool) {
	most := 0
	for _, d := range []byte(h.delimiters) {
		if cells := format.CellsOf(h.lines[i].text, d); len(cells) > most && fits(cells, d) {
			delimiter, most = d, len(cells)
		}
	}
	return delimiter, most > 0
}

// tableOfGames tries the i-th line as the start of a row in which a quoted cell holds a game on several lines.
func (h *head) tableOfGames(i int) (*Layout, error) {
	var delimiter byte
	data, most := h.data[h.lines[i].start:], 0
	for _, d := range []byte(h.delimiters) {
		length := format.RowLength(data, d)
		if length == len(data) && !h.isFinal {
			return nil, errNeedMore
		}
		row := unpack.AsUTF8(bytes.TrimRight(data[:length], "\r\n"))
		cells := format.CellsOf(row, d)
		if len(cells) > most && slices.ContainsFunc(cells, notation.IsGame) {
			delimiter, most, h.lines[i].text = d, len(cells), row
		}
	}
	if most == 0 {
		return nil, nil
	}
	return h.tableAround(i, delimiter)
}

// startOfRows goes back from the first row that was recognised: over damaged
// rows, which must not vanish as titles, and to a header in words that we do not know.
func (h *head) startOfRows(row int, delimiter byte) (first int, hasHeader bool) {
	width := len(format.CellsOf(h.lines[row].text, delimiter))
	for ; row > 0; row-- {
		cells := format.CellsOf(h.lines[row-1].text, delimiter)
		if !slices.ContainsFunc(cells, func(cell []byte) bool {
			return notation.LooksLikePosition(cell) || notation.IsPartOfBoard(cell) || movetext.IsLine(cell)
		}) {
			if len(cells) == width && slices.ContainsFunc(cells, schema.IsRating) {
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
func (h *head) table(first int, start tableStart) (*Layout, error) {
	shown := "a row, and no header is above it"
	if start.isHeader {
		shown = "a header"
	}
	layout := h.layout(fmt.Sprintf("%s, with %q between cells", h.lineShows(first, shown), start.delimiter))
	layout.Delimiter, layout.skip = start.delimiter, h.lines[first].start
	if start.delimiter == '\t' {
		layout.Format = "tsv"
	}
	if start.isHeader {
		length := format.RowLength(h.data[layout.skip:], start.delimiter)
		layout.Header = bytes.Clone(bytes.TrimRight(h.data[layout.skip:][:length], "\r\n"))
		layout.skip += length
	}
	err := h.assignRoles(layout, func(most int) (schema.Table, int) {
		rows := h.firstRows(layout, most)
		return layout.tableOf(rows), len(rows)
	})
	if err != nil {
		return nil, err
	}
	if !layout.HasRecords() {
		return nil, ErrNoPositions
	}
	titles := h.titles(first)
	opening, _, _ := bytes.Cut(afterRemarks(h.data), []byte{'\n'})
	if _, isCount := countOn(opening); isCount {
		titles--
	}
	if titles > 0 {
		layout.Guess("title", number.Counted(titles, "line"), "they stand above the table, and hold no record")
		if !start.isNamed {
			layout.Warn("%s before the table's first row taken for a title", number.Counted(titles, "line"))
		}
	}
	return layout, nil
}

// firstRows splits all of the head only if its start has fewer than most.
func (h *head) firstRows(layout *Layout, most int) [][]byte {
	const longRow = 512
	data := h.data[layout.skip:]
	if size := most * longRow; size < len(data) {
		if rows := format.First(layout.newTable(), data[:size], false, most); len(rows) == most {
			return rows
		}
	}
	return format.First(layout.newTable(), data, h.isWhole, most)
}

func (l *Layout) newTable() *format.Table {
	return &format.Table{Delimiter: l.Delimiter, Header: l.Header}
}

// tableOf cuts the first rows into cells.
func (l *Layout) tableOf(rows [][]byte) schema.Table {
	t := schema.Table{Named: l.Header != nil}
	for _, name := range format.CellsOf(l.Header, l.Delimiter) {
		t.Names = append(t.Names, format.Unguarded(ascii.Trim(name)))
	}
	for _, row := range rows {
		cells := format.CellsOf(row, l.Delimiter)
		t.Rows = append(t.Rows, cells)
		for len(t.Names) < len(cells) && !t.Named {
			t.Names = append(t.Names, field.NumberedName(len(t.Names)))
		}
	}
	if lacksFirstName(t) {
		t.Names = slices.Insert(t.Names, 0, []byte{})
	}
	return t
}

// lacksFirstName knows the header of R's write.table, which has none for its first column.
func lacksFirstName(t schema.Table) bool {
	at := slices.IndexFunc(t.Names, func(name []byte) bool { return ascii.IsWord(name, "fen") })
	shifted := 0
	for _, row := range t.Rows {
		if isOneLonger := at >= 0 && len(row) == len(t.Names)+1; isOneLonger && !notation.IsPosition(row[at]) && notation.IsPosition(row[at+1]) {
			shifted++
		}
	}
	return schema.NearlyAll(shifted, len(t.Rows))
}

func openTable(s *decode.Settings, layout *Layout) (format.Splitter, *decode.Reading) {
	table := layout.newTable()
	return table, decode.Table(s, table, &layout.Roles)
}
