package mate

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// What a man can do in a few moves on an empty board, where a pawn may always capture. On a full board it can do no more.

// mostTravel is the most moves of one side that are looked ahead so.
const mostTravel = 6

// A traveller is a man's colour, role and square.
type traveller struct {
	color rules.Color
	role  rules.Role
	from  rules.Square
}

// A journey has the squares on which a man can stand, for each number of moves.
type journey struct {
	within [mostTravel + 1]rules.Bitboard               // after at most so many
	after  [mostTravel + 1][rules.NoRole]rules.Bitboard // after just so many, by the role that it then has
}

var journeys = sync.OnceValue(func() *[2][rules.NoRole][64]journey {
	all := new([2][rules.NoRole][64]journey)
	for role := range rules.NoRole {
		for from := range rules.Square(64) {
			all[rules.White][role][from].fill(traveller{rules.White, role, from})
			all[rules.Black][role][from] = all[rules.White][role][from]
			if role == rules.Pawn {
				all[rules.Black][role][from].fill(traveller{rules.Black, role, from})
			}
		}
	}
	return all
})

func (j *journey) fill(man traveller) {
	*j = journey{}
	j.within[0], j.after[0][man.role] = man.from.Bit(), man.from.Bit()
	c := man.color
	for moves := 1; moves <= mostTravel; moves++ {
		before, after := &j.after[moves-1], &j.after[moves]
		ahead := rules.Forward(c, before[rules.Pawn])
		thirdRank := rules.Forward(c, rules.Forward(c, c.HomeRank()))
		pawns := ahead | rules.Forward(c, ahead&thirdRank) | rules.PawnSpread(c, before[rules.Pawn])
		promoted := pawns & c.Other().HomeRank()
		after[rules.Pawn], after[rules.Queen], after[rules.Knight] = pawns&^promoted, promoted, promoted
		for role := rules.Knight; role <= rules.King; role++ {
			for b := before[role]; b != 0; b = b.Rest() {
				after[role] |= rules.Attacks(c, role, b.First(), 0)
			}
		}
		j.within[moves] = j.within[moves-1]
		for _, squares := range after {
			j.within[moves] |= squares
		}
	}
}

// A field is a set of the nine squares on and around a king, three bits to a rank.
type field uint16

const fieldCentre field = 1 << 4

// b2 is where a field's king stands while the field is packed.
const b2 = 9

func fieldOf(king rules.Square, squares rules.Bitboard) field {
	moved := bits.RotateLeft64(uint64(squares&(rules.KingAttacks(king)|king.Bit())), b2-int(king))
	return field(moved&0o7 | moved>>5&0o70 | moved>>10&0o700)
}

func (f field) squares(king rules.Square) rules.Bitboard {
	return rules.Bitboard(bits.RotateLeft64(uint64(f&0o7)|uint64(f&0o70)<<5|uint64(f&0o700)<<10, int(king)-b2))
}

// A post is what a man attacks of a king's field, once it has made so many moves.
type post struct {
	attacks field
	moves   int16
}

// A postTable lists the posts of a man against a king, the nearest first, and none that another one outdoes. It fills as it is used.
type postTable struct {
	spans *spans
	posts []post
}

type spans [mostTravel + 1][2][rules.NoRole][64][64]span

// A span is a part of a slice that may move.
type span struct{ start, end uint32 }

// of returns the posts within so many moves. The first is where the man stands.
func (t *postTable) of(man traveller, king rules.Square, moves int) []post {
	span := &t.spans[moves][man.color&1][man.role][man.from&63][king&63]
	if span.end == 0 {
		span.start = uint32(len(t.posts))
		t.add(man, king, moves)
		span.end = uint32(len(t.posts))
	}
	return t.posts[span.start:span.end]
}

func (t *postTable) add(man traveller, king rules.Square, most int) {
	start := len(t.posts)
	standing := attacksOn(king, man.color, man.role, man.from)
	t.posts = append(t.posts, post{attacks: standing &^ fieldCentre})
	for moves := int16(1); int(moves) <= most; moves++ {
		for role, squares := range journeys()[man.color][man.role][man.from].after[moves] {
			for ; squares != 0; squares = squares.Rest() {
				attacks := attacksOn(king, man.color, rules.Role(role), squares.First())
				if slices.ContainsFunc(t.posts[start:], func(other post) bool { return attacks&^other.attacks == 0 }) {
					continue
				}
				kept := slices.DeleteFunc(t.posts[start:], func(other post) bool { return other.moves == moves && other.attacks&^attacks == 0 })
				t.posts = append(t.posts[:start+len(kept)], post{attacks, moves})
			}
		}
	}
}

// attacksOn is empty for a square on which the man cannot be while the king is there.
func attacksOn(king rules.Square, c rules.Color, role rules.Role, from rules.Square) field {
	attacks := rules.Attacks(c, role, from, 0)
	if from == king || role == rules.King && attacks.Has(king) {
		return 0
	}
	return fieldOf(king, attacks)
}
