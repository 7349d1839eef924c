package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/bytescan"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/limit"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
	"github.com/puzzlemill/puzzlemill/reader/internal/unpack"
)

// syntax lends the parsers to sniff.
type syntax struct{ *settings }

func (syntax) IsPosition(cell []byte) bool        { return isFENCell(cell, false) }
func (syntax) HasPosition(cell []byte) bool       { return isFENCell(cell, true) }
func (syntax) LooksLikePosition(text []byte) bool { return looksLikePosition(text) }
func (syntax) IsPlainPair(text []byte) bool       { return isPlainPair(text) }
func (syntax) IsSkipped(line []byte) bool         { return isSkipped(line) && !isListItem(line) }
func (syntax) StartsOperation(text []byte) bool   { return startsOperation(text) }

func (s syntax) IsRecord(line []byte) bool {
	if width, _ := scanRank(line, nil); width > 1 {
		return true
	}
	if isDiagramLine(line) {
		return false // a lone letter or a rule may be anything
	}
	rec := Record{format: new(textFormat)}
	s.decodeText(&rec, line)
	if len(rec.FEN) > 0 && rec.Kind != Knight {
		board, _, _ := bytes.Cut(rec.FEN, []byte{' '})
		return bytes.Count(board, []byte{'/'}) >= 7 && !bytes.ContainsAny(board, sniff.Delimiters+":.")
	}
	return rec.Kind == Knight || rec.Kind == Position && rec.Err == nil
}

func (s syntax) IsPuzzle(line []byte) bool {
	rec := Record{format: new(textFormat)}
	s.decodeText(&rec, line)
	return rec.Kind == Puzzle
}

func (syntax) MainLine(cell []byte) (line []byte, hasTags, hasFEN bool) {
	if !startsWithTag(cell) {
		return movetext.Unwrap(cell), false, false
	}
	game := new(Record).innerGame(cell)
	return game.Solution, true, len(game.values[sniff.FEN]) > 0
}

func (syntax) Cells(row []byte, delimiter byte) [][]byte {
	rec := Record{Text: unpack.AsUTF8(bytes.TrimSuffix(row, []byte{'\r'})), quoted: true}
	(&tableFormat{delimiter: delimiter}).splitCells(&rec, limit.Columns)
	return rec.cells
}

func (syntax) RowLength(data []byte, delimiter byte) int {
	length, _ := scanRow(data, delimiter)
	return length
}

func (s syntax) Sample(layout *sniff.Layout, data []byte, whole bool, count int) sniff.Table {
	f := s.formatOf(&sniff.Layout{Format: layout.Format, Delimiter: layout.Delimiter, Header: layout.Header, JSON: layout.JSON})
	c := cursor{Batch: &Batch{data: data}, final: whole, places: new(bytescan.Places)}
	f.split(&c)
	var records [][]byte
	for _, span := range c.spans[:min(count, len(c.spans))] {
		var text []byte
		if span.problem == 0 {
			text = unpack.AsUTF8(data[span.start:span.end])
		}
		records = append(records, text)
	}
	if j, isJSON := f.(*jsonFormat); isJSON {
		return j.sample(records)
	}
	return s.sampleTable(layout, records)
}

func (s syntax) sampleTable(layout *sniff.Layout, records [][]byte) sniff.Table {
	t := sniff.Table{Named: layout.Header != nil}
	for _, name := range s.Cells(layout.Header, layout.Delimiter) {
		t.Names = append(t.Names, unguarded(ascii.Trim(name)))
	}
	for _, text := range records {
		row := s.Cells(text, layout.Delimiter)
		t.Rows = append(t.Rows, row)
		for len(t.Names) < len(row) && !t.Named {
			t.Names = append(t.Names, jsonscan.NumberedName(len(t.Names)))
		}
	}
	t.Names = sniff.WithRowNames(t, s)
	return t
}

// A keyedSample makes a table of records that each have their own keys.
type keyedSample struct {
	sniff.Table
	columns map[string]int
}

func (k *keyedSample) add(fields []Field) {
	if k.columns == nil {
		k.columns = map[string]int{}
	}
	var row [][]byte
	for _, field := range fields {
		i, known := k.columns[string(field.Name)]
		if !known && len(k.Names) == limit.Columns {
			continue
		} else if !known {
			i, k.columns[string(field.Name)], k.Names = len(k.Names), len(k.Names), append(k.Names, bytes.Clone(field.Name))
		}
		row = append(row, make([][]byte, max(i+1-len(row), 0))...)
		row[i] = field.Given()
	}
	k.Rows = append(k.Rows, row)
}
