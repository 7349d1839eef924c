// Package pattern owns the patterns of --match: how they are written, and finding them along a line.
package pattern

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A pattern is all that must hold of one position, and of the move that is played from it.
type pattern struct {
	taken    [2]rules.Bitboard // the squares that each side must stand on, which rules out most positions at once
	places   []place
	material *material
	turns    [2]bool // the sides that may not be to move
	moves    []move

	castling  *rules.Bitboard
	enPassant *rules.Bitboard
	isVoid    bool // nothing fits it
}

// A place says that one of some men stands on one of some squares, or that none does.
type place struct {
	men       []man
	orNothing bool // an empty square counts too
	squares   rules.Bitboard
	isDenied  bool
}

type man struct {
	color rules.Color
	role  rules.Role
	// pawns is where a pawn of its side must stand, to become this man on one of the squares.
	pawns rules.Bitboard
}

// material has the number of each side's men, by role and in all.
type material struct {
	roles [2][rules.NoRole]int
	men   [2]int
}

// A move is one in SAN without its mark of check. The rest spares most moves being spelt.
type move struct {
	san     []byte
	role    rules.Role
	squares rules.Bitboard // where it may go
}

// contradictsItself knows the slips that people make, and not every way to do so.
func (t *pattern) contradictsItself() bool {
	hasTwoMoves := slices.ContainsFunc(t.moves, func(m move) bool { return !bytes.Equal(m.san, t.moves[0].san) })
	return t.isVoid || hasTwoMoves || t.turns == [2]bool{true, true} || t.taken[rules.White]&t.taken[rules.Black] != 0
}

// fits takes the move that the line goes on with, or 0.
func (t *pattern) fits(p *rules.Position, next rules.Move) bool {
	turn := p.Turn()
	if t.taken[turn&1]&^p.Us()|t.taken[turn&1^1]&^p.Them() != 0 || t.turns[turn&1] {
		return false
	}
	if t.material != nil && !t.material.fits(p) {
		return false
	}
	for i := range t.places {
		if !t.places[i].fits(p) {
			return false
		}
	}
	for i := range t.moves {
		if !t.moves[i].fits(p, next) {
			return false
		}
	}
	return (t.castling == nil || *t.castling == p.CastlingRooks()) && (t.enPassant == nil || *t.enPassant == enPassantOf(p))
}

func enPassantOf(p *rules.Position) rules.Bitboard {
	if sq, ok := p.EnPassant(); ok {
		return sq.Bit()
	}
	return 0
}

func (w *place) fits(p *rules.Position) bool {
	var found rules.Bitboard
	if w.orNothing {
		found = ^p.Occupied()
	}
	for _, m := range w.men {
		found |= p.All(m.role) & p.Side(m.color)
	}
	return (found&w.squares == 0) == w.isDenied
}

func (m *material) fits(p *rules.Position) bool {
	if p.Occupied().Count() != m.men[rules.White]+m.men[rules.Black] {
		return false
	}
	for c := range rules.Color(2) {
		for role, count := range &m.roles[c] {
			if (p.All(rules.Role(role)) & p.Side(c)).Count() != count {
				return false
			}
		}
	}
	return true
}

func (w *move) fits(p *rules.Position, m rules.Move) bool {
	if m == 0 || m.IsNull() || m.Role() != w.role || !w.squares.Has(m.To()) {
		return false
	}
	var buffer [len("Qa1xb2+")]byte
	return bytes.Equal(bytes.TrimRight(p.AppendSAN(buffer[:0], m), "+#"), w.san)
}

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
