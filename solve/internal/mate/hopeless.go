package mate

import (
	"iter"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Most first moves of a mate in two fail to one and the same defence, and need not
// be played to show it. The proof takes the attacker's men as transparent. That
// only adds to what they attack, and makes it the same whichever of them has moved.

// fewTries are quicker to play than to set against a second defence.
const fewTries = 7

// hopes are the moves that a defence has not been shown to refute.
type hopes struct {
	men     rules.Bitboard    // all moves of these
	targets [8]rules.Bitboard // and of the others, by role, those to these squares
}

// appendHopefulTries appends the legal moves, less some that cannot mate in two.
func (s *Searcher) appendHopefulTries(dst []rules.Move, p *rules.Position) []rules.Move {
	c, r := p.Turn(), p.Restraints()
	promoters := p.All(rules.Pawn) & p.Us() & rules.Forward(c.Other(), c.Other().HomeRank())
	if _, enPassant := p.EnPassant(); promoters != 0 || enPassant {
		return p.AppendMoves(dst)
	}
	checks := attackingSquares(c, (p.All(rules.King) & p.Them()).First(), p.Them())
	if screened(p, &checks) {
		return p.AppendMoves(dst)
	}
	passed, start := p.Passed(), len(dst)
	s.refutations = s.refutations[:0]
	var h hopes
	for defence := range s.likelyDefences(&passed) {
		if p.All(rules.King).Has(defence.To()) || !h.after(&passed, defence, r.Checkers == 0) {
			continue
		}
		for role := range rules.NoRole {
			h.targets[role] |= checks[role]
		}
		s.refutations = append(s.refutations, defence)
		if len(s.refutations) > 1 {
			dst = h.keep(dst, start)
			break
		}
		dst = h.appendMoves(dst, p, &r)
		if len(dst)-start < fewTries {
			break
		}
	}
	if len(s.refutations) == 0 {
		return p.AppendMoves(dst)
	}
	return p.AppendSpecialMoves(dst, &r)
}

// keep drops the other moves, from start on.
func (h *hopes) keep(moves []rules.Move, start int) []rules.Move {
	kept := moves[:start]
	for _, m := range moves[start:] {
		if h.men.Has(m.From()) || h.targets[m.Role()].Has(m.To()) {
			kept = append(kept, m)
		}
	}
	return kept
}

// appendMoves appends the legal ones, castling aside, of a side that can neither promote nor capture en passant.
func (h *hopes) appendMoves(dst []rules.Move, p *rules.Position, r *rules.Restraints) []rules.Move {
	for role := range rules.NoRole {
		wanted, men := h.targets[role], p.All(role)&p.Us()
		if role == rules.Pawn {
			behind := rules.Forward(p.Turn().Other(), wanted&^p.Occupied())
			men &= h.men | rules.PawnSpread(p.Turn().Other(), wanted&p.Them()) | behind | rules.Forward(p.Turn().Other(), behind)
		}
		for ; men != 0; men = men.Rest() {
			from := men.First()
			targets := p.Reach(role, from)
			if !h.men.Has(from) {
				targets &= wanted
			}
			if role != rules.King {
				targets &= r.Allowed(from)
			} else if targets != 0 {
				targets &= p.Escapes()
			}
			dst = rules.AppendMovesTo(dst, role, from, targets)
		}
	}
	return dst
}

// screened reports whether a slider of the side to move stands on one of its checking squares,
// behind its own men, and so may give a discovered check.
func screened(p *rules.Position, checks *[8]rules.Bitboard) bool {
	return (checks[rules.Bishop]&p.Diagonal()|checks[rules.Rook]&p.Straight())&p.Us() != 0
}

// castledRooks returns where a rook of the side to move may land by castling.
func castledRooks(p *rules.Position) rules.Bitboard {
	if p.CastlingRooks()&p.Us() == 0 {
		return 0
	}
	return (rules.FileA<<3 | rules.FileA<<5) & p.Turn().HomeRank()
}

// likelyDefences yields the last defences that held, a check, and a few steps of the king or other pieces.
func (s *Searcher) likelyDefences(p *rules.Position) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for _, m := range s.levels[1].killers {
			if m != 0 && p.Allows(m) && !yield(m) {
				return
			}
		}
		if m := someCheck(p); m != 0 && !yield(m) {
			return
		}
		left := 3
		for role := rules.King; role >= rules.Knight; role-- {
			for men := p.All(role) & p.Us(); men != 0; men = men.Rest() {
				for to := p.Reach(role, men.First()); to != 0 && left > 0; to, left = to.Rest(), left-1 {
					if m := rules.NewMove(role, men.First(), to.First()); p.IsSafe(m) && !yield(m) {
						return
					}
				}
			}
		}
	}
}

// after sets h to the attacker's moves that could spoil a defence, or help to mate after it.
// The defender is to move in passed. It reports false if the attacker may mate without any help.
// Unless mayCheck, the attacker is in a check that his move will end, and nothing is made of any.
func (h *hopes) after(passed *rules.Position, defence rules.Move, mayCheck bool) bool {
	var p rules.Position
	passed.After(defence, &p)
	c, us := p.Turn(), p.Us()
	king := (p.All(rules.King) & p.Them()).First()
	walls := p.Them() &^ king.Bit()
	path := rules.Between(defence.From(), defence.To())
	mating := attackingSquares(c, king, walls) // narrowed to where each role would have to land
	if screened(&p, &mating) || mating[rules.Rook]&castledRooks(&p) != 0 || defence.Role() == rules.Pawn && path != 0 {
		return false
	}
	h.men, h.targets = passed.Them()&defence.To().Bit(), mating
	spoiling := defence.From().Bit() | path | defence.To().Bit() | screens(&p, king, walls)
	mating[rules.King] = 0

	if checkers := p.Checkers(); checkers != 0 && mayCheck {
		ours := p.All(rules.King) & us
		answers := checkers | rules.Between(ours.First(), checkers.First())
		h.men, spoiling = h.men|ours, spoiling|answers
		for role := range rules.King {
			mating[role] &= answers
		}
	}
	if h.men&p.All(rules.King) == 0 || reached(&p, &mating, walls) != 0 {
		flights := rules.KingAttacks(king) &^ walls &^ p.Attacked(c, walls)
		for ; flights != 0; flights = flights.Rest() {
			covering := attackingSquares(c, flights.First(), walls)
			spoiling |= screens(&p, flights.First(), walls)
			for role := range rules.NoRole {
				mating[role] &= covering[role]
				h.targets[role] |= covering[role]
			}
		}
		for b := reached(&p, &mating, walls); b != 0; b = b.Rest() {
			// Beside the king, a man mates only once another guards it.
			sq := b.First()
			pushers := origins(c, rules.Pawn, sq.Bit(), walls) & p.All(rules.Pawn) & us
			if !rules.KingAttacks(king).Has(sq) || (p.Attackers(sq, c, walls) | pushers).Many() {
				return false
			}
			guarding := attackingSquares(c, sq, walls)
			for role := range rules.NoRole {
				h.targets[role] |= guarding[role]
			}
			spoiling |= screens(&p, sq, walls)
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

// screens returns the walls that alone keep a slider of the side to move from sq. Taking any other
// wall is a move like the rest: it opens a line only once the taker moves on, which has seen as far already.
func screens(p *rules.Position, sq rules.Square, walls rules.Bitboard) (found rules.Bitboard) {
	for b := p.Us() & (rules.BishopRays(sq)&p.Diagonal() | rules.RookRays(sq)&p.Straight()); b != 0; b = b.Rest() {
		if between := rules.Between(sq, b.First()) & walls; !between.Many() {
			found |= between
		}
	}
	return found
}

// reached returns the squares for its role that some man of the side to move may get to.
func reached(p *rules.Position, squares *[8]rules.Bitboard, walls rules.Bitboard) (found rules.Bitboard) {
	c, pawns := p.Turn(), p.All(rules.Pawn)&p.Us()
	ahead := rules.Forward(c, pawns)
	thirdRank := rules.Forward(c, rules.Forward(c, c.HomeRank()))
	steps := ahead | rules.Forward(c, ahead&thirdRank)
	found = squares[rules.Pawn] & (rules.PawnSpread(c, pawns)&walls | steps&^walls)
	for role := rules.Knight; role <= rules.Queen; role++ {
		for men := p.All(role) & p.Us(); men != 0 && squares[role] != 0; men = men.Rest() {
			found |= rules.Attacks(c, role, men.First(), walls) & squares[role]
		}
	}
	return found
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
