package rules

// Restraints say what the safety of their king allows the other men of the side to move.
type Restraints struct {
	Checkers Bitboard
	Pinned   Bitboard
	Targets  Bitboard // where a man other than the king may land
	King     Square   // meaningless without a king
}

// Restraints finds the checks and pins against the side to move.
func (p *Position) Restraints() Restraints {
	kings := p.roles[King] & p.us
	if kings == 0 {
		return Restraints{Targets: ^p.us}
	}
	king := kings.First()
	g := &geometry[king&63]
	checkers := p.them & (g.pawn[p.turn&1]&p.roles[Pawn] | g.knight&p.roles[Knight])
	var pinned Bitboard
	for b := p.them & ((g.diagonal|g.antidiagonal)&p.Diagonal() | (g.rank|g.file)&p.Straight()); b != 0; b = b.Rest() {
		shields := Between(king, b.First()) & p.Occupied()
		if shields == 0 {
			checkers |= b & -b
		}
		if !shields.Many() {
			pinned |= shields
		}
	}
	targets := ^p.us
	if checkers.Many() {
		targets = 0
	} else if checkers != 0 {
		targets = checkers | Between(king, checkers.First())
	}
	return Restraints{Checkers: checkers, Pinned: pinned & p.us, Targets: targets, King: king}
}

// Allowed returns where the man on from, which is not the king, may land.
func (r *Restraints) Allowed(from Square) Bitboard {
	if r.Pinned.Has(from) {
		return r.Targets & Line(r.King, from)
	}
	return r.Targets
}

// Escapes returns the squares that the king of the side to move may step to.
func (p *Position) Escapes() Bitboard {
	king := p.roles[King] & p.us
	if king == 0 {
		return 0
	}
	return KingAttacks(king.First()) &^ p.us &^ p.danger()
}

// danger returns what the other side attacks. Our king does not shield the squares behind it.
func (p *Position) danger() Bitboard {
	return p.Attacked(p.turn.Other(), p.Occupied()&^(p.roles[King]&p.us))
}

// Attacked returns all that one side attacks, with rays stopped by occupied.
func (p *Position) Attacked(by Color, occupied Bitboard) Bitboard {
	men := p.Side(by)
	attacked := PawnSpread(by, p.roles[Pawn]&men) | KnightSpread(p.roles[Knight]&men)
	if king := p.roles[King] & men; king != 0 {
		attacked |= KingAttacks(king.First())
	}
	for b := p.Diagonal() & men; b != 0; b = b.Rest() {
		attacked |= BishopAttacks(b.First(), occupied)
	}
	for b := p.Straight() & men; b != 0; b = b.Rest() {
		attacked |= RookAttacks(b.First(), occupied)
	}
	return attacked
}

// PawnSteps returns where some pawn of the set, of the side to move, gets by one step and by two.
func (p *Position) PawnSteps(pawns Bitboard) (single, double Bitboard) {
	empty := ^p.Occupied()
	single = Forward(p.turn, pawns) & empty
	return single, Forward(p.turn, single&thirdRanks[p.turn&1]) & empty
}

var thirdRanks = [2]Bitboard{Rank1 << 16, Rank8 >> 16}

// Reach returns where the man on from could go if its king did not matter, castling and en passant aside.
func (p *Position) Reach(role Role, from Square) Bitboard {
	if role == Pawn {
		single, double := p.PawnSteps(from.Bit())
		return single | double | PawnAttacks(p.turn, from)&p.them
	}
	return Attacks(p.turn, role, from, p.Occupied()) &^ p.us
}

// pawnTargets returns the targets that the pawns reach by each of their four moves.
func (p *Position) pawnTargets(pawns, targets Bitboard) (steps, doubles, west, east Bitboard) {
	steps, doubles = p.PawnSteps(pawns)
	ahead, prey := Forward(p.turn, pawns), p.them&targets
	return steps & targets, doubles & targets, ahead >> 1 &^ FileH & prey, ahead << 1 &^ FileA & prey
}

// canMove stops at the first legal move, and tries the cheapest kinds first.
func (p *Position) canMove(r *Restraints) bool {
	steps, doubles, west, east := p.pawnTargets(p.roles[Pawn]&p.us&^r.Pinned, r.Targets)
	if steps|doubles|west|east != 0 {
		return true
	}
	if king := p.roles[King] & p.us; king != 0 {
		for b := KingAttacks(r.King) &^ p.us; b != 0; b = b.Rest() {
			if !p.attacksKing(p.them, b.First(), p.turn, p.Occupied()^king) {
				return true
			}
		}
	}
	for b := p.us &^ p.roles[King] &^ (p.roles[Pawn] &^ r.Pinned); b != 0; b = b.Rest() {
		if from := b.First(); p.Reach(p.RoleAt(from), from)&r.Allowed(from) != 0 {
			return true
		}
	}
	var special [4]Move
	return len(p.AppendSpecialMoves(special[:0], r)) > 0
}

// AppendMoves appends every legal move to dst, in no promised order.
func (p *Position) AppendMoves(dst []Move) []Move {
	r := p.Restraints()
	dst = AppendMovesTo(dst, King, r.King, p.Escapes())
	for role := Knight; role <= Queen; role++ {
		for b := p.roles[role] & p.us; b != 0; b = b.Rest() {
			from := b.First()
			dst = AppendMovesTo(dst, role, from, Attacks(p.turn, role, from, p.Occupied())&r.Allowed(from))
		}
	}
	return p.AppendSpecialMoves(p.appendPawnMovesBut(dst, &r, 0), &r)
}

// appendPawnMovesBut leaves out en passant, and the pushes to some squares by pawns that are not pinned.
func (p *Position) appendPawnMovesBut(dst []Move, r *Restraints, pushes Bitboard) []Move {
	pawns := p.roles[Pawn] & p.us
	steps, doubles, west, east := p.pawnTargets(pawns&^r.Pinned, r.Targets)
	forward := 8 - 16*Square(p.turn)
	dst = appendPawnMoves(dst, west, forward-1)
	dst = appendPawnMoves(dst, east, forward+1)
	dst = appendPawnMoves(dst, steps&^pushes, forward)
	dst = appendPawnMoves(dst, doubles&^pushes, 2*forward)
	for b := pawns & r.Pinned; b != 0; b = b.Rest() {
		from := b.First()
		for to := p.Reach(Pawn, from) & r.Allowed(from); to != 0; to = to.Rest() {
			dst = appendPawnMoves(dst, to&-to, to.First()-from)
		}
	}
	return dst
}

// AppendSpecialMoves appends the legal castling and en passant moves.
func (p *Position) AppendSpecialMoves(dst []Move, r *Restraints) []Move {
	if p.enPassant != 0 {
		for b := p.enPassantCapturers(p.enPassant); b != 0; b = b.Rest() {
			dst = append(dst, NewMove(Pawn, b.First(), p.enPassant)|moveEnPassant)
		}
	}
	if p.castling&p.us != 0 && r.Checkers == 0 {
		for b := p.readyRooks(); b != 0; b = b.Rest() {
			dst = append(dst, NewMove(King, r.King, b.First())|moveCastles)
		}
	}
	return dst
}

// AppendMovesTo appends one man's plain moves to each of the targets.
func AppendMovesTo(dst []Move, role Role, from Square, targets Bitboard) []Move {
	for m := NewMove(role, from, 0); targets != 0; targets = targets.Rest() {
		dst = append(dst, m|Move(targets.First())<<6)
	}
	return dst
}

// appendPawnMoves appends the moves of the pawns that stand stride squares, modulo 256, below the targets.
func appendPawnMoves(dst []Move, targets Bitboard, stride Square) []Move {
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		if !(Rank1 | Rank8).Has(to) {
			dst = append(dst, NewMove(Pawn, to-stride, to))
			continue
		}
		for role := Queen; role >= Knight; role-- {
			dst = append(dst, NewPromotion(role, to-stride, to))
		}
	}
	return dst
}
