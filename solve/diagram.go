package solve

import (
	"bytes"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A scanner holds a diagram or piece list, which the array scanner answers.
type scanner struct {
	board    attack.Board
	scanned  bool // the scanner answers this row, not the bitboards
	loneKing bool

	boardCheckers []image.Point
	boardMoves    []attack.Move
	listed        bool          // whether boardMoves is known
	squares       []image.Point // scratch
	fen           []byte
}

// loadDiagram sets up the record's diagram. For an 8x8 one it also returns its FEN.
func (s *Solver) loadDiagram() (fen []byte, err error) {
	b := &s.board
	b.Reset(s.rec.Diagram.Size)
	copy(b.Men, s.rec.Diagram.Men)
	if len(b.Men) > slowArea {
		s.slow()
	}
	s.loneKing = bytes.Count(b.Men, []byte{'K'}) == 1 && !slices.ContainsFunc(b.Men, attack.IsBlack)
	if s.loneKing {
		b.Men[bytes.IndexByte(b.Men, 'K')] = 'k'
	}
	if err := s.settleTurn(); err != nil {
		return nil, err
	}
	s.scanned, s.listed = true, false
	s.facts |= hasBoard
	switch {
	case b.Standard():
		s.fen = appendDiagramFEN(s.fen[:0], b)
		return s.fen, nil
	case s.rec.Kind == reader.Puzzle:
		return nil, code.BadRecord.Errorf("a line of moves needs the 8x8 board")
	case s.plan.options.Strict:
		return nil, refuseFaults(s.faults())
	}
	return nil, nil
}

// settleTurn gives the move to the side in check, else to the only side with a king, else to White.
func (s *Solver) settleTurn() error {
	b := &s.board
	white, black := bytes.Count(b.Men, []byte{'K'}), bytes.Count(b.Men, []byte{'k'})
	switch {
	case white > 1:
		return code.IllegalPosition.Errorf("white has %d kings", white)
	case black > 1:
		return code.IllegalPosition.Errorf("black has %d kings", black)
	}
	s.squares = b.AppendCheckers(s.squares[:0], true)
	b.BlackToMove = len(s.squares) > 0 || black > white
	s.boardCheckers = b.AppendCheckers(s.boardCheckers[:0], false)
	if b.BlackToMove && len(s.boardCheckers) > 0 {
		return code.IllegalPosition.Errorf("both kings are in check, from %s and %s", square.Name(s.squares[0]), square.Name(s.boardCheckers[0]))
	}
	s.boardCheckers = append(s.boardCheckers, s.squares...)
	return nil
}

func appendDiagramFEN(dst []byte, b *attack.Board) []byte {
	for y := 7; y >= 0; y-- {
		for x, man := range b.Men[8*y:][:8] {
			switch {
			case man != 0:
				dst = append(dst, man)
			case x > 0 && dst[len(dst)-1] <= '8':
				dst[len(dst)-1]++
			default:
				dst = append(dst, '1')
			}
		}
		dst = append(dst, '/')
	}
	dst[len(dst)-1] = ' '
	if b.BlackToMove {
		return append(dst, 'b')
	}
	return append(dst, 'w')
}

func (s *scanner) scannedMoves() []attack.Move {
	if !s.listed {
		s.boardMoves, s.listed = s.board.AppendMoves(s.boardMoves[:0]), true
	}
	return s.boardMoves
}

// scannedFaults is rules.Position.Faults for a board that is not 8x8.
func (s *scanner) scannedFaults() (faults rules.Faults) {
	b := &s.board
	if _, ok := b.King(false); !ok {
		faults |= rules.MissingWhiteKing
	}
	if _, ok := b.King(true); !ok {
		faults |= rules.MissingBlackKing
	}
	if bytes.ContainsAny(b.Men[:b.Size.X], "Pp") || bytes.ContainsAny(b.Men[len(b.Men)-b.Size.X:], "Pp") {
		faults |= rules.PawnOnBackRank
	}
	if len(s.boardCheckers) < 2 {
		return faults
	}
	king, _ := b.King(b.BlackToMove)
	p, q := s.boardCheckers[0].Sub(king), s.boardCheckers[1].Sub(king)
	if len(s.boardCheckers) > 2 || p.X*q.Y == p.Y*q.X && (p.X*p.Y == 0 || p.X*p.X == p.Y*p.Y) {
		faults |= rules.ImpossibleCheck
	}
	return faults
}
