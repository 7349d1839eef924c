package rules

// quietMoves counts the replies to the moves that take nothing and do not concern the other king, without making them.
//
// After such a move the other side has the moves that it would have now, changed only for its pawns and sliders: by what
// the square that is left opens, and by what the square that is reached closes. The two changes add up unless both squares
// are in one man's way. So the first is found once for each of our men, and the second once for all of them.
type quietMoves struct {
	// sensitive has, by role, the squares to or from which a move is not quiet.
	sensitive [8]Bitboard

	turn           Color // theirs
	them, occupied Bitboard
	danger         Bitboard // what they attack
	watched        Bitboard // where a man of ours makes a difference to their pawns and sliders
	passed         int      // the moves that they would have now

	// These leave out their pinned men, whose moves only a sensitive square can change.
	ahead, west, east Bitboard // of their pawns
	steps, doubles    Bitboard
	sliders           [mostSliders]slider
	sliderCount       int

	sum        int      // of the replies so far, but for what the squares reached close
	ones, twos Bitboard // how many of the moves so far reach each square, in binary
}

// A slider is a bishop, a rook, or a queen's half of either kind.
type slider struct {
	sight    Bitboard
	from     Square
	diagonal bool
}

const mostSliders = 8

// prepare reports false if the moves must all be made.
func (q *quietMoves) prepare(p *Position) bool {
	diagonal, straight := p.Diagonal()&p.them, p.Straight()&p.them
	if p.roles[King]&p.them == 0 || diagonal.Count()+straight.Count() > mostSliders {
		return false
	}
	other := p.Passed()
	r := other.Restraints()
	q.turn, q.them, q.occupied = other.turn, p.them, p.Occupied()
	pawns := p.roles[Pawn] & p.them
	q.danger = PawnSpread(q.turn, pawns) | KnightSpread(p.roles[Knight]&p.them) | KingAttacks(r.King)
	for b := diagonal; b != 0; b = b.Rest() {
		q.addSlider(slider{BishopAttacks(b.First(), q.occupied), b.First(), true}, r.Pinned)
	}
	for b := straight; b != 0; b = b.Rest() {
		q.addSlider(slider{RookAttacks(b.First(), q.occupied), b.First(), false}, r.Pinned)
	}
	if q.danger&p.roles[King]&p.us|r.Checkers != 0 {
		return false
	}
	q.ahead = Forward(q.turn, pawns&^r.Pinned)
	q.west, q.east = q.ahead>>1&^FileH, q.ahead<<1&^FileA
	q.steps, q.doubles = q.pushes(^q.occupied)
	q.watched |= q.ahead | q.west | q.east | Forward(q.turn, q.steps&thirdRanks[q.turn&1])
	q.markSensitive(p, r.King)
	q.passed, _ = other.CountMoves()
	return true
}

func (q *quietMoves) addSlider(s slider, pinned Bitboard) {
	q.danger |= s.sight
	if !pinned.Has(s.from) {
		q.sliders[q.sliderCount%mostSliders] = s
		q.sliderCount++
		q.watched |= s.sight
	}
}

func (q *quietMoves) pushes(empty Bitboard) (steps, doubles Bitboard) {
	steps = q.ahead & empty
	return steps, Forward(q.turn, steps&thirdRanks[q.turn&1]) & empty
}

// markSensitive finds the moves that capture, promote, offer en passant or change their promotions,
// and those that may check, pin or unpin, or change what is attacked where their king could go.
func (q *quietMoves) markSensitive(p *Position, king Square) {
	zone := KingAttacks(king) &^ p.them
	if p.castling&p.them != 0 {
		zone |= p.castlingZone(king)
	}
	occupied := q.occupied ^ king.Bit()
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
	all := p.them | zone | (q.ahead|q.west|q.east)&p.turn.HomeRank()
	for b := p.Diagonal() & p.us; b != 0; b = b.Rest() {
		all |= BishopAttacks(b.First(), occupied)&diagonals | Between(king, b.First())
	}
	for b := p.Straight() & p.us; b != 0; b = b.Rest() {
		all |= RookAttacks(b.First(), occupied)&straights | Between(king, b.First())
	}
	zone |= king.Bit()
	offers := Forward(p.turn, PawnSpread(q.turn, p.roles[Pawn]&p.them)&thirdRanks[p.turn&1])
	s := &q.sensitive
	s[Pawn], s[Knight] = all|PawnSpread(q.turn, zone)|q.turn.HomeRank()|offers, all|KnightSpread(zone)
	s[Bishop], s[Rook], s[Queen], s[King] = all|diagonals, all|straights, all|diagonals|straights, all|kings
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

// appendOthers counts the quiet moves, and appends all other legal moves to dst.
func (q *quietMoves) appendOthers(dst []Move, p *Position) []Move {
	r := p.Restraints()
	pawns := p.roles[Pawn] & p.us &^ r.Pinned &^ q.sensitive[Pawn]
	steps, doubles := p.PawnSteps(pawns &^ q.watched)
	pushes := (steps | doubles) &^ q.sensitive[Pawn]
	q.sum, q.ones = q.passed*pushes.Count(), pushes
	for b := pawns & q.watched; b != 0; b = b.Rest() {
		steps, doubles = p.PawnSteps(b & -b)
		pushes |= q.count(Pawn, b.First(), steps|doubles)
	}
	dst = p.appendPawnMovesBut(dst, &r, pushes)
	if p.roles[King]&p.us != 0 {
		targets := KingAttacks(r.King) &^ p.us &^ q.danger
		dst = AppendMovesTo(dst, King, r.King, targets^q.count(King, r.King, targets))
	}
	for role := Knight; role <= Queen; role++ {
		for b := p.roles[role] & p.us; b != 0; b = b.Rest() {
			from := b.First()
			targets := Attacks(p.turn, role, from, q.occupied) & r.Allowed(from)
			dst = AppendMovesTo(dst, role, from, targets^q.count(role, from, targets))
		}
	}
	return p.AppendSpecialMoves(dst, &r)
}

// count takes the legal moves of one man, and returns those that it has counted.
func (q *quietMoves) count(role Role, from Square, targets Bitboard) Bitboard {
	sensitive, full := q.sensitive[role&7], q.ones&q.twos
	quiet, each := targets&^sensitive&^full, q.passed
	if quiet == 0 || sensitive.Has(from) {
		return 0
	}
	if q.watched.Has(from) {
		gain, tangled := q.without(from)
		each, quiet = each+gain, quiet&^tangled
	}
	q.sum += each * quiet.Count()
	q.ones, q.twos = q.ones^quiet, q.twos|q.ones&quiet
	return quiet
}

// without returns the moves that they gain when a man of ours leaves, and the squares on which it would be in the same way again.
func (q *quietMoves) without(from Square) (gain int, tangled Bitboard) {
	occupied := q.occupied ^ from.Bit()
	gain = -int(q.west>>(from&63)&1 + q.east>>(from&63)&1)
	steps, doubles := q.pushes(^occupied)
	if opened := (steps | doubles) ^ (q.steps | q.doubles); opened != 0 {
		gain, tangled = gain+opened.Count(), geometry[from&63].file
	}
	for _, s := range q.sliders[:q.sliderCount] {
		if !s.sight.Has(from) {
			continue
		}
		var opened Bitboard
		if s.diagonal {
			opened = BishopAttacks(s.from, occupied) ^ s.sight
		} else {
			opened = RookAttacks(s.from, occupied) ^ s.sight
		}
		gain, tangled = gain+(opened&^q.them).Count(), tangled|opened|Between(s.from, from)
	}
	return gain, tangled
}

// replies returns those to all the quiet moves. A move of theirs is lost once for each of ours that ends in its way.
func (q *quietMoves) replies() int {
	passedOver := Forward(q.turn.Other(), q.doubles)
	sum := q.sum + q.reaching(q.west) + q.reaching(q.east) - q.reaching(q.steps|q.doubles) - q.reaching(passedOver)
	for _, s := range q.sliders[:q.sliderCount] {
		if s.sight&(q.ones|q.twos) == 0 {
			continue
		}
		for b := s.sight &^ q.them &^ KingAttacks(s.from); b != 0; b = b.Rest() {
			sum -= q.reaching(Between(s.from, b.First()))
		}
	}
	return sum
}

// reaching returns how many quiet moves end on one of the squares.
func (q *quietMoves) reaching(squares Bitboard) int {
	return (q.ones & squares).Count() + 2*(q.twos&squares).Count()
}
