package rules

// countRepliesInGo is CountReplies without a kernel.
//
// Most quiet moves change nothing that concerns the other king. After one of those, the other side's king
// and knights have the moves that they had before, and only its pawns and sliders need counting again.
func (p *Position) countRepliesInGo() (replies int) {
	var buffer [64]Move
	var next Position
	var quiet quietReplies
	moves := p.AppendMoves(buffer[:0])
	quiet.prepare(p, len(moves))
	for _, m := range moves {
		changed := m.From().Bit() | m.To().Bit()
		if changed&quiet.sensitive[m.Role()] == 0 && m < moveCastles {
			replies += quiet.after(changed)
			continue
		}
		p.After(m, &next)
		count, _ := next.CountMoves()
		replies += count
	}
	return replies
}

// quietReplies holds what the side that is not to move could play if it were.
type quietReplies struct {
	// sensitive has, by role, the squares to or from which a move needs a full count.
	sensitive [8]Bitboard

	passed       Position
	count        int
	pawnSquares  Bitboard // where a change matters to the pawns
	pawnMoves    int
	sliders      [mostSliders]slider
	sliderCount  int
	sliderSights Bitboard
}

// A slider is a bishop, a rook, or a queen's half of either kind.
type slider struct {
	sight, allowed Bitboard
	moves          int
	from           Square
	diagonal       bool
}

const (
	mostSliders = 8
	fewestMoves = 8 // below which preparing costs more than it saves
)

func (q *quietReplies) prepare(p *Position, moves int) {
	q.passed = p.Passed()
	other := &q.passed
	r := other.Restraints() // which counts only if p is not in check
	sliders := (p.Diagonal() & p.them).Count() + (p.Straight() & p.them).Count()
	isWorthIt := moves >= fewestMoves && sliders <= mostSliders
	if !isWorthIt || p.roles[King]&p.them == 0 || r.Pinned&p.roles[Pawn] != 0 || p.Checkers() != 0 {
		for role := range q.sensitive {
			q.sensitive[role] = Everywhere
		}
		return
	}
	q.markSensitive(p, r.King)
	q.count, _ = other.CountMoves()

	pawns := p.roles[Pawn] & p.them
	ahead := Forward(other.turn, pawns)
	q.pawnSquares = ahead | Forward(other.turn, ahead&thirdRanks[other.turn&1]) | PawnSpread(other.turn, pawns)
	q.pawnMoves = q.countPawnMoves(p.us)
	for b := p.Diagonal() & p.them; b != 0; b = b.Rest() {
		q.addSlider(b.First(), true, r.Allowed(b.First()))
	}
	for b := p.Straight() & p.them; b != 0; b = b.Rest() {
		q.addSlider(b.First(), false, r.Allowed(b.First()))
	}
}

// markSensitive finds the moves that capture, promote or offer en passant, and those
// that may check, pin or unpin, or change what is attacked where the other king could go.
func (q *quietReplies) markSensitive(p *Position, king Square) {
	other := p.turn.Other()
	zone := KingAttacks(king) &^ p.them
	if p.castling&p.them != 0 {
		zone |= p.castlingZone(king)
	}
	occupied := p.Occupied() ^ king.Bit()
	// From these a slider attacks the zone, or checks or pins.
	diagonals := BishopAttacks(king, occupied&^(BishopAttacks(king, occupied)&p.them))
	straights := RookAttacks(king, occupied&^(RookAttacks(king, occupied)&p.them))
	var kings Bitboard
	for b := zone; b != 0; b = b.Rest() {
		diagonals |= BishopAttacks(b.First(), occupied)
		straights |= RookAttacks(b.First(), occupied)
		kings |= KingAttacks(b.First())
	}
	// Any man may open or close a slider's line to them.
	all := p.them | zone
	for b := p.Diagonal() & p.us; b != 0; b = b.Rest() {
		all |= BishopAttacks(b.First(), occupied)&diagonals | Between(king, b.First())
	}
	for b := p.Straight() & p.us; b != 0; b = b.Rest() {
		all |= RookAttacks(b.First(), occupied)&straights | Between(king, b.First())
	}
	zone |= king.Bit()
	offers := Forward(p.turn, PawnSpread(other, p.roles[Pawn]&p.them)&thirdRanks[p.turn&1])
	q.sensitive = [8]Bitboard{
		Pawn: all | PawnSpread(other, zone) | other.HomeRank() | offers, Knight: all | KnightSpread(zone),
		Bishop: all | diagonals, Rook: all | straights, Queen: all | diagonals | straights, King: all | kings,
	}
}

// castlingZone returns the squares that must be empty or safe for the side that is not to move to castle.
func (p *Position) castlingZone(king Square) (zone Bitboard) {
	for b := p.castling & p.them; b != 0; b = b.Rest() {
		rook := b.First()
		kingTo, rookTo := castlingTargets(king, rook)
		path := (Between(king, kingTo) | kingTo.Bit() | Between(rook, rookTo) | rookTo.Bit()) &^ king.Bit()
		if path&p.them&^rook.Bit() == 0 {
			zone |= path
		}
	}
	return zone
}

func (q *quietReplies) addSlider(from Square, diagonal bool, allowed Bitboard) {
	s := &q.sliders[q.sliderCount]
	s.from, s.diagonal, s.allowed = from, diagonal, allowed
	s.sight = s.attacks(q.passed.Occupied())
	s.moves = (s.sight & allowed).Count()
	q.sliderCount++
	q.sliderSights |= s.sight
}

func (s *slider) attacks(occupied Bitboard) Bitboard {
	if s.diagonal {
		return BishopAttacks(s.from, occupied)
	}
	return RookAttacks(s.from, occupied)
}

// after returns the number of replies once a man has gone from one of two squares to the other.
func (q *quietReplies) after(changed Bitboard) int {
	count, movers := q.count, q.passed.them^changed
	if changed&q.pawnSquares != 0 {
		count += q.countPawnMoves(movers) - q.pawnMoves
	}
	if changed&q.sliderSights == 0 {
		return count
	}
	for i := range q.sliders[:q.sliderCount] {
		if s := &q.sliders[i]; s.sight&changed != 0 {
			count += (s.attacks(movers|q.passed.us) & s.allowed).Count() - s.moves
		}
	}
	return count
}

func (q *quietReplies) countPawnMoves(enemies Bitboard) int {
	p := &q.passed
	empty, ahead := ^(p.us | enemies), Forward(p.turn, p.roles[Pawn]&p.us)
	steps := ahead & empty
	return countPawnMoves(steps, Forward(p.turn, steps&thirdRanks[p.turn&1])&empty, ahead>>1&^FileH&enemies, ahead<<1&^FileA&enemies)
}
