package decode

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/internal/base/ascii"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader/internal/field"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/jsonscan"
	"github.com/puzzlemill/puzzlemill/reader/internal/format/pgn"
	"github.com/puzzlemill/puzzlemill/reader/internal/notation"
	"github.com/puzzlemill/puzzlemill/reader/internal/schema"
)

// byRoles serves the formats whose columns or keys have roles.
type byRoles struct {
	areGames      bool // the lines are whole games
	optionalStart bool // a record without a position has the initial one
	isSpread      bool // the line goes on in other cells
}

func byRolesOf(roles *schema.Roles) byRoles {
	return byRoles{roles.HasGames(), roles.HasOptionalStart(), roles.LastOfLine > 0}
}

// readValues makes a record of the values that the roles have.
func (b byRoles) readValues(r *Record) {
	line := r.values[schema.Moves]
	if b.isSpread {
		line, r.more = r.Keep(line, r.more), r.more[:0]
	}
	if len(line) == 0 {
		line, r.SetupMove = r.values[schema.Solution], false
	}
	const longestMissing = 4
	fen, lead := r.values[schema.FEN], r.values[schema.Lead]
	hasFEN := len(fen) > longestMissing || len(fen) > 0 && !notation.IsMissing(fen)
	if hasFEN && (len(lead) == 0 || !schema.LeadsTo(r.Letters().InEnglish(lead), fen)) { // which would add the setup move and the counters
		r.readStart(fen)
	} else {
		b.readWithoutFEN(r, line)
	}
	if variant := r.values[schema.Variant]; len(variant) > 0 {
		r.SetVariant(variant, false)
	}
	switch {
	case r.Kind < notation.Position || len(line) == 0:
	case notation.StartsWithUCI(line):
		r.SetLine(line)
	case pgn.StartsWithTag(line):
		if hasFEN := r.TakeGame(line); hasFEN { // it is a puzzle or a game as it would be in a PGN file
			return
		}
	default:
		r.ReadLine(line)
	}
	r.AmongGames = b.areGames
}

// readStart reads the position, with what other columns add to it.
func (r *Record) readStart(fen []byte) {
	if input := r.values[schema.Input]; len(input) == 0 {
		r.ReadPosition(fen)
	} else {
		r.readBesideInput(fen, input)
	}
	if !r.HasSixFields && len(r.FEN) > 0 && bytes.IndexByte(r.FEN, ' ') < 0 {
		r.completeFEN()
	}
}

func (b byRoles) readWithoutFEN(r *Record, line []byte) {
	input, from, to, lead := r.values[schema.Input], r.values[schema.From], r.values[schema.To], r.values[schema.Lead]
	switch {
	case len(input) > 0:
		r.ReadText(input, &r.reading.Defaults)
	case len(from)+len(to) > 0 && !b.areGames && len(lead) == 0:
		r.readEnds(from, to)
	case pgn.StartsWithTag(lead):
		game := r.GameIn(lead)
		r.Kind, r.FEN, r.Moves, r.Err = notation.Position, game.FEN, game.Solution, game.Err
		r.Chess960, r.Found = r.Chess960 || game.Chess960, append(r.Found, game.Tags.Fields...)
	case len(lead) > 0:
		r.Kind, r.FEN = notation.Position, notation.StartFEN
		r.Moves, _ = notation.MainLine(lead)
	case len(line) == 0 && len(r.values[schema.Ending]) > 0:
		r.ReadPosition(r.values[schema.Ending])
	case b.isFromInitialPosition(r, line):
		r.Kind, r.FEN = notation.Position, notation.StartFEN
	default:
		r.Err = code.BadRecord.Errorf("the record has no position or knight pair")
	}
}

// isFromInitialPosition takes the line of a record that gives no position. Among games, it may be empty if its field is there.
func (b byRoles) isFromInitialPosition(r *Record, line []byte) bool {
	if b.areGames && (len(line) > 0 || r.values[schema.Moves] != nil) {
		return true
	}
	return pgn.StartsWithTag(line) || !r.SetupMove && schema.IsGameWithoutPosition(line, b.optionalStart)
}

// readEnds reads a knight pair from two cells, with the options that have columns of their own.
func (r *Record) readEnds(from, to []byte) {
	text := r.Keep(from, []byte{' '}, to)
	for _, option := range notation.RouteOptions {
		if found, _ := r.Field(option); isFilled(found.Value) {
			text = r.Keep(text, []byte(" "+option+"="), found.Value)
		}
	}
	if !r.ReadRoute(text, &r.reading.Defaults) || r.Kind != notation.Knight {
		r.Kind, r.Err = notation.Knight, code.BadSquare.Errorf("%s and %s are not two squares", code.Quote(from), code.Quote(to))
	}
}

func isFilled(value []byte) bool {
	return len(ascii.Trim(value)) > 0 && !bytes.Equal(value, field.Null)
}

// setValue gives a role the value of a field that may be JSON.
func (r *Record) setValue(role schema.Role, f *field.Field) {
	switch {
	case role == schema.None:
	case role == schema.MoreMoves:
		r.addMove(f.Given())
	case !f.JSON:
		r.values[role] = ascii.Trim(f.Value)
	case role == schema.Themes && f.IsArray(), notation.ListsObjects(f.Value):
		r.values[role] = f.Value
	case f.IsArray() && bytes.IndexByte(f.Value, '\\') >= 0:
		r.values[role] = jsonscan.Unescape(&r.Scratch, f.Value)
	case !bytes.Equal(f.Value, field.Null):
		r.values[role] = f.Value
	}
}

// addMove takes a cell in which the line may go on. Where it has ended, a row may have something else there.
func (r *Record) addMove(cell []byte) {
	if schema.MayBeMove(cell) {
		r.more = append(append(r.more, ' '), cell...)
	}
}
