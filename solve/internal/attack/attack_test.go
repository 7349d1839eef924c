package attack

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// slowAttacks goes by the geometry of two squares, and not by walking from one.
func slowAttacks(b *Board, from, to image.Point) bool {
	d := to.Sub(from)
	dx, dy := max(d.X, -d.X), max(d.Y, -d.Y)
	steps := max(dx, dy)
	straight, diagonal := (dx == 0) != (dy == 0), dx == dy && dx > 0
	for i := 1; i < steps && (straight || diagonal); i++ {
		if b.At(from.Add(d.Div(steps).Mul(i))) != 0 {
			return false
		}
	}
	return map[byte]bool{
		'K': steps == 1, 'N': dx*dy == 2, 'R': straight, 'B': diagonal, 'Q': straight || diagonal,
		'P': dx == 1 && d.Y == forward(IsBlack(b.At(from))),
	}[Role(b.At(from))]
}

func slowCheckers(b *Board, black bool) (checkers []image.Point) {
	king, ok := b.King(black)
	for i, man := range b.Men {
		if ok && man != 0 && IsBlack(man) != black && slowAttacks(b, b.Point(i), king) {
			checkers = append(checkers, b.Point(i))
		}
	}
	return checkers
}

// slowMoves tries every pair of squares on a copy of the board.
func slowMoves(b *Board) (moves []string, escapes []image.Point) {
	ahead := image.Pt(0, forward(b.BlackToMove))
	for i, man := range b.Men {
		for j := 0; j < len(b.Men) && b.Friendly(b.Point(i)); j++ {
			from, to, pawn := b.Point(i), b.Point(j), Role(man) == 'P'
			takes := slowAttacks(b, from, to) && !b.Friendly(to) && (!pawn || b.Men[j] != 0)
			after := Board{Size: b.Size, Men: slices.Clone(b.Men)}
			after.Men[i], after.Men[j] = 0, man
			steps := pawn && to == from.Add(ahead) && b.Men[j] == 0
			if !takes && !steps || slowCheckers(&after, b.BlackToMove) != nil {
				continue
			}
			promotions := []byte{0}
			if pawn && !b.Has(to.Add(ahead)) {
				promotions = []byte("bnqr")
			}
			for _, promotion := range promotions {
				moves = append(moves, string(Move{from, to, promotion}.AppendTo(nil)))
			}
			if Role(man) == 'K' {
				escapes = append(escapes, to)
			}
		}
	}
	return moves, escapes
}

func TestScannerOnRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var b Board
	for range 3000 {
		b.Reset(image.Pt(1+random.IntN(11), 1+random.IntN(7)))
		for range random.IntN(14) {
			b.Men[random.IntN(len(b.Men))] = "PNBRQpnbrq"[random.IntN(10)]
		}
		b.Men[random.IntN(len(b.Men))], b.Men[random.IntN(len(b.Men))] = 'K', 'k'
		b.BlackToMove = random.IntN(2) == 0
		if slowCheckers(&b, !b.BlackToMove) != nil {
			continue
		}
		var got []string
		for _, m := range b.AppendMoves(nil) {
			got = append(got, string(m.AppendTo(nil)))
		}
		want, escapes := slowMoves(&b)
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) || !slices.Equal(b.AppendEscapes(nil), escapes) ||
			!slices.Equal(b.AppendCheckers(nil, b.BlackToMove), slowCheckers(&b, b.BlackToMove)) {
			t.Fatalf("%+v: got the moves %v, want %v", b, got, want)
		}
		for i := range b.Men {
			var attacked []image.Point
			for j := 0; j < len(b.Men) && b.Men[i] != 0; j++ {
				if slowAttacks(&b, b.Point(i), b.Point(j)) {
					attacked = append(attacked, b.Point(j))
				}
			}
			if b.Men[i] != 0 && !slices.Equal(b.AppendAttacks(nil, b.Point(i)), attacked) {
				t.Fatalf("%+v: the man on %v should attack %v", b, b.Point(i), attacked)
			}
		}
	}
}
