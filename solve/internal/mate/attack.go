package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// mates reports whether the side to move mates in at most n moves. Once the
// budget is spent it says no, and that is never stored.
func (s *Searcher) mates(p *rules.Position, n int) bool {
	if !s.visit() {
		return false
	}
	if n == 1 {
		return s.matesAtOnce(p)
	}
	key := p.Hash()
	if mates, known := s.table.look(key, n); known {
		return mates
	}
	mates := s.tryAll(p, n)
	if !s.spent {
		s.table.store(key, n, mates)
	}
	return mates
}

func (s *Searcher) tryAll(p *rules.Position, n int) bool {
	l := &s.levels[n]
	l.tries = s.appendTries(l.tries[:0], p, n)
	// The last winner goes first, and then the checks.
	checking, front := checkingSquares(p), 0
	for i, m := range l.tries {
		if m == l.winner || checking[m.Placed()].Has(m.To()) {
			l.tries[i], l.tries[front] = l.tries[front], m
			if m == l.winner {
				l.tries[front], l.tries[0] = l.tries[0], m
			}
			front++
		}
	}
	var next rules.Position
	for _, m := range l.tries {
		p.After(m, &next)
		if s.loses(&next, n-1) {
			l.winner = m
			return true
		}
		if s.spent {
			break
		}
	}
	return false
}

// appendTries appends the moves that may mate in n.
func (s *Searcher) appendTries(dst []rules.Move, p *rules.Position, n int) []rules.Move {
	if n == 2 {
		return s.appendHopefulTries(dst, p)
	}
	return p.AppendMoves(dst)
}

// checkingSquares returns, for each role, where a man of the side to move would give check.
func checkingSquares(p *rules.Position) (squares [8]rules.Bitboard) {
	if kings := p.All(rules.King) & p.Them(); kings != 0 {
		squares = attackingSquares(p.Turn(), kings.First(), p.Occupied())
		squares[rules.King] = 0
	}
	return squares
}

// attackingSquares returns, for each role, the squares from which a man of colour c attacks sq.
func attackingSquares(c rules.Color, sq rules.Square, occupied rules.Bitboard) [8]rules.Bitboard {
	diagonal, straight := rules.BishopAttacks(sq, occupied), rules.RookAttacks(sq, occupied)
	return [8]rules.Bitboard{
		rules.PawnAttacks(c.Other(), sq), rules.KnightAttacks(sq), diagonal, straight, diagonal | straight, rules.KingAttacks(sq),
	}
}
