package rules

// CountMoves returns the number of legal moves, without listing them, and the men that give check.
func (p *Position) CountMoves() (moves int, checkers Bitboard) {
	moves, checkers, danger := p.countPlainMoves()
	if p.castling&p.us != 0 && checkers == 0 {
		moves += p.countCastling(danger)
	}
	if p.enPassant != 0 {
		moves += p.enPassantCapturers(p.enPassant).Count()
	}
	return moves, checkers
}

// Files of the first rank.
const homeA, homeBCD, homeCD, homeFG, homeH Bitboard = 0x01, 0x0e, 0x0c, 0x60, 0x80

// countCastling is for a side that is not in check.
func (p *Position) countCastling(danger Bitboard) int {
	if p.chess960 {
		return p.readyRooks().Count()
	}
	rank := 56 * p.turn & 63
	missing, occupied, danger := ^p.castling>>rank, p.Occupied()>>rank, danger>>rank
	long, short := missing&homeA|occupied&homeBCD|danger&homeCD, missing&homeH|(occupied|danger)&homeFG
	return int((long-1)>>63 + (short-1)>>63)
}

// countPlainMovesInGo leaves out castling and en passant.
func (p *Position) countPlainMovesInGo() (moves int, checkers, danger Bitboard) {
	r := p.Restraints()
	free, occupied := p.us&^r.Pinned, p.Occupied()
	danger = p.danger()
	if p.roles[King]&p.us != 0 {
		moves = (KingAttacks(r.King) &^ p.us &^ danger).Count()
	}
	for b := p.roles[Knight] & free; b != 0; b = b.Rest() {
		moves += (KnightAttacks(b.First()) & r.Targets).Count()
	}
	for b := p.Diagonal() & free; b != 0; b = b.Rest() {
		moves += (BishopAttacks(b.First(), occupied) & r.Targets).Count()
	}
	for b := p.Straight() & free; b != 0; b = b.Rest() {
		moves += (RookAttacks(b.First(), occupied) & r.Targets).Count()
	}
	moves += countPawnMoves(p.pawnTargets(p.roles[Pawn]&free, r.Targets))
	for b := r.Pinned; b != 0; b = b.Rest() {
		role := p.RoleAt(b.First())
		to := p.Reach(role, b.First()) & r.Allowed(b.First())
		moves += to.Count()
		if role == Pawn {
			moves += 3 * (to & lastRanks).Count()
		}
	}
	return moves, r.Checkers, danger
}

const lastRanks = Rank1 | Rank8

// countPawnMoves counts a promotion as four.
func countPawnMoves(steps, doubles, west, east Bitboard) int {
	moves := (steps | doubles).Count() + west.Count() + east.Count()
	if (steps|west|east)&lastRanks != 0 {
		moves += 3 * ((steps & lastRanks).Count() + (west & lastRanks).Count() + (east & lastRanks).Count())
	}
	return moves
}
