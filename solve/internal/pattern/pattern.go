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
