package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// Most first moves of a mate in two fail to one and the same defence, and need not
// be played to show it. The proof takes the attacker's men as transparent. That
// only adds to what they attack, and makes it the same whichever of them has moved.

// fewTries are quicker to play than to rule out.
const fewTries = 5

// hopes are the moves that a defence has not been shown to refute.
type hopes struct {
	men     rules.Bitboard    // all moves of these
	targets [8]rules.Bitboard // and of the others, by role, those to these squares
}

// appendHopefulTries appends the legal moves, less some that cannot mate in two.
func (s *Searcher) appendHopefulTries(dst []rules.Move, p *rules.Position) []rules.Move {
	start := len(dst)
	dst = p.AppendMoves(dst)
	c := p.Turn()
	promoters := p.All(rules.Pawn) & p.Us() & rules.Forward(c.Other(), c.Other().HomeRank())
	_, enPassant := p.EnPassant()
	if len(dst)-start < fewTries || promoters != 0 || enPassant || p.CastlingRooks()&p.Us() != 0 || p.Checkers() != 0 {
		return dst
	}
	king := (p.All(rules.King) & p.Them()).First()
	checks := attackingSquares(c, king, p.Them())
	if screened(p, &checks) {
		return dst
	}
	passed := p.Passed()
	s.checks = s.appendLikelyDefences(s.checks[:0], &passed)
	var h hopes
	for _, defence := range s.checks {
		if !h.after(&passed, defence) {
			continue
		}
		kept := dst[:start]
		for _, m := range dst[start:] {
			if h.men.Has(m.From()) || (h.targets[m.Role()] | checks[m.Role()]).Has(m.To()) {
				kept = append(kept, m)
			}
		}
		dst = kept
		if len(dst)-start < fewTries {
			break
		}
	}
	return dst
}

// screened reports whether a slider of the side to move stands on one of its checking squares,
// behind its own men, and so may give a discovered check.
func screened(p *rules.Position, checks *[8]rules.Bitboard) bool {
	return (checks[rules.Bishop]&p.Diagonal()|checks[rules.Rook]&p.Straight())&p.Us() != 0
}

// appendLikelyDefences appends a few checks, and the last defences that held.
func (s *Searcher) appendLikelyDefences(dst []rules.Move, p *rules.Position) []rules.Move {
	checking := checkingSquares(p)
	for role := rules.Knight; role <= rules.Queen; role++ {
		for men := p.All(role) & p.Us(); men != 0 && len(dst) < 3; men = men.Rest() {
			for to := p.Reach(role, men.First()) & checking[role]; to != 0 && len(dst) < 3; to = to.Rest() {
				if m := rules.NewMove(role, men.First(), to.First()); p.IsSafe(m) {
					dst = append(dst, m)
				}
			}
		}
	}
	for _, m := range s.levels[1].killers {
		if m != 0 && p.Allows(m) {
			dst = append(dst, m)
		}
	}
	return dst
}

// after sets h to the attacker's moves that could spoil a defence, or help to mate after it.
// The defender is to move in passed. It reports false if the attacker may mate without any help.
func (h *hopes) after(passed *rules.Position, defence rules.Move) bool {
	var p rules.Position
	passed.After(defence, &p)
	c, us := p.Turn(), p.Us()
	king := (p.All(rules.King) & p.Them()).First()
	walls := p.Them() &^ king.Bit()
	path := rules.Between(defence.From(), defence.To())
	mating := attackingSquares(c, king, walls) // narrowed to where each role would have to land
	if screened(&p, &mating) || defence.Role() == rules.Pawn && path != 0 {
		return false
	}
	h.men, h.targets = passed.Them()&defence.To().Bit(), mating
	spoiling := passed.Us() | path | defence.To().Bit()
	mating[rules.King] = 0

	if checkers := p.Checkers(); checkers != 0 {
		ours := p.All(rules.King) & us
		answers := checkers | rules.Between(ours.First(), checkers.First())
		h.men, spoiling = h.men|ours, spoiling|answers
		for role := range rules.King {
			mating[role] &= answers
		}
	}
	if h.men&p.All(rules.King) == 0 || canReach(&p, &mating, walls) {
		flights := rules.KingAttacks(king) &^ walls &^ p.Attacked(c, walls)
		for ; flights != 0; flights = flights.Rest() {
			covering := attackingSquares(c, flights.First(), walls)
			for role := range rules.NoRole {
				mating[role] &= covering[role]
				h.targets[role] |= covering[role]
			}
		}
		if canReach(&p, &mating, walls) {
			return false
		}
	}
	for role := range rules.NoRole {
		h.targets[role] |= spoiling
		if p.All(role)&us != 0 {
			h.targets[role] |= origins(c, role, mating[role], walls)
		}
	}
	h.targets[rules.Pawn] |= rules.Forward(c.Other(), c.Other().HomeRank())
	return true
}

// canReach reports whether a man of the side to move may get to one of the squares for its role.
func canReach(p *rules.Position, squares *[8]rules.Bitboard, walls rules.Bitboard) bool {
	if origins(p.Turn(), rules.Pawn, squares[rules.Pawn], walls)&p.All(rules.Pawn)&p.Us() != 0 {
		return true
	}
	for role := rules.Knight; role <= rules.Queen; role++ {
		for men := p.All(role) & p.Us(); men != 0 && squares[role] != 0; men = men.Rest() {
			if rules.Attacks(p.Turn(), role, men.First(), walls)&squares[role] != 0 {
				return true
			}
		}
	}
	return false
}

// origins returns the squares from which a man may move to one of the targets.
func origins(c rules.Color, role rules.Role, targets, walls rules.Bitboard) (squares rules.Bitboard) {
	if role == rules.Pawn {
		behind := rules.Forward(c.Other(), targets&^walls)
		return rules.PawnSpread(c.Other(), targets&walls) | behind | rules.Forward(c.Other(), behind)&rules.Forward(c, c.HomeRank())
	}
	for ; targets != 0; targets = targets.Rest() {
		squares |= rules.Attacks(c, role, targets.First(), walls)
	}
	return squares
}
