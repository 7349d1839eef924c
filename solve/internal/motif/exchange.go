package motif

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// Exchange returns the pawns that a side wins by taking a prize on sq, if both go on taking there for as long as it pays.
// Only the men in occupied take part, pinned or not.
func Exchange(p *rules.Position, sq rules.Square, by rules.Color, occupied rules.Bitboard, prize int) int {
	takers := p.Attackers(sq, by, occupied) & occupied
	for role := rules.Pawn; takers != 0; role++ {
		if men := takers & p.All(role); men != 0 {
			return max(prize-Exchange(p, sq, by.Other(), occupied&^(men&-men), Value(role)), 0)
		}
	}
	return 0
}

// Loot returns the most pawns that the side to move wins at once: by a legal move, and the Exchange on its square.
func Loot(p *rules.Position) (most int) {
	var next rules.Position
	side, before := p.Turn(), Balance(p, p.Turn())
	for _, m := range p.AppendMoves(nil) {
		if p.Captures(m) || m.Promotes() {
			p.After(m, &next)
			most = max(most, Balance(&next, side)-before-Exchange(&next, m.To(), side.Other(), next.Occupied(), Value(m.Placed())))
		}
	}
	return most
}
