package rules

// A Move is meaningful only in the position that it was made for. Castling goes
// from the king to its rook. The zero Move is no move. A kernel builds moves as NewMove does.
type Move uint32

const (
	specialShift       = 20 // a plain move or promotion has no bit from there on
	moveCastles   Move = 1 << specialShift
	moveEnPassant Move = 2 << specialShift
	movePasses    Move = 4 << specialShift
	roleTwice     Move = 1<<12 | 1<<16 // times a role, it is that of the man before and after the move
)

// NewMove returns a plain move or capture. It does not check that it is legal.
func NewMove(role Role, from, to Square) Move {
	return Move(from) | Move(to)<<6 | Move(role)*roleTwice
}

// NewPromotion returns a pawn's move to the last rank, where it becomes role.
func NewPromotion(role Role, from, to Square) Move { return Move(from) | Move(to)<<6 | Move(role)<<16 }

// From returns the square that the man leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the man lands on; for castling, the rook's square.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Role returns the role of the man that moves.
func (m Move) Role() Role { return Role(m >> 12 & 7) }

// Placed returns the role of the man once it has moved.
func (m Move) Placed() Role { return Role(m >> 16 & 7) }

// Promotes reports whether m is a promotion.
func (m Move) Promotes() bool { return m.Role() != m.Placed() }

// Castles reports whether m is castling.
func (m Move) Castles() bool { return m&moveCastles != 0 }

// EnPassant reports whether m captures en passant.
func (m Move) EnPassant() bool { return m&moveEnPassant != 0 }

// IsNull reports whether m only passes the turn. Its squares then mean nothing.
func (m Move) IsNull() bool { return m&movePasses != 0 }

// Landing returns where the moving man ends up: unlike To, the king's square for castling.
func (m Move) Landing() Square {
	if m.Castles() {
		king, _ := castlingTargets(m.From(), m.To())
		return king
	}
	return m.To()
}

// Captures reports whether m takes a man.
func (p *Position) Captures(m Move) bool { return p.them.Has(m.To()) || m.EnPassant() }

// IsSafe reports whether a move, neither castling nor en passant, keeps the mover's king out of check.
func (p *Position) IsSafe(m Move) bool {
	from, to := m.From().Bit(), m.To().Bit()
	king := p.roles[King] & p.us
	if king&from != 0 {
		king = to
	}
	return king == 0 || p.Attackers(king.First(), p.turn.Other(), p.Occupied()&^from|to)&^to == 0
}

// Allows reports whether a move that was made for another position, with the same
// side to move, is legal in this one. It says no to castling and en passant.
func (p *Position) Allows(m Move) bool {
	return m < moveCastles && (p.roles[m.Role()] & p.us).Has(m.From()) && p.Reach(m.Role(), m.From()).Has(m.To()) && p.IsSafe(m)
}

// Passed returns the position with the other side to move. The side that passes must not be in check.
func (p *Position) Passed() Position {
	next := *p
	next.us, next.them, next.turn, next.enPassant = p.them, p.us, p.turn.Other(), 0
	return next
}

// NullMove returns the move that passes the turn, which a game's notes may hold. No list of legal moves has it.
func (p *Position) NullMove() (Move, *MoveError) {
	empty := ^p.Occupied()
	switch {
	case p.Checkers() != 0:
		return 0, errUnsafe
	case empty == 0:
		return 0, errIllegal
	}
	// After puts a pawn there and finishSpecial takes it off, so that other moves pay for no test.
	return NewMove(Pawn, empty.First(), empty.First()) | movePasses, nil
}

// Play makes a legal move.
func (p *Position) Play(m Move) { p.After(m, p) }

// After sets next, which may be p itself, to the position after a legal move.
func (p *Position) After(m Move, next *Position) {
	from, to := m.From().Bit(), m.To().Bit()
	keep := ^(from | to)
	turn, movers, others := p.turn, p.us&keep|to, p.them&keep

	halfmove := p.halfmove + 1
	pawn := p.roles[Pawn] & from
	if pawn|p.them&to != 0 {
		halfmove = 0
	}
	castling := p.castling & keep
	if withoutOurs := castling &^ turn.HomeRank(); m.Role() == King {
		castling = withoutOurs
	}
	next.roles[Pawn], next.roles[Knight] = p.roles[Pawn]&keep, p.roles[Knight]&keep
	next.roles[Bishop], next.roles[Rook] = p.roles[Bishop]&keep, p.roles[Rook]&keep
	next.roles[Queen], next.roles[King] = p.roles[Queen]&keep, p.roles[King]&keep
	next.roles[m.Placed()] |= to
	next.us, next.them, next.castling = others, movers, castling
	next.halfmove, next.fullmove = halfmove, p.fullmove+uint32(turn)
	next.enPassant, next.turn, next.chess960 = 0, turn.Other(), p.chess960

	doubleStep := (pawn<<16 | pawn>>16) & to
	if (doubleStep<<1|doubleStep>>1)&others&next.roles[Pawn] != 0 {
		next.offerEnPassant((m.From() + m.To()) / 2)
	} else if m >= moveCastles {
		next.finishSpecial(m)
	}
}

// finishSpecial moves the second man of a castling or en passant move, or undoes a null move's pawn.
func (p *Position) finishSpecial(m Move) {
	if m.IsNull() {
		p.roles[Pawn] &^= m.To().Bit()
		p.them &^= m.To().Bit()
		return
	}
	if m.EnPassant() {
		victim := SquareAt(m.To().File(), m.From().Rank()).Bit()
		p.roles[Pawn] &^= victim
		p.us &^= victim
		return
	}
	king, rook := castlingTargets(m.From(), m.To())
	p.roles[King] = p.roles[King]&^m.To().Bit() | king.Bit()
	p.roles[Rook] |= rook.Bit()
	p.them = p.them&^m.To().Bit() | king.Bit() | rook.Bit()
}

// offerEnPassant records sq, which a pawn has just passed, if it can be captured there.
func (p *Position) offerEnPassant(sq Square) {
	if p.enPassantCapturers(sq) != 0 {
		p.enPassant = sq
	}
}

// enPassantCapturers returns the pawns that may legally capture on sq. Two men
// leave one rank at once, so pins do not settle it: each capture is tried.
func (p *Position) enPassantCapturers(sq Square) Bitboard {
	pawns := PawnAttacks(p.turn.Other(), sq) & p.roles[Pawn] & p.us
	king, victim := p.roles[King]&p.us, (sq ^ 8).Bit()
	for b := pawns; b != 0 && king != 0; b = b.Rest() {
		occupied := p.Occupied() ^ b.First().Bit() ^ victim | sq.Bit()
		if p.Attackers(king.First(), p.turn.Other(), occupied)&^victim != 0 {
			pawns &^= b.First().Bit()
		}
	}
	return pawns
}

func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	if rook > king {
		return king&56 | 6, king&56 | 5
	}
	return king&56 | 2, king&56 | 3
}

// readyRooks returns the rooks with which the side to move, not in check, may castle now.
func (p *Position) readyRooks() (rooks Bitboard) {
	king := (p.roles[King] & p.us).First()
	for b := p.castling & p.us; b != 0; b = b.Rest() {
		rook := b.First()
		kingTo, rookTo := castlingTargets(king, rook)
		others := p.Occupied() ^ king.Bit() ^ rook.Bit()
		walk := Between(king, kingTo) | kingTo.Bit()
		if (walk|Between(rook, rookTo)|rookTo.Bit())&others != 0 {
			continue
		}
		for walk != 0 && !p.attacksKing(p.them, walk.First(), p.turn, others) {
			walk = walk.Rest()
		}
		if walk == 0 {
			rooks |= rook.Bit()
		}
	}
	return rooks
}
