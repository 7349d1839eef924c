package column

import (
	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/internal/export"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A game is the export.Game of a playable subject.
type game struct{ *analysis.Analysis }

// GameOf reports false unless the subject is a position on the 8x8 board.
func GameOf(a *analysis.Analysis) (export.Game, bool) { return game{a}, a.Kind.Playable() }

func (g game) EPD() (fields []byte, halfmoveClock, moveNumber int) {
	return rules.WithoutCounters(g.FEN()), g.Position.HalfmoveClock(), g.Position.MoveNumber()
}

func (g game) Line() []byte {
	if g.Kind != subject.Puzzle {
		return nil
	}
	return g.LineSAN()
}

func (g game) AppendMovetext(dst []byte) []byte {
	if g.Kind != subject.Puzzle {
		return dst
	}
	return g.Analysis.AppendMovetext(dst)
}

func (g game) HasSetupAndLine() bool {
	if g.Kind != subject.Puzzle {
		return false
	}
	before, _ := g.Setup()
	return before != nil && len(g.Analysis.Line()) > 0
}

func (g game) IsWhole() bool { return g.IsGame() }

func (g game) IsStoredPly() bool { return g.StoredPly() > 0 }

func (g game) IsClaim(field string) bool { return g.Options.IsClaim(field) }

// StatementsBeyond leaves out what is only loosely stated, and the themes, which have a tag of their own.
func (g game) StatementsBeyond(kept []reader.Field) (stated []export.Statement) {
	if !g.MayStateBeyond(kept) {
		return nil
	}
	for _, s := range g.Statements() {
		if s.IsLoose || s.IsAmongWords || s.Source == analysis.InFlag || s.Source == analysis.InTheme {
			continue
		}
		one := export.Statement{IsGoal: s.Goal != stipulation.NoGoal, MayBeNumber: s.MayBeNumber, Solutions: s.Solutions}
		if _, isLength := number.Whole([]byte(s.Text)); isLength && one.IsGoal {
			one.Words = s.Task().String()
		} else if one.IsGoal || s.ToMove != "" {
			one.Words = s.Text
		}
		if s.Source != analysis.InComment {
			one.Field = s.Source
		}
		stated = append(stated, one)
	}
	return stated
}

// mayBeKept reports whether PGN or EPD may have a field, or the goal that it states.
func mayBeKept(field string) bool { return reader.MayBeTag(field) || analysis.MayState(field) }
