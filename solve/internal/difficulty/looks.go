package difficulty

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A Look is what meets the eye of one move: a cue from each of several groups.
type Look [cueGroups]uint16

// The groups of cues. Each has room for cuesInGroup.
const (
	cueTrade = iota
	cueCheck
	cueWay
	cueKing
	cueThreat
	cueFlight
	cueSequel
	cueRank
	cueEnding
	cueGroups

	cuesInGroup = 512
	// Cues is how many there are.
	Cues = cueGroups * cuesInGroup
)

// A view is what the moves of one position have in common. White is to move.
type view struct {
	p                 *rules.Position
	king              rules.Square   // Black's
	guarded, attacked rules.Bitboard // by Black, and by White
	checking          [8]rules.Bitboard
	screens           rules.Bitboard // White's men that may uncover a check
	lastOwn, lastSeen rules.Bitboard // where each side has last moved to
	inCheck, isEnding int
	endangered        rules.Bitboard // White's men that Black could win
}

func (v *view) set(p *rules.Position, lastOwn, lastSeen rules.Bitboard) {
	occupied := p.Occupied()
	*v = view{p: p, king: (p.All(rules.King) & p.Them()).First(), lastOwn: lastOwn, lastSeen: lastSeen}
	v.guarded, v.attacked = p.Attacked(rules.Black, occupied), p.Attacked(rules.White, occupied)
	for role := range rules.King {
		v.checking[role] = rules.Attacks(rules.Black, role, v.king, occupied)
	}
	for b := p.Us() & (rules.BishopRays(v.king)&p.Diagonal() | rules.RookRays(v.king)&p.Straight()); b != 0; b = b.Rest() {
		if between := rules.Between(v.king, b.First()) & occupied; !between.Many() {
			v.screens |= between & p.Us()
		}
	}
	for b := p.Us() & v.guarded &^ p.All(rules.King); b != 0; b = b.Rest() {
		if threat(p, b.First(), rules.Black) > 0 {
			v.endangered |= b & -b
		}
	}
	v.inCheck = count(v.guarded&p.Us()&p.All(rules.King) != 0)
	v.isEnding = count((occupied &^ p.All(rules.Pawn)).Count() <= 6)
}

func count(truth bool) int {
	if truth {
		return 1
	}
	return 0
}

// threat returns what a side wins by taking on a square, if both go on taking for as long as it pays.
func threat(p *rules.Position, sq rules.Square, by rules.Color) int {
	return motif.Exchange(p, sq, by, p.Occupied(), motif.ValueAt(p, sq))
}

// A sight is the facts that the cues of a move are made of.
type sight struct {
	gain    int // in pawns, once the exchange on its square is over
	replies int // to a check; else -1
	threat  int // the greatest of the men that it newly threatens
}

func (v *view) see(m rules.Move, look *Look) (s sight) {
	p, from, to, role := v.p, m.From(), m.Landing(), int(m.Role())
	occupied, prey := p.Occupied()&^from.Bit()|to.Bit(), p.RoleAt(to)
	if m.EnPassant() {
		prey = rules.Pawn
	} else if m.Castles() {
		prey = rules.NoRole
	}
	s.gain, s.replies = motif.Value(prey)+motif.Value(m.Placed())-motif.Value(m.Role()), -1
	if v.guarded&(to.Bit()|from.Bit()) != 0 && m.Role() != rules.King {
		s.gain -= motif.Exchange(p, to, rules.Black, occupied, motif.Value(m.Placed()))
	}
	check := 0
	if v.checking[m.Placed()].Has(to) || v.screens.Has(from) || m.Promotes() {
		var next rules.Position
		p.After(m, &next)
		if replies, checkers := next.CountMoves(); checkers != 0 {
			s.replies, check = replies, 1+min(replies, 4)+5*count(checkers != to.Bit())
		}
	}
	var threats int
	for b := rules.Attacks(rules.White, m.Placed(), to, occupied) & p.Them(); b != 0; b = b.Rest() {
		if worth := motif.ValueAt(p, b.First()); worth > motif.Value(m.Placed()) || v.guarded&b&-b == 0 {
			threats++
			if b.First() != v.king {
				s.threat = max(s.threat, worth)
			}
		}
	}
	trade, isSafe := tradeClass(s.gain), count(s.gain >= 0)
	way := sign(to.Rank()-from.Rank()) + 1
	takes, checks := count(prey != rules.NoRole), min(check, 1)
	*look = Look{
		cueTrade:  uint16((role*7+int(prey))*7 + trade),
		cueCheck:  uint16(((check*6+role)*2+isSafe)*2 + takes),
		cueWay:    uint16((((role*3+way)*5+min(distance(from, to), 5)-1)*2+takes)*2 + checks),
		cueKing:   uint16((((role*6+min(distance(to, v.king), 6)-1)*3+sign(distance(from, v.king)-distance(to, v.king))+1)*2+checks)*2 + isSafe),
		cueThreat: uint16((((role*5+(s.threat+1)/2-count(s.threat == 9))*3+min(threats, 2))*2+isSafe)*2 + checks),
		cueFlight: uint16(((((role*2+count(v.endangered.Has(from)))*3+min((v.endangered&^from.Bit()).Count(), 2))*2+v.inCheck)*2+isSafe)*3 +
			max(takes, 2*checks)),
		cueSequel: uint16(((((trade*2+count(v.lastOwn.Has(from)))*2+count(v.lastSeen.Has(to)))*2+count(v.lastOwn != 0))*2+takes)*2 + checks),
		cueRank:   uint16((((int(m.Placed())*2+count(m.Promotes()))*8+to.Rank())*2+v.isEnding)*2 + isSafe),
		cueEnding: uint16((((trade*6+role)*2+v.isEnding)*2+checks)*2 + count(v.guarded.Has(to))),
	}
	for group := range look {
		look[group] += uint16(group) * cuesInGroup
	}
	return s
}

func tradeClass(gain int) int {
	return count(gain > -5) + count(gain > -2) + count(gain > -1) + count(gain > 0) + count(gain > 2) + count(gain > 4)
}

func sign(n int) int { return count(n > 0) - count(n < 0) }

// distance is at least 1, as the cues count from there.
func distance(a, b rules.Square) int { return max(a.Distance(b), 1) }
