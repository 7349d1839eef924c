package subject

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Whether a line is a game or a puzzle's solution is settled here, and all else asks.

// leastPliesOfGame is more than the line of any puzzle has, unless that states its length.
const leastPliesOfGame = 40

// IsGame reports whether the line is a game. A game is told apart by its moves, and claims only
// what it states. A puzzle is told apart by its position, and claims that its line solves it.
func (s *Subject) IsGame() bool { return s.hasLine() && (s.hasShapeOfGame() || s.WasPlayed()) }

func (s *Subject) hasLine() bool { return s.Kind == Puzzle && len(s.Line()) > 0 }

// hasShapeOfGame is the part of IsGame that needs only the position and the moves, and so is the same in any format.
func (s *Subject) hasShapeOfGame() bool {
	return s.hasLine() && (s.IsInitial() || len(s.Line()) >= leastPliesOfGame)
}

// IsInitial reports whether all pawns of a playable subject are at home and no man is out, as also in Chess960 and at odds.
func (s *Subject) IsInitial() bool {
	const whitePawns, blackPawns, middle = rules.Rank1 << 8, rules.Rank8 >> 8, rules.Bitboard(0x0000ffffffff0000)
	p := &s.Position
	pawns := p.All(rules.Pawn)
	return p.Occupied()&middle == 0 && pawns&p.Side(rules.White) == whitePawns && pawns&p.Side(rules.Black) == blackPawns
}

// The fields that tell of play on a clock, and of a puzzle.
var (
	timeControlFields = []string{"TimeControl", "src.TimeControl", "time_control"}
	puzzleIDFields    = []string{"PuzzleId", "src.PuzzleId"}
)

// Fields are those of the input that a subject looks at, whatever is asked of it.
var Fields = slices.Concat(timeControlFields, puzzleIDFields, SetupFields, []string{PlyField})

// WasPlayed reports whether the record stands among games or has a time control, and lacks the marks of a puzzle that was cut from one.
func (s *Subject) WasPlayed() bool {
	rec := s.Record
	switch {
	case rec.SetupMove:
		return false
	case rec.AmongGames:
		return true
	}
	return len(rec.Themes()) == 0 && s.hasAny(timeControlFields) && !s.hasAny(puzzleIDFields)
}

// hasAny takes ? and -, as PGN spells what is unknown, for nothing.
func (s *Subject) hasAny(fields []string) bool {
	for _, name := range fields {
		field, _ := s.Record.Field(name)
		if value := string(field.Given()); value != "" && value != "?" && value != "-" {
			return true
		}
	}
	return false
}
