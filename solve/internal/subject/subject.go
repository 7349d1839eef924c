// Package subject owns what one row is about: a route, or a position with the line that leads on from it.
// Loading a record checks all of it against the rules, so a bad record is bad whatever is asked.
package subject

import (
	"errors"
	"image"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Kind says what a Subject is.
type Kind uint8

// The kinds. From Position on, they are on the 8x8 board.
const (
	Bad      Kind = iota // the record could not be loaded
	Route                // a knight pair
	Board                // a diagram of another size
	Position             // with no line
	Puzzle               // a position with its line
	Ply                  // one position of a line
	kindCount
)

// Playable reports whether the subject has a Position.
func (k Kind) Playable() bool { return k >= Position }

// Kinds is a set of kinds.
type Kinds [kindCount]bool

// The sets that columns and checks are for.
var (
	Any      = Kinds{Bad: true, Route: true, Board: true, Position: true, Puzzle: true, Ply: true}
	Good     = Kinds{Route: true, Board: true, Position: true, Puzzle: true, Ply: true}
	Routes   = Kinds{Route: true}
	Boards   = Kinds{Board: true, Position: true, Puzzle: true, Ply: true}
	Playable = Kinds{Position: true, Puzzle: true, Ply: true}
	Puzzles  = Kinds{Puzzle: true}
	Plies    = Kinds{Ply: true}
)

// A Subject reuses its memory from one record to the next. Which fields count depends on its Kind:
// the others, such as the Position of a Board, are still those of an earlier record.
type Subject struct {
	Record *reader.Record
	Kind   Kind
	Err    error // why the Kind is Bad
	// Illegal is the move that KeepIllegalMove has let pass. The Subject is then what came before the line, or Bad with no Err.
	Illegal *code.Error
	// OnSlow, if set, is called before work that takes far longer than a plain record.
	OnSlow func()
	// Symmetry is the join of the images that have the same keys.
	Symmetry rules.Image

	game
	plies
	notes
	diagram
	route
	question []byte // scratch
}

// slowArea is the most squares that a board may have before work on it counts as slow.
const slowArea = 64 * 64

// Load makes rec the subject. The error is also left in Err.
func (s *Subject) Load(rec *reader.Record) error {
	s.Record, s.Kind, s.Err, s.Illegal, s.Scanned, s.lastPly = rec, Bad, nil, nil, false, 0
	err := rec.Err
	switch {
	case err != nil:
	case rec.Kind == reader.Knight:
		err = s.loadRoute()
	case rec.Diagram != nil:
		err = s.loadDiagram()
	default:
		err = s.loadGame(rec.FEN)
	}
	if err != nil {
		s.lineBegun = s.Kind == Puzzle
		s.Fail(err)
	}
	return err
}

// PassOver makes rec the subject without loading it, so that only its own text can be asked for.
func (s *Subject) PassOver(rec *reader.Record, err error) {
	s.Record, s.Kind, s.Err, s.Illegal, s.Scanned, s.lastPly = rec, Bad, err, nil, false, 0
}

// Fail leaves the subject with nothing to answer.
func (s *Subject) Fail(err error) { s.Kind, s.Err = Bad, err }

// KeepIllegalMove turns the failure of Load on a move into something to report, in Illegal. Other failures stay.
func (s *Subject) KeepIllegalMove() {
	illegal, ok := errors.AsType[*code.Error](s.Err)
	if !ok || illegal.Code != code.IllegalMove && illegal.Code != code.AmbiguousMove {
		return
	}
	s.Illegal, s.Err = illegal, nil
	if s.lineBegun {
		s.Kind = Position
	}
}

// Slow announces long work.
func (s *Subject) Slow() {
	if s.OnSlow != nil {
		s.OnSlow()
	}
}

// SlowIfLarge announces work on each square of a board, if there are many.
func (s *Subject) SlowIfLarge(size image.Point) {
	if size.X*size.Y > slowArea {
		s.Slow()
	}
}

// Turn returns the side to move.
func (s *Subject) Turn() rules.Color {
	switch {
	case !s.Scanned:
		return s.Position.Turn()
	case s.board.BlackToMove:
		return rules.Black
	}
	return rules.White
}

// Faults returns what is odd about the position as it was given.
func (s *Subject) Faults() (faults rules.Faults) {
	if s.Kind == Board {
		faults = s.diagramFaults()
	} else {
		faults = s.dropped | s.Start().Faults()
	}
	if s.Record.Diagram != nil && s.loneKing {
		faults &^= rules.MissingWhiteKing
	}
	return faults
}
