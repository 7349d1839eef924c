package attack

import "image"

var (
	// rays holds the four straight directions, then the four diagonal ones.
	rays  = [8]image.Point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	jumps = [8]image.Point{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

func forward(black bool) int {
	if black {
		return -1
	}
	return 1
}

// AppendAttacks appends, in order, the squares that the man on from attacks or defends.
func (b *Board) AppendAttacks(dst []image.Point, from image.Point) []image.Point {
	start := len(dst)
	dst = b.appendAttacks(dst, from)
	b.sortSquares(dst[start:])
	return dst
}

func (b *Board) appendAttacks(dst []image.Point, from image.Point) []image.Point {
	man := b.At(from)
	steps, slides := rays[:], true
	switch Role(man) {
	case 'P':
		dy := forward(IsBlack(man))
		steps, slides = []image.Point{{-1, dy}, {1, dy}}, false
	case 'N':
		steps, slides = jumps[:], false
	case 'K':
		slides = false
	case 'R':
		steps = rays[:4]
	case 'B':
		steps = rays[4:]
	}
	for _, step := range steps {
		for to := from.Add(step); b.Has(to); to = to.Add(step) {
			dst = append(dst, to)
			if !slides || b.At(to) != 0 {
				break
			}
		}
	}
	return dst
}

// AppendAttackers appends, in order, the squares of one side's men that attack target.
func (b *Board) AppendAttackers(dst []image.Point, target image.Point, black bool) []image.Point {
	start := len(dst)
	for _, jump := range jumps {
		if from := target.Add(jump); b.At(from) == Letter('N', black) {
			dst = append(dst, from)
		}
	}
	for i, ray := range rays {
		from := target.Add(ray)
		touches, diagonal := b.At(from) != 0, i >= 4
		for b.Has(from) && b.At(from) == 0 {
			from = from.Add(ray)
		}
		man := b.At(from)
		role := Role(man)
		slider := byte('R')
		if diagonal {
			slider = 'B'
		}
		slides := role == 'Q' || role == slider
		steps := role == 'K' || role == 'P' && diagonal && ray.Y == -forward(black)
		if IsBlack(man) == black && (slides || steps && touches) {
			dst = append(dst, from)
		}
	}
	b.sortSquares(dst[start:])
	return dst
}

// Attacked reports whether a man of one side attacks target.
func (b *Board) Attacked(target image.Point, black bool) bool {
	var attackers [16]image.Point
	return len(b.AppendAttackers(attackers[:0], target, black)) > 0
}

// AppendCheckers appends, in order, the squares of the men that check one side's king.
func (b *Board) AppendCheckers(dst []image.Point, black bool) []image.Point {
	if king, ok := b.King(black); ok {
		return b.AppendAttackers(dst, king, !black)
	}
	return dst
}

// AppendGuards appends the enemies that would attack the king of the side to
// move if it stepped to a neighbouring square. The king does not shield that square.
func (b *Board) AppendGuards(dst []image.Point, king, to image.Point) []image.Point {
	letter := b.At(king)
	b.Put(king, 0)
	dst = b.AppendAttackers(dst, to, !b.BlackToMove)
	b.Put(king, letter)
	return dst
}

// AppendEscapes appends, in order, the squares that the king of the side to move may step to.
func (b *Board) AppendEscapes(dst []image.Point) []image.Point {
	king, ok := b.King(b.BlackToMove)
	if !ok {
		return dst
	}
	var neighbours, guards [16]image.Point
	for _, to := range b.AppendAttacks(neighbours[:0], king) {
		if !b.Friendly(to) && len(b.AppendGuards(guards[:0], king, to)) == 0 {
			dst = append(dst, to)
		}
	}
	return dst
}

// Friendly reports whether a man of the side to move stands on p.
func (b *Board) Friendly(p image.Point) bool {
	return b.At(p) != 0 && IsBlack(b.At(p)) == b.BlackToMove
}
