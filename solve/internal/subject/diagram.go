package subject

import (
	"bytes"
	"image"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/board"
	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A diagram is a board of any size, as the array scanner holds it.
type diagram struct {
	// Scanned says that the position is a diagram with no move made, which the scanner answers for, not the bitboards.
	Scanned         bool
	ScannedCheckers []image.Point

	board      attack.Board
	loneKing   bool
	diagramFEN []byte // of an 8x8 one
}

// Squares returns the position as the scanner holds it. For a Route, that is the position less its knight.
func (s *Subject) Squares() *attack.Board {
	if !s.Scanned && s.Kind != Route {
		s.Position.ToScanner(&s.board)
	}
	return &s.board
}

func (s *Subject) loadDiagram() error {
	given, b := s.Record.Diagram, &s.board
	strange := func(man byte) bool { return man != 0 && strings.IndexByte("PNBRQK", attack.Role(man)) < 0 }
	if min(given.Size.X, given.Size.Y) < 1 || len(given.Men) != given.Size.X*given.Size.Y || slices.ContainsFunc(given.Men, strange) {
		return code.BadRecord.Errorf("the diagram needs a FEN letter or 0 for each of its %dx%d squares", given.Size.X, given.Size.Y)
	}
	b.Reset(given.Size)
	copy(b.Men, given.Men)
	s.SlowIfLarge(b.Size)
	s.loneKing = bytes.Count(b.Men, []byte{'K'}) == 1 && !slices.ContainsFunc(b.Men, attack.IsBlack)
	if s.loneKing {
		b.Men[bytes.IndexByte(b.Men, 'K')] = 'k'
	}
	if err := s.settleTurn(); err != nil {
		return err
	}
	s.Kind, s.Scanned = Board, true
	switch {
	case b.Standard():
		s.diagramFEN = appendDiagramFEN(s.diagramFEN[:0], b)
		return s.loadGame(s.diagramFEN)
	case s.Record.Kind == reader.Puzzle:
		return code.BadRecord.Errorf("a line of moves needs the 8x8 board")
	}
	return nil
}

// settleTurn gives the move to the side in check, else to the only side with a king, else to White.
func (d *diagram) settleTurn() error {
	b := &d.board
	white, black := bytes.Count(b.Men, []byte{'K'}), bytes.Count(b.Men, []byte{'k'})
	switch {
	case white > 1:
		return code.IllegalPosition.Errorf("white has %d kings", white)
	case black > 1:
		return code.IllegalPosition.Errorf("black has %d kings", black)
	}
	againstBlack := b.AppendCheckers(d.ScannedCheckers[:0], true)
	d.ScannedCheckers = b.AppendCheckers(againstBlack, false)
	b.BlackToMove = len(againstBlack) > 0 || black > white
	if againstWhite := d.ScannedCheckers[len(againstBlack):]; b.BlackToMove && len(againstWhite) > 0 {
		return code.IllegalPosition.Errorf("both kings are in check, from %s and %s", square.Name(againstBlack[0]), square.Name(againstWhite[0]))
	}
	return nil
}

func appendDiagramFEN(dst []byte, b *attack.Board) []byte {
	dst = append((*board.Men)(b.Men).AppendTo(dst), ' ')
	if b.BlackToMove {
		return append(dst, 'b')
	}
	return append(dst, 'w')
}

// diagramFaults is rules.Position.Faults for a board that is not 8x8.
func (d *diagram) diagramFaults() (faults rules.Faults) {
	b := &d.board
	if _, ok := b.King(false); !ok {
		faults |= rules.MissingWhiteKing
	}
	if _, ok := b.King(true); !ok {
		faults |= rules.MissingBlackKing
	}
	if bytes.ContainsAny(b.Men[:b.Size.X], "Pp") || bytes.ContainsAny(b.Men[len(b.Men)-b.Size.X:], "Pp") {
		faults |= rules.PawnOnBackRank
	}
	if len(d.ScannedCheckers) < 2 {
		return faults
	}
	king, _ := b.King(b.BlackToMove)
	p, q := d.ScannedCheckers[0].Sub(king), d.ScannedCheckers[1].Sub(king)
	if len(d.ScannedCheckers) > 2 || p.X*q.Y == p.Y*q.X && (p.X*p.Y == 0 || p.X*p.X == p.Y*p.Y) {
		faults |= rules.ImpossibleCheck
	}
	return faults
}
