package reader

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/sniff"
)

// byRoles serves the formats whose columns or keys have roles.
type byRoles struct {
	*settings
	games         bool // the lines are whole games
	optionalStart bool // a record without a position has the initial one
}

func (s *settings) byRoles(roles *sniff.Roles) byRoles {
	return byRoles{s, roles.HasGames(), roles.HasOptionalStart()}
}

// decodeRoles makes a record of the values of a table's row or a JSON object.
func (b *byRoles) decodeRoles(rec *Record) {
	line := rec.values[sniff.Moves]
	if len(line) == 0 {
		line, rec.SetupMove = rec.values[sniff.Solution], false
	}
	if fen := rec.values[sniff.FEN]; len(fen) > 0 && (len(fen) > 4 || !sniff.IsMissing(fen)) {
		if input := rec.values[sniff.Input]; len(input) == 0 || !b.decodeOwnDiagram(rec, input) {
			decodePosition(rec, fen)
		}
		if input := rec.values[sniff.Input]; len(input) > 0 {
			rec.takeFieldsOfInput(input)
		}
		if !rec.sixFields && len(rec.FEN) > 0 && bytes.IndexByte(rec.FEN, ' ') < 0 {
			rec.completeFEN()
		}
	} else {
		b.decodeWithoutFEN(rec, line)
	}
	if variant := rec.values[sniff.Variant]; len(variant) > 0 {
		rec.setVariant(variant, false)
	}
	switch {
	case rec.Kind < Position || len(line) == 0:
	case len(line) >= 4 && line[0]-'a' < 8 && line[1]-'1' < 8 && line[2]-'a' < 8:
		rec.setLine(line)
	case startsWithTag(line):
		if hasFEN := rec.takeGame(line); hasFEN { // it is a puzzle or a game as it would be in a PGN file
			return
		}
	default:
		rec.decodeLine(line)
	}
	rec.AmongGames = b.games
}

func (b *byRoles) decodeWithoutFEN(rec *Record, line []byte) {
	input, from, to, lead := rec.values[sniff.Input], rec.values[sniff.From], rec.values[sniff.To], rec.values[sniff.Lead]
	switch {
	case len(input) > 0:
		b.decodeText(rec, input)
	case len(from) > 0 || len(to) > 0:
		b.decodeEnds(rec, from, to)
	case startsWithTag(lead):
		game := rec.innerGame(lead)
		rec.Kind, rec.FEN, rec.Moves, rec.Err = Position, game.FEN, game.Solution, game.Err
	case len(lead) > 0:
		rec.Kind, rec.FEN, rec.Moves = Position, startFEN, lead
	case len(line) == 0 && len(rec.values[sniff.Ending]) > 0:
		decodePosition(rec, rec.values[sniff.Ending])
	case b.games && (len(line) > 0 || rec.values[sniff.Moves] != nil) || startsWithTag(line) || !rec.SetupMove && sniff.IsGameWithoutPosition(line, b.optionalStart):
		rec.Kind, rec.FEN = Position, startFEN
	default:
		rec.Err = code.BadRecord.Errorf("the record has no position or knight pair")
	}
}

// decodeLine takes a cell that may hold no moves at all.
func (rec *Record) decodeLine(line []byte) {
	line = movetext.Unwrap(line)
	first, _ := movetext.Cut(line)
	switch {
	case len(first) > 0 && !sniff.IsMissing(line):
		rec.setWrittenLine(line)
	case ascii.HasPrefix(ascii.TrimLeft(bytes.TrimPrefix(line, []byte{'['})), `{"`, `{'`, "{\n"):
		rec.Err = code.BadRecord.Errorf("the line %s holds objects, not moves: name another with --moves-column", code.Quote(line))
	}
}

func (rec *Record) setLine(line []byte) { rec.Kind, rec.Solution = Puzzle, line }

// setWrittenLine is setLine for one that a person may have written.
func (rec *Record) setWrittenLine(line []byte) {
	rec.setLine(line)
	rec.warnOfBrackets()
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
	if looksLikePosition(input) || startsWithTag(input) {
		return false
	}
	s.decodeText(rec, input)
	if rec.Diagram == nil {
		rec.Err, rec.Route, rec.Solution = nil, nil, nil
	}
	return rec.Diagram != nil
}

// takeFieldsOfInput keeps the tags or operations in our own input column, where the FEN beside it is that record's own position.
func (rec *Record) takeFieldsOfInput(input []byte) {
	board, _, _ := bytes.Cut(rec.FEN, []byte{' '})
	switch {
	case startsWithTag(input):
		if game := rec.innerGame(input); len(board) > 0 && bytes.HasPrefix(game.FEN, board) && len(rec.values[sniff.Moves]) == 0 {
			for _, tag := range game.fields {
				rec.addField(tag, roleOfTag(tag.Name))
			}
		}
	case len(board) > 0 && bytes.HasPrefix(input, board) && !isPlainFEN(input) && isFENCell(input, true):
		fen, sixFields := rec.FEN, rec.sixFields
		decodePosition(rec, input)
		rec.FEN, rec.sixFields = fen, sixFields
	}
}

// setRole gives a role the value of a field of JSON or Parquet.
func (rec *Record) setRole(r sniff.Role, field *Field) {
	switch {
	case r == sniff.None:
	case !field.JSON:
		rec.values[r] = ascii.Trim(field.Value)
	case field.Value[0] == '[' && r != sniff.Themes && bytes.IndexByte(field.Value, '\\') >= 0:
		rec.values[r] = jsonscan.Unescape(&rec.scratch, field.Value)
	case !bytes.Equal(field.Value, jsonscan.Null):
		rec.values[r] = field.Value
	}
}
