package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// matesAtOnce reports whether the side to move has a mate in one. It plays
// only the checks that could also cover every flight of the king.
func (s *Searcher) matesAtOnce(p *rules.Position) bool {
	us, c := p.Us(), p.Turn()
	king := (p.All(rules.King) & p.Them()).First()
	occupied := p.Occupied() &^ king.Bit()
	flights := rules.KingAttacks(king) &^ p.Them() &^ rules.PawnSpread(c, p.All(rules.Pawn)&us) &^ rules.KnightSpread(p.All(rules.Knight)&us)
	if ours := p.All(rules.King) & us; ours != 0 {
		flights &^= rules.KingAttacks(ours.First())
	}
	// A man that alone screens a slider from the king is a discoverer, and from a flight an opener.
	var discoverers, openers rules.Bitboard
	diagonal, straight := p.Diagonal()&us, p.Straight()&us
	for b := rules.BishopRays(king)&diagonal | rules.RookRays(king)&straight; b != 0; b = b.Rest() {
		if screen := rules.Between(king, b.First()) & occupied; !screen.Many() {
			discoverers |= screen & us
		}
	}
	diagonalCover, straightCover, knightCover := rules.Everywhere, rules.Everywhere, rules.Everywhere
	queenCover, pawnCover := rules.Everywhere, rules.Everywhere
	for ; flights != 0; flights = flights.Rest() {
		flight := flights.First()
		bishopRays, rookRays := rules.BishopRays(flight), rules.RookRays(flight)
		var screens rules.Bitboard
		b := bishopRays&diagonal | rookRays&straight
		for ; b != 0; b = b.Rest() {
			screen := rules.Between(flight, b.First()) & occupied
			if screen == 0 {
				break
			}
			if !screen.Many() {
				screens |= screen
			}
		}
		if b == 0 {
			openers |= screens & us
			diagonalCover, straightCover, queenCover = diagonalCover&bishopRays, straightCover&rookRays, queenCover&(bishopRays|rookRays)
			knightCover, pawnCover = knightCover&rules.KnightAttacks(flight), pawnCover&rules.PawnAttacks(c.Other(), flight)
		}
	}

	bishopChecks, rookChecks := rules.BishopAttacks(king, occupied), rules.RookAttacks(king, occupied)
	checks := [8]rules.Bitboard{
		rules.PawnAttacks(c.Other(), king), rules.KnightAttacks(king), bishopChecks, rookChecks, bishopChecks | rookChecks,
	}
	covers := [8]rules.Bitboard{pawnCover, knightCover, diagonalCover, straightCover, queenCover}
	promoters := p.All(rules.Pawn) & us & rules.Forward(c.Other(), c.Other().HomeRank())
	men := discoverers | openers | promoters
	if targets := checks[rules.Pawn] & pawnCover &^ us; targets != 0 {
		behind := rules.Forward(c.Other(), targets)
		men |= p.All(rules.Pawn) & us & (rules.PawnSpread(c.Other(), targets) | behind | rules.Forward(c.Other(), behind))
	}
	for role := rules.Knight; role <= rules.Queen; role++ {
		if checks[role]&covers[role]&^us != 0 {
			men |= p.All(role) & us
		}
	}
	for ; men != 0; men = men.Rest() {
		from := men.First()
		role := p.RoleAt(from)
		targets := p.Reach(role, from)
		switch {
		case (discoverers | promoters).Has(from):
		case openers.Has(from):
			targets &= checks[role]
		default:
			targets &= checks[role] & covers[role]
		}
		if targets != 0 && matesFrom(p, role, from, targets, promoters.Has(from)) {
			return true
		}
	}
	// Castling checks only along the first rank, or with the rook from where it lands.
	if _, enPassant := p.EnPassant(); enPassant || p.CastlingRooks()&us != 0 && (c.HomeRank().Has(king) || rookChecks&castledRooks(p) != 0) {
		return s.matesBySpecialMove(p)
	}
	return false
}

func matesFrom(p *rules.Position, role rules.Role, from rules.Square, targets rules.Bitboard, promotes bool) bool {
	mates := func(m rules.Move) bool {
		var next rules.Position
		p.After(m, &next)
		return isMated(&next) && p.IsSafe(m)
	}
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		// A rook or bishop mates only where a queen does.
		if promotes && (mates(rules.NewPromotion(rules.Queen, from, to)) || mates(rules.NewPromotion(rules.Knight, from, to))) {
			return true
		}
		if !promotes && mates(rules.NewMove(role, from, to)) {
			return true
		}
	}
	return false
}

func (s *Searcher) matesBySpecialMove(p *rules.Position) bool {
	restraints := p.Restraints()
	s.lastMoves = p.AppendSpecialMoves(s.lastMoves[:0], &restraints)
	var next rules.Position
	for _, m := range s.lastMoves {
		p.After(m, &next)
		if isMated(&next) {
			return true
		}
	}
	return false
}

// isMated tries the likeliest ways out before it counts moves.
func isMated(p *rules.Position) bool {
	r := p.Restraints()
	if r.Checkers == 0 {
		return false
	}
	if !r.Checkers.Many() && p.Attackers(r.Checkers.First(), p.Turn(), p.Occupied())&^r.Pinned&^r.King.Bit() != 0 {
		return false
	}
	return p.Escapes() == 0 && p.Status() == rules.Checkmate
}
