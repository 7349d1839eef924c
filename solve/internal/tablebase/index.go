package tablebase

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A numbering gives each position of a material its place among the values of a part. The men fall into groups, and the place is a
// number with one digit for each group. The leading group also settles how the board is turned, so that mirror images share a place.
type numbering struct {
	men    []man
	groups []group // the leading one first
	size   uint64
}

type group struct {
	man    man
	count  int
	weight uint64 // of its digit
}

// The places of the leading group in a table without pawns.
const kingPairs, trios = 462, 31332

// newNumbering takes the order in which a file lists the men, and which digits, from the lowest, are the leading
// group's and the other side's pawns'. With pawns, file is that of the leading one. It returns nil if these do not fit together.
func newNumbering(men []man, m Material, digits []int, file int) *numbering {
	n := &numbering{men: men, size: 1}
	leaders := 2
	if pawns := m.pawns(rules.White) + m.pawns(rules.Black); pawns > 0 {
		leaders = m.pawns(men[0].color())
		if leaders == 0 || slices.ContainsFunc(men[:pawns], func(m man) bool { return m.role() != rules.Pawn }) {
			return nil
		}
	} else if m.hasLonePiece() {
		leaders = 3
	}
	for rest := men; len(rest) > 0; {
		g := group{man: rest[0], count: m.Count(rest[0].color(), rest[0].role())}
		if g.count > len(rest) || slices.ContainsFunc(rest[:g.count], func(m man) bool { return m != g.man }) {
			return nil
		}
		n.groups, rest = append(n.groups, g), rest[g.count:]
	}
	if men[0].role() != rules.Pawn {
		if slices.ContainsFunc(n.groups[:leaders], func(g group) bool { return g.count > 1 }) {
			return nil
		}
		n.groups = slices.Replace(n.groups, 0, leaders, group{man: men[0], count: leaders})
	}
	unnamed := len(digits)
	for digit := range n.groups {
		i := slices.Index(digits, digit)
		if i < 0 {
			i, unnamed = unnamed, unnamed+1
		}
		if i >= len(n.groups) {
			return nil
		}
		n.groups[i].weight = n.size
		n.size *= n.places(i, file)
	}
	return n
}

// places returns in how many ways a group can stand, once those before it do.
func (n *numbering) places(i, file int) uint64 {
	g, free := n.groups[i], 64
	for _, earlier := range n.groups[:i] {
		free -= earlier.count
	}
	switch isPawn := g.man.role() == rules.Pawn; {
	case i == 0 && isPawn:
		return pawnsBefore(g.count, file, 7)
	case i == 0 && g.count == 2:
		return kingPairs
	case i == 0:
		return trios
	case isPawn:
		return choose[g.count][free-16]
	}
	return choose[g.count][free]
}

// A view is a position as a table sees it.
type view struct {
	position   *rules.Position
	swap       rules.Color  // 1 if the colours are swapped
	mirror     rules.Square // is xored into each square
	transposes bool         // files and ranks are then swapped
}

func (v *view) find(m man) rules.Bitboard {
	return v.position.All(m.role()) & v.position.Side(m.color()^v.swap)
}

func (v *view) turn(sq rules.Square) rules.Square {
	sq ^= v.mirror
	if v.transposes {
		return sq>>3 | sq&7<<3
	}
	return sq
}

// followPawn mirrors the board so that the leading pawn is on the queen's side, and returns its square there.
func (v *view) followPawn(pawn man) rules.Square {
	pawns := v.find(pawn)
	leader := v.turn(pawns.First())
	for pawns = pawns.Rest(); pawns != 0; pawns = pawns.Rest() {
		if sq := v.turn(pawns.First()); pawnOrder(sq) > pawnOrder(leader) {
			leader = sq
		}
	}
	if leader.File() > 3 {
		v.mirror ^= 7
		return leader ^ 7
	}
	return leader
}

// place needs followPawn done, if there are pawns.
func (n *numbering) place(v *view) uint64 {
	var place uint64
	var taken rules.Bitboard
	if n.men[0].role() == rules.Pawn {
		place, taken = v.placePawns(n.men[0])
	} else {
		place, taken = v.placePieces(n.men[:n.groups[0].count])
	}
	place *= n.groups[0].weight
	for _, g := range n.groups[1:] {
		var squares rules.Bitboard
		for b := v.find(g.man); b != 0; b = b.Rest() {
			squares |= v.turn(b.First()).Bit()
		}
		free := ^taken
		if g.man.role() == rules.Pawn {
			free &^= rules.Rank1
		}
		for k, b := 1, squares; b != 0; k, b = k+1, b.Rest() {
			place += g.weight * choose[k][among(free, b.First())]
		}
		taken |= squares
	}
	return place
}

func (v *view) placePawns(pawn man) (place uint64, taken rules.Bitboard) {
	var orders rules.Bitboard
	var leader rules.Square
	for b := v.find(pawn); b != 0; b = b.Rest() {
		sq := v.turn(b.First())
		taken, orders = taken|sq.Bit(), orders|1<<pawnOrder(sq)
		if orders>>pawnOrder(sq) == 1 {
			leader = sq
		}
	}
	place = pawnsBefore(taken.Count(), leader.File(), leader.Rank())
	for k := 1; orders.Many(); k, orders = k+1, orders.Rest() {
		place += choose[k][orders.First()]
	}
	return place, taken
}

// placePieces turns the board so that the first leader is in a1-d1-d4, and the first that is off the long diagonal is below it.
func (v *view) placePieces(leaders []man) (place uint64, taken rules.Bitboard) {
	var squares [3]rules.Square
	for i, m := range leaders {
		squares[i] = v.find(m).First()
	}
	v.mirror = squares[0] >> 2 & 0o11 * 7
	for _, sq := range squares[:len(leaders)] {
		if turned := sq ^ v.mirror; !diagonal.Has(turned) {
			v.transposes = !belowDiagonal.Has(turned)
			break
		}
	}
	a, b, c := v.turn(squares[0]), v.turn(squares[1]), v.turn(squares[2])
	if len(leaders) == 2 {
		return uint64(kingPlaces[a][b]), a.Bit() | b.Bit()
	}
	return uint64(trioPlace(a, b, c)), a.Bit() | b.Bit() | c.Bit()
}

const (
	diagonal      rules.Bitboard = 0x8040201008040201
	belowDiagonal rules.Bitboard = 0x0080c0e0f0f8fcfe
	corner        rules.Bitboard = 0x0f0f0f0f // a1 to d4
)

// among returns how many squares of a set come before sq.
func among(set rules.Bitboard, sq rules.Square) int { return (set & (sq.Bit() - 1)).Count() }

// trioPlace sorts trios by how many of their first men are on the diagonal.
func trioPlace(a, b, c rules.Square) int {
	const withOne, withTwo, withThree = 6 * 63 * 62, 6*63*62 + 4*28*62, 6*63*62 + 4*28*62 + 4*7*28
	forB, forC := ^a.Bit(), ^a.Bit()&^b.Bit()
	switch {
	case !diagonal.Has(a):
		return (among(corner&belowDiagonal, a)*63+among(forB, b))*62 + among(forC, c)
	case !diagonal.Has(b):
		return withOne + (a.Rank()*28+among(belowDiagonal, b))*62 + among(forC, c)
	case !diagonal.Has(c):
		return withTwo + (a.Rank()*7+among(diagonal&forB, b))*28 + among(belowDiagonal, c)
	}
	return withThree + (a.Rank()*7+among(diagonal&forB, b))*6 + among(diagonal&forC, c)
}

// kingPlaces sorts pairs in the same way, and leaves out kings that touch.
var kingPlaces = func() (places [28][64]uint16) {
	var next uint16
	for _, sets := range [...][2]rules.Bitboard{{belowDiagonal, rules.Everywhere}, {diagonal, belowDiagonal}, {diagonal, diagonal}} {
		for firsts := sets[0] & corner; firsts != 0; firsts = firsts.Rest() {
			a := firsts.First()
			for seconds := sets[1] &^ a.Bit() &^ rules.KingAttacks(a); seconds != 0; seconds = seconds.Rest() {
				places[a][seconds.First()] = next
				next++
			}
		}
	}
	return places
}()

// pawnOrder falls from 47 to 0: a2, h2, a3, h3 and so on to e7. The pawn with the highest leads.
func pawnOrder(sq rules.Square) int {
	return 49 - 12*min(sq.File(), 7-sq.File()) - 2*sq.Rank() - sq.File()/4
}

// pawnsBefore returns in how many ways so many pawns can stand with their leader on a file, below a rank.
func pawnsBefore(count, file, rank int) (ways uint64) {
	for below := 1; below < rank; below++ {
		ways += choose[count-1][pawnOrder(rules.SquareAt(file, below))]
	}
	return ways
}

// choose[k][n] is the number of ways to take k of n.
var choose = func() (ways [mostMen][65]uint64) {
	for n := range ways[0] {
		ways[0][n] = 1
		for k := 1; k < len(ways) && n > 0; k++ {
			ways[k][n] = ways[k-1][n-1] + ways[k][n-1]
		}
	}
	return ways
}()
