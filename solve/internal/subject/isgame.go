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
func (s *Subject) IsGame() bool { return s.HasLine() && (s.hasShapeOfGame() || s.WasPlayed()) }

// HasLine reports whether it is a Puzzle with at least one move after its position.
func (s *Subject) HasLine() bool { return s.Kind == Puzzle && len(s.Line()) > 0 }

// hasShapeOfGame is the part of IsGame that needs only the position and the moves, and so is the same in any format.
func (s *Subject) hasShapeOfGame() bool {
	return s.HasLine() && (s.IsInitial() || len(s.Line()) >= leastPliesOfGame)
}

// IsInitial reports whether all pawns of a playable subject are at home and no man is out, as also in Chess960 and at odds.
func (s *Subject) IsInitial() bool {
	const whitePawns, blackPawns, middle = rules.Rank1 << 8, rules.Rank8 >> 8, rules.Bitboard(0x0000ffffffff0000)
	p := &s.Position
	pawns := p.All(rules.Pawn)
	return p.Occupied()&middle == 0 && pawns&p.Side(rules.White) == whitePawns && pawns&p.Side(rules.Black) == blackPawns
}

// The fields that tell of play on a clock, of a puzzle, and in a table of tags that were a game's own from a set-up position.
var (
	timeControlFields = []string{"TimeControl", "src.TimeControl"}
	terminationFields = []string{"Termination", "src.Termination"}
	puzzleIDFields    = []string{"PuzzleId", "src.PuzzleId"}
	setUpFields       = []string{"SetUp", "src.FEN"}
)

// Fields are those of the input that a subject looks at, whatever is asked of it.
var Fields = slices.Concat(timeControlFields, terminationFields, puzzleIDFields, setUpFields, SetupFields, []string{PlyField})

// WasPlayed reports whether the record stands among games or has a time control, and lacks the marks of a puzzle that was cut from one.
func (s *Subject) WasPlayed() bool {
	rec := s.Record
	switch {
	case rec.SetupMove:
		return false
	case rec.AmongGames:
		return true
	case len(rec.Themes()) > 0 || !s.hasTimeControl() || s.hasAny(puzzleIDFields):
		return false
	}
	return rec.FromPGN() || s.hasAny(setUpFields)
}

// hasTimeControl takes "-", which is none, only for a game that also says how it ended, as one by correspondence does.
func (s *Subject) hasTimeControl() bool {
	control := s.firstOf(timeControlFields)
	return len(control) > 1 || string(control) == "-" && s.hasAny(terminationFields)
}

func (s *Subject) hasAny(fields []string) bool { return len(s.firstOf(fields)) > 0 }

func (s *Subject) firstOf(fields []string) []byte {
	for _, name := range fields {
		if field, _ := s.Record.Field(name); len(field.Given()) > 0 {
			return field.Value
		}
	}
	return nil
}
