// Package motif owns what stands out in one position: its material and phase, pins, forks and loose men.
package motif

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// A Pin is a man that alone stands between its king and an enemy slider.
type Pin struct{ Pinner, Pinned, King rules.Square }

// AppendPins appends those against one side's king.
func AppendPins(dst []Pin, p *rules.Position, side rules.Color) []Pin {
	kings := p.All(rules.King) & p.Side(side)
	if kings == 0 {
		return dst
	}
	king := kings.First()
	for b := p.Side(side.Other()) & (rules.BishopRays(king)&p.Diagonal() | rules.RookRays(king)&p.Straight()); b != 0; b = b.Rest() {
		if shields := rules.Between(king, b.First()) & p.Occupied(); shields&p.Side(side) != 0 && !shields.Many() {
			dst = append(dst, Pin{b.First(), shields.First(), king})
		}
	}
	return dst
}

// ownerOf returns the colour of the man on sq.
func ownerOf(p *rules.Position, sq rules.Square) rules.Color {
	if p.Us().Has(sq) {
		return p.Turn()
	}
	return p.Turn().Other()
}

// Attacks returns the squares that the man on sq attacks, pinned or not.
func Attacks(p *rules.Position, sq rules.Square) rules.Bitboard {
	return rules.Attacks(ownerOf(p, sq), p.RoleAt(sq), sq, p.Occupied())
}

// Targets returns the enemy men that the man on sq attacks. Two or more are a fork.
func Targets(p *rules.Position, sq rules.Square) rules.Bitboard {
	return Attacks(p, sq) & p.Side(ownerOf(p, sq).Other())
}

// Sliders returns the bishops, rooks and queens of both sides.
func Sliders(p *rules.Position) rules.Bitboard { return p.Diagonal() | p.Straight() }

func attackers(p *rules.Position, sq rules.Square) rules.Bitboard {
	return p.Attackers(sq, ownerOf(p, sq).Other(), p.Occupied())
}

// IsHanging reports whether nothing guards the man on sq, not even through a slider that attacks it.
func IsHanging(p *rules.Position, sq rules.Square) bool {
	owner := ownerOf(p, sq)
	guards := p.Attackers(sq, owner, p.Occupied())
	for b := attackers(p, sq) & Sliders(p); b != 0 && guards == 0; b = b.Rest() {
		guards = p.Attackers(sq, owner, p.Occupied()&^b.First().Bit())
	}
	return guards == 0
}

// IsInBadSpot reports whether the man on sq is attacked by a lesser one, or is attacked and hanging.
func IsInBadSpot(p *rules.Position, sq rules.Square) bool {
	men := attackers(p, sq)
	for b := men; b != 0; b = b.Rest() {
		if ValueAt(p, b.First()) < ValueAt(p, sq) {
			return true
		}
	}
	return men != 0 && IsHanging(p, sq)
}

// IsTrapped reports whether a piece of the side to move is in a bad spot, and can neither leave for a better one nor sell itself dearly.
func IsTrapped(p *rules.Position, sq rules.Square) bool {
	role, restraints := p.RoleAt(sq), p.Restraints()
	isOurPiece := p.Us().Has(sq) && role != rules.Pawn && role != rules.King
	isFreeToMove := restraints.Checkers == 0 && !restraints.Pinned.Has(sq)
	if !isOurPiece || !isFreeToMove || !IsInBadSpot(p, sq) {
		return false
	}
	var next rules.Position
	for b := p.Reach(role, sq); b != 0; b = b.Rest() {
		p.After(rules.NewMove(role, sq, b.First()), &next)
		if ValueAt(p, b.First()) >= Value(role) || !IsInBadSpot(&next, b.First()) {
			return false
		}
	}
	return true
}
