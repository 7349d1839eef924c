package reader

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// missingValues are how data frames spell an empty cell.
var missingValues = []string{"nan", "NaN", "NA", "N/A", "None", "null", "NULL"}

// decodeRoles makes a record of the values of a table's row or a JSON object.
func (s *settings) decodeRoles(rec *Record) {
	if fen := rec.values[sniff.FEN]; len(fen) > 0 {
		if input := rec.values[sniff.Input]; len(input) == 0 || !s.decodeOwnDiagram(rec, input) {
			decodePosition(rec, fen)
		}
		if !rec.sixFields && len(rec.FEN) > 0 && bytes.IndexByte(rec.FEN, ' ') < 0 {
			rec.completeFEN()
		}
	} else if input := rec.values[sniff.Input]; len(input) > 0 {
		s.decodeText(rec, input)
	} else if from, to := rec.values[sniff.From], rec.values[sniff.To]; len(from) > 0 || len(to) > 0 {
		s.decodeEnds(rec, from, to)
	} else {
		rec.Err = code.BadRecord.Errorf("the record has no position or knight pair")
	}
	if variant := rec.values[sniff.Variant]; len(variant) > 0 {
		rec.setVariant(variant, false)
	}
	if rec.Kind != Position {
		return
	}
	line := rec.values[sniff.Moves]
	if len(line) == 0 {
		line, rec.SetupMove = rec.values[sniff.Solution], false
	}
	if first, _ := movetext.Cut(line); len(first) > 0 && (len(line) > 4 || !slices.Contains(missingValues, string(line))) {
		rec.Kind, rec.Solution = Puzzle, line
	}
}

// decodeEnds reads a knight pair from two cells, with the options that have columns of their own.
func (s *settings) decodeEnds(rec *Record, from, to []byte) {
	text := rec.keep(from, []byte{' '}, to)
	for _, option := range routeOptions {
		if field, _ := rec.Field(option); len(ascii.Trim(field.Value)) > 0 && !bytes.Equal(field.Value, jsonscan.Null) {
			text = rec.keep(text, []byte(" "+option+"="), field.Value)
		}
	}
	if !s.decodeRoute(rec, text) || rec.Kind != Knight {
		rec.Kind, rec.Err = Knight, code.BadSquare.Errorf("%s and %s are not two squares", code.Quote(from), code.Quote(to))
	}
}

// decodeOwnDiagram prefers a diagram in our own input column to the FEN made of it, which hides that a king is alone by design.
func (s *settings) decodeOwnDiagram(rec *Record, input []byte) bool {
	if looksLikePosition(input) {
		return false
	}
	s.decodeText(rec, input)
	if rec.Diagram == nil {
		rec.Err, rec.Route = nil, nil
	}
	return rec.Diagram != nil
}

// assignRoles finds what the columns of a table, or the keys of JSON, mean.
func (s *settings) assignRoles(names [][]byte, named bool, rows [][][]byte) (column sniff.Columns, warnings []string, err error) {
	return sniff.Assign(sniff.Table{Names: names, Named: named, Rows: rows, Chosen: s.columns, Answers: s.Answers, IsPosition: isFENCell})
}
