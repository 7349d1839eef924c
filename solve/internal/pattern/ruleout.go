package pattern

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Quick ways to see that a line cannot meet a pattern, which spare playing it to its end.

// isPast reports whether no play from a position can lead to one that fits, as men that it needs are taken, or pawns have gone by.
func (t *pattern) isPast(p *rules.Position) bool {
	for i := range t.places {
		if t.places[i].isPast(p) {
			return true
		}
	}
	return t.material != nil && t.material.isPast(p) || t.castling != nil && *t.castling&^p.CastlingRooks() != 0
}

func (w *place) isPast(p *rules.Position) bool {
	if w.isDenied || w.orNothing {
		return false
	}
	for _, m := range w.men {
		sources := p.All(rules.Pawn) & m.pawns
		if m.role != rules.Pawn {
			sources |= p.All(m.role)
		}
		if sources&p.Side(m.color) != 0 {
			return false
		}
	}
	return true
}

func (m *material) isPast(p *rules.Position) bool {
	for c := range rules.Color(2) {
		sparePawns := (p.All(rules.Pawn) & p.Side(c)).Count() - m.roles[c][rules.Pawn]
		for role := rules.Knight; role <= rules.Queen; role++ {
			sparePawns -= max(m.roles[c][role]-(p.All(role)&p.Side(c)).Count(), 0)
		}
		if sparePawns < 0 {
			return true
		}
	}
	return false
}

// A trail has, for each side and role, the squares that such a man stands on at some time of a line, and maybe more.
type trail [2][8]rules.Bitboard

func (t *trail) follow(start *rules.Position, moves []rules.Move) {
	for role := range rules.NoRole {
		t[rules.White][role], t[rules.Black][role] = start.All(role)&start.Side(rules.White), start.All(role)&start.Side(rules.Black)
	}
	turn := start.Turn()
	for _, m := range moves {
		t[turn&1][m.Placed()&7] |= m.To().Bit()
		if m.Castles() {
			t[turn][rules.King] |= turn.HomeRank()
			t[turn][rules.Rook] |= turn.HomeRank()
		}
		turn = turn.Other()
	}
}

// isOff reports whether a man that it needs never comes to his squares. That is far quicker to see than to play the line.
func (t *pattern) isOff(trail *trail) bool {
	return slices.ContainsFunc(t.places, func(w place) bool {
		return !w.isDenied && !w.orNothing && !slices.ContainsFunc(w.men, func(m man) bool { return trail[m.color][m.role]&w.squares != 0 })
	})
}

// isAhead reports whether no play that leads to a position can have passed one that fits, as it has too many men left.
func (t *pattern) isAhead(p *rules.Position) bool {
	m := t.material
	return m != nil && (p.Side(rules.White).Count() > m.men[rules.White] || p.Side(rules.Black).Count() > m.men[rules.Black])
}
