package solve

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
	"github.com/puzzlemill/puzzlemill/solve/internal/attack"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The position columns. The scanner answers for a diagram, and the bitboards for a FEN.

// count returns the number of legal moves, and whether the side to move is in check.
func (s *Solver) count() (moves int, inCheck bool) {
	if s.scanned {
		return len(s.scannedMoves()), len(s.boardCheckers) > 0
	}
	if !s.counted {
		s.moveCount, s.checkers = s.position.CountMoves()
		s.counted = true
	}
	return s.moveCount, s.checkers != 0
}

func (s *Solver) status() rules.Status {
	moves, inCheck := s.count()
	return rules.StatusOf(inCheck, moves > 0)
}

func (s *Solver) turn() rules.Color {
	switch {
	case !s.scanned:
		return s.position.Turn()
	case s.board.BlackToMove:
		return rules.Black
	}
	return rules.White
}

func (s *Solver) faults() (faults rules.Faults) {
	if s.facts&hasBitboards != 0 {
		faults = s.dropped | s.given().Faults()
	} else {
		faults = s.scannedFaults()
	}
	if s.rec.Diagram != nil && s.loneKing {
		faults &^= rules.MissingWhiteKing
	}
	return faults
}

var (
	statusWords = [4][]byte{roomy(rules.Normal), roomy(rules.Check), roomy(rules.Stalemate), roomy(rules.Checkmate)}
	colorWords  = [2][]byte{roomy(rules.White), roomy(rules.Black)}
)

// roomy spells a word with room after it, which lets a writer copy it whole without a call.
func roomy(word fmt.Stringer) []byte { return append(make([]byte, 0, 16), word.String()...) }

func (c *Cell) setStatus(status rules.Status) {
	c.Type, c.Plain, c.Text = Text, true, statusWords[status&3]
}

func (s *Solver) fillStatus(c *Cell) {
	if s.facts&hasRoute != 0 {
		s.setWord(c, s.routeStatus())
		return
	}
	c.setStatus(s.status())
}

func (s *Solver) fillFEN(c *Cell) { s.setPlain(c, Text, s.position.AppendFEN(s.text)) }

func (s *Solver) fillTurn(c *Cell) { c.Type, c.Plain, c.Text = Text, true, colorWords[s.turn()&1] }

func (s *Solver) fillFaults(c *Cell) { s.setPlain(c, List, s.faults().AppendTo(s.text)) }

func (s *Solver) fillCheck(c *Cell) {
	_, inCheck := s.count()
	c.setBool(inCheck)
}

func (s *Solver) fillLegalMoves(c *Cell) {
	moves, _ := s.count()
	c.setInt(moves)
}

func (s *Solver) fillCheckers(c *Cell) {
	list := s.text
	if s.scanned {
		for _, at := range s.boardCheckers {
			list = square.Append(append(s.nextItem(list), attack.Role(s.board.At(at))), at)
		}
	} else if _, inCheck := s.count(); inCheck {
		for b := s.checkers; b != 0; b = b.Rest() {
			list = b.First().AppendTo(append(s.nextItem(list), s.position.RoleAt(b.First()).Letter()))
		}
	}
	s.setPlain(c, List, list)
}

func (s *Solver) fillEscapes(c *Cell) {
	if s.scanned {
		s.squares = s.board.AppendEscapes(s.squares[:0])
	} else {
		s.squares = appendPoints(s.squares[:0], s.position.Escapes())
	}
	list := s.text
	for _, at := range s.squares {
		list = square.Append(s.nextItem(list), at)
	}
	s.setPlain(c, List, list)
}

func pointOf(sq rules.Square) image.Point { return image.Pt(sq.File(), sq.Rank()) }

func appendPoints(dst []image.Point, b rules.Bitboard) []image.Point {
	for ; b != 0; b = b.Rest() {
		dst = append(dst, pointOf(b.First()))
	}
	return dst
}

func (s *Solver) fillMovesUCI(c *Cell) {
	if s.scanned {
		moves := s.scannedMoves()
		s.setSorted(c, len(moves), func(dst []byte, i int) []byte { return moves[i].AppendTo(dst) })
		return
	}
	s.moves = s.position.AppendMoves(s.moves[:0])
	s.setSorted(c, len(s.moves), func(dst []byte, i int) []byte { return s.position.AppendUCI(dst, s.moves[i]) })
}

func (s *Solver) fillMovesSAN(c *Cell) {
	s.moves = s.position.AppendMoves(s.moves[:0])
	s.setSorted(c, len(s.moves), func(dst []byte, i int) []byte { return s.position.AppendSAN(dst, s.moves[i]) })
}

// setSorted sets c to a list of items, sorted as text.
func (s *Solver) setSorted(c *Cell, count int, appendItem func(dst []byte, i int) []byte) {
	s.items = s.items[:0]
	for i := range count {
		start := len(s.text)
		s.text = appendItem(s.text, i)
		s.items = append(s.items, s.text[start:])
	}
	slices.SortFunc(s.items, bytes.Compare)
	list := s.text
	for _, item := range s.items {
		list = append(s.nextItem(list), item...)
	}
	s.setPlain(c, List, list)
}

func (s *Solver) fillAttacks(c *Cell) {
	b, list := s.scannerBoard(), s.text
	for i, man := range b.Men {
		if man == 0 {
			continue
		}
		list = append(square.Append(append(s.nextItem(list), man), b.Point(i)), ':')
		s.squares = b.AppendAttacks(s.squares[:0], b.Point(i))
		for n, at := range s.squares {
			if n > 0 {
				list = append(list, ',')
			}
			list = square.Append(list, at)
		}
	}
	s.setEscaped(c, List, list)
}

func (s *Solver) fillPieces(c *Cell) {
	if s.scanned {
		c.setInt(len(s.board.Men) - bytes.Count(s.board.Men, []byte{0}))
	} else {
		c.setInt(s.position.Occupied().Count())
	}
}

func (s *Solver) fillDraw(c *Cell) {
	switch {
	case s.position.InsufficientMaterial():
		s.setWord(c, "insufficient_material")
	case s.position.FiftyMoves():
		s.setWord(c, "fifty_moves")
	}
}

func (s *Solver) fillSolutionUCI(c *Cell) {
	s.setPlain(c, List, s.position.AppendUCIList(s.text, s.solution()))
}

func (s *Solver) fillSolutionSAN(c *Cell) {
	s.setPlain(c, List, s.position.AppendSANLine(s.text, s.solution()))
}

func (s *Solver) fillFinalFEN(c *Cell) { s.setPlain(c, Text, s.final.AppendFEN(s.text)) }

func (s *Solver) fillFinalStatus(c *Cell) { c.setStatus(s.final.Status()) }
