package solve

import (
	"bytes"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/judge"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Game is a row's position and line in the terms of chess programs. It lasts as long as the row, and so does its text.
type Game struct{ analysis *analysis.Analysis }

// Game reports false unless the row is of a position on the 8x8 board.
func (r *Row) Game() (Game, bool) { return Game{&r.solver.analysis}, r.solver.analysis.Kind.Playable() }

// FEN returns the position's six fields.
func (g Game) FEN() []byte { return g.analysis.FEN() }

// EPD returns the position's first four fields, and its two counters.
func (g Game) EPD() (fields []byte, halfmoveClock, moveNumber int) {
	fields = g.FEN()
	for range 2 {
		fields = fields[:bytes.LastIndexByte(fields, ' ')]
	}
	return fields, g.analysis.Position.HalfmoveClock(), g.analysis.Position.MoveNumber()
}

// Chess960 reports whether the position has castling rights that only Chess960 explains.
func (g Game) Chess960() bool { return g.analysis.Chess960() }

// HasSetupAndLine reports whether it is a puzzle with both a setup move and a solution.
func (g Game) HasSetupAndLine() bool {
	if g.analysis.Kind != subject.Puzzle {
		return false
	}
	before, _ := g.analysis.Setup()
	return before != nil && len(g.analysis.Line()) > 0
}

// Line returns a puzzle's moves in SAN, with spaces between them.
func (g Game) Line() []byte {
	if g.analysis.Kind != subject.Puzzle {
		return nil
	}
	return g.analysis.LineSAN()
}

// AppendNumberedLine appends Line with move numbers, as "24... Qxh2+ 25. Kxh2".
func (g Game) AppendNumberedLine(dst []byte) []byte {
	if g.analysis.Kind != subject.Puzzle {
		return dst
	}
	return g.analysis.AppendNumberedLine(dst)
}

// AppendSolution is AppendNumberedLine, but without a line it takes the mate that Options.Mate has proved, or else the record's bm.
func (g Game) AppendSolution(dst []byte) []byte { return g.analysis.AppendSolution(dst) }

// AppendMovetext is AppendNumberedLine with the record's comments, glyphs and variations, as PGN writes them.
func (g Game) AppendMovetext(dst []byte) []byte {
	if g.analysis.Kind != subject.Puzzle {
		return dst
	}
	return g.analysis.AppendMovetext(dst)
}

// IsWhole reports whether the line is a game, and no puzzle's solution.
func (g Game) IsWhole() bool { return g.analysis.IsGame() }

// IsLaterPly reports whether the position is one of Options.EachPly or Options.Mining that the record's moves have led to.
func (g Game) IsLaterPly() bool { return g.analysis.IsLaterPly() }

// IsStoredPly reports whether the record is a row of an earlier run, about a position that moves had led to.
func (g Game) IsStoredPly() bool { return g.analysis.StoredPly() > 0 }

// IsClaim reports whether a field of that name says something of a record's own position, and so not of its later plies.
func IsClaim(field string) bool { return judge.IsClaim(field) }

// Result returns 1-0, 0-1 or 1/2-1/2 if the line ends in mate or stalemate, and else "".
func (g Game) Result() string { return g.analysis.Result() }

// ResultTag returns the Result tag of the position, or of it with its line, and the mark that ends the moves. What is given outweighs Result.
func (g Game) ResultTag(given []byte, withLine bool) (tag []byte, mark string) {
	return g.analysis.ResultTag(given, withLine)
}
