package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// An army is the winner's men, and what they are to do.
type army struct {
	men        [rules.NoRole]rules.Bitboard // by role; the king also stands where it may castle to
	color      rules.Color
	moves      int
	needsCheck bool
}

func armyOf(p *rules.Position, c rules.Color, moves int, needsCheck bool) army {
	a := army{color: c, moves: moves, needsCheck: needsCheck}
	for role := range rules.NoRole {
		a.men[role] = p.All(role) & p.Side(c)
	}
	a.men[rules.King] |= castledSquares(p, c)
	return a
}

// A siege has what one army can attack of the king's field, for each square that the king may be on.
type siege struct {
	army
	known  rules.Bitboard
	safe   rules.Bitboard // those of the known squares that have no cover
	covers [64]span
}

// A weaver remembers sieges, as one army meets many positions of the other side.
type weaver struct {
	posts  postTable
	sieges *[1 << siegeBits]siege
	fields []field                // that the sieges point into
	within [mostTravel + 1]covers // by the most moves that they take
}

const (
	siegeBits  = 11
	mostFields = 1 << 19
)

func (w *weaver) siegeBy(a *army) *siege {
	if w.sieges == nil {
		w.sieges, w.posts.spans = new([1 << siegeBits]siege), new(spans)
	}
	if len(w.fields) > mostFields {
		clear(w.sieges[:])
		w.fields = w.fields[:0]
	}
	hash := uint64(a.moves)
	for _, men := range &a.men {
		hash = (hash ^ hash>>29 ^ uint64(men)) * 0x9e3779b97f4a7c15
	}
	s := &w.sieges[hash>>(64-siegeBits)]
	if s.army != *a {
		s.army, s.known, s.safe = *a, 0, 0
	}
	return s
}

// coversOf returns what the army can attack at one time around a king on the grave, with the check that it needs.
func (w *weaver) coversOf(s *siege, grave rules.Square) []field {
	c := &s.covers[grave&63]
	if !s.known.Has(grave) {
		s.known |= grave.Bit()
		c.start = uint32(len(w.fields))
		for _, f := range w.combine(&s.army, grave) {
			if f&fieldCentre != 0 || !s.needsCheck {
				w.fields = append(w.fields, f)
			}
		}
		c.end = uint32(len(w.fields))
		if c.end == c.start {
			s.safe |= grave.Bit()
		}
	}
	return w.fields[c.start:c.end]
}

// combine shares the army's moves out among its men in every way.
func (w *weaver) combine(a *army, grave rules.Square) covers {
	for moves := range a.moves + 1 {
		w.within[moves] = append(w.within[moves][:0], 0)
	}
	// The men that may be uncovered go first. After them, a cover that has spent all the moves gains no check.
	uncovered := a.uncoverable(grave)
	for role := rules.Bishop; role <= rules.Queen; role++ {
		for men := a.men[role] & uncovered; men != 0; men = men.Rest() {
			w.join(w.posts.of(traveller{a.color, role, men.First()}, grave, a.moves), a.moves, fieldCentre, 0)
		}
	}
	var needed field
	if a.needsCheck {
		needed = fieldCentre
	}
	for role, men := range &a.men {
		if rules.Role(role) != rules.King { // which may castle to the square of one of those
			men &^= uncovered
		}
		for ; men != 0; men = men.Rest() {
			w.join(w.posts.of(traveller{a.color, rules.Role(role), men.First()}, grave, a.moves), a.moves, 0, needed)
		}
	}
	return w.within[a.moves]
}

// join adds a man to the covers. Where it stands, it also attacks the extra squares.
// A cover that takes the most moves must have those needed.
func (w *weaver) join(posts []post, most int, extra, needed field) {
	standing := posts[0].attacks | extra
	for moves := most; moves >= 0; moves-- {
		sum := w.within[moves]
		for i := range sum {
			sum[i] |= standing
		}
		for _, post := range posts[1:] {
			if int(post.moves) > moves {
				break
			}
			for _, others := range w.within[moves-int(post.moves)] {
				if f := others | post.attacks; f&needed == needed {
					sum = sum.with(f)
				}
			}
		}
		w.within[moves], needed = sum, 0
	}
}

// uncoverable returns the men that may give a discovered check from where they are.
// With one move left, that takes a man of their side in the way, or a capture en passant.
func (a *army) uncoverable(grave rules.Square) rules.Bitboard {
	queens := a.men[rules.Queen]
	aligned := rules.BishopRays(grave)&(a.men[rules.Bishop]|queens) | rules.RookRays(grave)&(a.men[rules.Rook]|queens)
	fifthRank := rules.Rank1 << (32 - 8*a.color)
	if a.moves > 1 || a.men[rules.Pawn]&fifthRank != 0 {
		return aligned
	}
	var all rules.Bitboard
	for _, men := range &a.men {
		all |= men
	}
	for b := aligned; b != 0; b = b.Rest() {
		if rules.Between(b.First(), grave)&all == 0 {
			aligned &^= b & -b
		}
	}
	return aligned
}

// covers are fields, each of which can be attacked at one time.
type covers []field

// with adds a field, unless another includes it, and drops those that it includes.
func (c covers) with(f field) covers {
	for _, other := range c {
		if f&^other == 0 {
			return c
		}
	}
	kept := c[:0]
	for _, other := range c {
		if other&^f != 0 {
			kept = append(kept, other)
		}
	}
	return append(kept, f)
}
