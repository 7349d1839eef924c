package attack

import (
	"image"
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/square"
)

// A Move goes from one square to another. Castling is the king's two steps.
type Move struct {
	From, To  image.Point
	Promotion byte // a lower-case letter, or 0
}

// AppendTo appends the move in UCI to dst.
func (m Move) AppendTo(dst []byte) []byte {
	dst = square.Append(square.Append(dst, m.From), m.To)
	if m.Promotion != 0 {
		dst = append(dst, m.Promotion)
	}
	return dst
}

// Allows reports whether m is legal.
func (b *Board) Allows(m Move) bool {
	var moves [8]Move
	var targets [32]image.Point
	king, hasKing := b.King(b.BlackToMove)
	if !b.Friendly(m.From) {
		return false
	}
	if !slices.Contains(b.appendTargets(targets[:0], m.From), m.To) {
		return slices.Contains(b.appendCastling(moves[:0], king), m) && !b.Attacked(king, !b.BlackToMove)
	}
	return slices.Contains(b.appendWithPromotions(moves[:0], Move{From: m.From, To: m.To}), m) && (!hasKing || b.isSafe(m, b.victim(m), king))
}

// victim returns the square of the man that m takes, if it takes one.
func (b *Board) victim(m Move) image.Point {
	if Role(b.At(m.From)) == 'P' && m.To.X != m.From.X && b.At(m.To) == 0 {
		return image.Pt(m.To.X, m.From.Y)
	}
	return m.To
}

// AppendMoves appends every legal move to dst, in no promised order.
func (b *Board) AppendMoves(dst []Move) []Move {
	king, hasKing := b.King(b.BlackToMove)
	inCheck := hasKing && b.Attacked(king, !b.BlackToMove)
	var buffer [32]image.Point
	targets := buffer[:0]
	for i, man := range b.Men {
		if man == 0 || IsBlack(man) != b.BlackToMove {
			continue
		}
		from := b.Point(i)
		targets = b.appendTargets(targets[:0], from)
		for _, to := range targets {
			m := Move{From: from, To: to}
			victim := b.victim(m)
			// Trying a move costs a scan, so try only those whose squares matter to the king.
			if inCheck && from != king && victim == to && !inSight(king, to) {
				continue
			}
			mayExposeKing := hasKing && (inCheck || victim != to || inSight(king, from))
			if mayExposeKing && !b.isSafe(m, victim, king) {
				continue
			}
			dst = b.appendWithPromotions(dst, m)
		}
	}
	if !inCheck {
		dst = b.appendCastling(dst, king)
	}
	return dst
}

// inSight reports whether two squares share a line or are a knight's jump apart.
func inSight(p, q image.Point) bool {
	d := p.Sub(q)
	isInLine := d.X == 0 || d.Y == 0 || d.X == d.Y || d.X == -d.Y
	return isInLine || d.X*d.X+d.Y*d.Y == 5
}

// appendTargets appends where the man on from could go if its king did not matter.
func (b *Board) appendTargets(dst []image.Point, from image.Point) []image.Point {
	dst = b.appendAttacks(dst, from)
	if Role(b.At(from)) != 'P' {
		return slices.DeleteFunc(dst, b.Friendly)
	}
	dst = slices.DeleteFunc(dst, func(to image.Point) bool {
		return b.Friendly(to) || b.At(to) == 0 && !slices.Contains(b.EnPassant, to)
	})
	step := image.Pt(0, forward(b.BlackToMove))
	if one := from.Add(step); b.Has(one) && b.At(one) == 0 {
		dst = append(dst, one)
		onSecondRank := b.Has(from.Sub(step)) && !b.Has(from.Sub(step.Mul(2)))
		if two := one.Add(step); b.Standard() && onSecondRank && b.At(two) == 0 {
			dst = append(dst, two)
		}
	}
	return dst
}

// isSafe plays m, which takes whatever stands on victim, looks at the king, and takes m back.
func (b *Board) isSafe(m Move, victim, king image.Point) bool {
	man, taken := b.At(m.From), b.At(victim)
	b.Put(m.From, 0)
	b.Put(victim, 0)
	b.Put(m.To, man)
	if m.From == king {
		king = m.To
	}
	attacked := b.Attacked(king, !b.BlackToMove)
	b.Put(m.To, 0)
	b.Put(victim, taken)
	b.Put(m.From, man)
	return !attacked
}

func (b *Board) appendWithPromotions(dst []Move, m Move) []Move {
	if Role(b.At(m.From)) != 'P' || b.Has(m.To.Add(image.Pt(0, forward(b.BlackToMove)))) {
		return append(dst, m)
	}
	for _, m.Promotion = range []byte("qrbn") {
		dst = append(dst, m)
	}
	return dst
}

func (b *Board) appendCastling(dst []Move, king image.Point) []Move {
	for _, rook := range b.CastlingRooks {
		step := image.Pt(1, 0)
		if rook.X < king.X {
			step.X = -1
		}
		reached := king.Add(step)
		for b.Has(reached) && b.At(reached) == 0 {
			reached = reached.Add(step)
		}
		to := king.Add(step.Mul(2))
		if reached == rook && !b.Attacked(king.Add(step), !b.BlackToMove) && !b.Attacked(to, !b.BlackToMove) {
			dst = append(dst, Move{From: king, To: to})
		}
	}
	return dst
}
