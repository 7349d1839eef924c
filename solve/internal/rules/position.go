package rules

import "github.com/puzzlemill/puzzlemill/internal/base/cpulevel"

// A Position is a board with the side to move and its rights. Either king may
// be missing; a side without one is never in check. Copying a Position is safe.
type Position struct {
	// The kernels load roles, us and them as 64 bytes, and store the counters as one word. See layout_amd64.go before any change.
	roles    [6]Bitboard
	us, them Bitboard // the men of the side to move, and of the other
	castling Bitboard // the rooks that may still castle
	halfmove uint32
	fullmove uint32
	// enPassant is 0 unless the capture is legal, so equal positions are equal values.
	enPassant Square
	turn      Color
	chess960  bool
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// Us returns the men of the side to move.
func (p *Position) Us() Bitboard { return p.us }

// Them returns the men of the side that is not to move.
func (p *Position) Them() Bitboard { return p.them }

// Occupied returns all men.
func (p *Position) Occupied() Bitboard { return p.us | p.them }

// Side returns the men of one colour.
func (p *Position) Side(c Color) Bitboard {
	if c == p.turn {
		return p.us
	}
	return p.them
}

// All returns the men of one role, of both colours.
func (p *Position) All(role Role) Bitboard { return p.roles[role] }

// Diagonal returns the bishops and queens of both colours.
func (p *Position) Diagonal() Bitboard { return p.roles[Bishop] | p.roles[Queen] }

// Straight returns the rooks and queens of both colours.
func (p *Position) Straight() Bitboard { return p.roles[Rook] | p.roles[Queen] }

// CastlingRooks returns the rooks that keep their right to castle.
func (p *Position) CastlingRooks() Bitboard { return p.castling }

// EnPassant returns the square of a legal en passant capture, if there is one.
func (p *Position) EnPassant() (Square, bool) { return p.enPassant, p.enPassant != 0 }

// Chess960 reports whether castling follows the rules and notation of Chess960.
func (p *Position) Chess960() bool { return p.chess960 }

// MoveNumber returns the number of the move to be played, from 1.
func (p *Position) MoveNumber() int { return int(p.fullmove) }

// HalfmoveClock returns the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmove) }

// RoleAt returns the role of the man on sq, or NoRole.
func (p *Position) RoleAt(sq Square) Role {
	bit := func(b Bitboard) Role { return Role(b >> (sq & 63) & 1) }
	r := &p.roles
	return bit(r[Knight]|r[Rook]|r[King]) | bit(r[Bishop]|r[Rook]|^p.Occupied())<<1 | bit(r[Queen]|r[King]|^p.Occupied())<<2
}

// Attackers returns the men of colour by that attack sq, with rays stopped by occupied.
func (p *Position) Attackers(sq Square, by Color, occupied Bitboard) Bitboard {
	g := &geometry[sq&63]
	return p.Side(by) & (g.pawn[by&1^1]&p.roles[Pawn] | g.knight&p.roles[Knight] | g.king&p.roles[King] |
		BishopAttacks(sq, occupied)&p.Diagonal() | RookAttacks(sq, occupied)&p.Straight())
}

// Checkers returns the men that give check to the side to move.
func (p *Position) Checkers() Bitboard {
	king := p.roles[King] & p.us
	if king == 0 {
		return 0
	}
	return p.Attackers(king.First(), p.turn.Other(), p.Occupied())
}

// exposed reports whether the side that has just moved is in check.
func (p *Position) exposed() bool {
	king := p.roles[King] & p.them
	return king != 0 && p.attacksKing(p.us, king.First(), p.turn.Other(), p.Occupied())
}

// attacksKing reports whether one of the men would attack a king of colour c on sq. It is quickest when none does.
func (p *Position) attacksKing(men Bitboard, sq Square, c Color, occupied Bitboard) bool {
	g, r := &geometry[sq&63], &p.roles
	if men&(g.pawn[c&1]&r[Pawn]|g.knight&r[Knight]|g.king&r[King]) != 0 {
		return true
	}
	// One slider in line is about as likely as none, so the first round is made for none too.
	for b := men & ((g.diagonal|g.antidiagonal)&p.Diagonal() | (g.rank|g.file)&p.Straight()); ; {
		none := (b - 1) &^ b >> 63
		if Between(sq, (b|1<<63).First())&occupied|none == 0 {
			return true
		}
		b = b.Rest()
		if b == 0 {
			return false
		}
	}
}

// A Status says whether the side to move is in check, and whether it can move.
type Status uint8

// The statuses.
const (
	Normal Status = iota
	Check
	Stalemate
	Checkmate
)

var statusNames = [4]string{"normal", "check", "stalemate", "checkmate"}

func (s Status) String() string { return statusNames[s&3] }

// StatusOf names the status of a side.
func StatusOf(inCheck, canMove bool) Status {
	var s Status
	if inCheck {
		s = Check
	}
	if !canMove {
		s |= Stalemate
	}
	return s
}

// Status returns the status of the side to move.
func (p *Position) Status() Status {
	if cpulevel.Current == cpulevel.Portable {
		r := p.Restraints()
		return StatusOf(r.Checkers != 0, p.canMove(&r))
	}
	moves, checkers := p.CountMoves() // a kernel counts all moves sooner than branches find one
	return StatusOf(checkers != 0, moves > 0)
}

// InsufficientMaterial reports whether no series of moves can end in mate: there
// is at most one knight, or there are only bishops on one colour, beside the kings.
func (p *Position) InsufficientMaterial() bool {
	men := p.Occupied() &^ p.roles[King]
	if men == p.roles[Bishop] {
		return men&darkSquares == 0 || men&^darkSquares == 0
	}
	return men == p.roles[Knight] && !men.Many()
}

// FiftyMoves reports whether fifty moves have passed without a capture or pawn
// move. A game that has ended in mate or stalemate is past that rule.
func (p *Position) FiftyMoves() bool { return p.halfmove >= 100 && p.Status() < Stalemate }
