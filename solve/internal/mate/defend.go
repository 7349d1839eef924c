package mate

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

type rankedMove struct {
	move rules.Move
	rank int // the higher, the sooner it is tried
}

// loses reports whether the side to move is mated now, or after at most n more moves of the attacker.
func (s *Searcher) loses(p *rules.Position, n int) bool {
	if n == 0 {
		return isMated(p)
	}
	l := &s.levels[n]
	var next rules.Position
	var tried [3]rules.Move
	// Near the leaves the last defences that held are tried before others are listed:
	// any of them with one move left, as all cost the same, and with two only a check.
	for i, m := range l.killers {
		if n > 2 || m == 0 || !p.Allows(m) {
			continue
		}
		p.After(m, &next)
		if n == 2 && next.Checkers() == 0 {
			continue
		}
		tried[i] = m
		if !s.mates(&next, n) {
			l.remember(m)
			return false
		}
	}
	if n == 1 || n == 2 && tried == [3]rules.Move{} {
		tried[2] = s.guessDefence(p, n)
	}
	if m := tried[2]; m != 0 {
		p.After(m, &next)
		if !s.mates(&next, n) {
			l.remember(m)
			return false
		}
	}
	l.defences = p.AppendMoves(l.defences[:0])
	if len(l.defences) == 0 {
		return p.Checkers() != 0
	}
	if s.rankDefences(p, n) {
		return false
	}
	for ranked := l.ranked; len(ranked) > 0; ranked = ranked[1:] {
		m := bringBest(ranked).move
		if m == tried[0] || m == tried[1] || m == tried[2] {
			continue
		}
		p.After(m, &next)
		if !s.mates(&next, n) {
			l.remember(m)
			return false
		}
	}
	return true
}

// guessDefence returns one that is likely to hold and costs less to find than a list of all, or 0.
func (s *Searcher) guessDefence(p *rules.Position, n int) rules.Move {
	if p.Checkers() != 0 {
		return 0
	}
	if check := someCheck(p); check != 0 || n == 1 {
		return check
	}
	for _, m := range s.levels[n].killers {
		if m != 0 && p.Allows(m) {
			return m
		}
	}
	return 0
}

// someCheck returns a legal check by the greatest piece that has one, a capture if it can be, or 0.
func someCheck(p *rules.Position) rules.Move {
	checking := checkingSquares(p)
	for role := rules.Queen; role >= rules.Knight; role-- {
		for men := p.All(role) & p.Us(); men != 0; men = men.Rest() {
			if targets := p.Reach(role, men.First()) & checking[role]; targets != 0 {
				if m := rules.NewMove(role, men.First(), cmp.Or(targets&p.Them(), targets).First()); p.IsSafe(m) {
					return m
				}
			}
		}
	}
	return 0
}

func (l *level) remember(killer rules.Move) {
	if l.killers[0] != killer {
		l.killers = [2]rules.Move{killer, l.killers[0]}
	}
}

// The weights of a defence, tuned on real puzzles and composed problems. A check
// leaves the attacker few tries, and a check in hand does so a move later.
const (
	rankCheck       = 200
	rankCheckInHand = 30
	rankKiller      = 15
	rankOldKiller   = 8
	rankKingMove    = -4
	rankPerTry      = -2
	rankCloserLook  = 1000
)

var worth = [8]int{rules.Pawn: 4, rules.Knight: 12, rules.Bishop: 12, rules.Rook: 20, rules.Queen: 40}

// rankDefences puts first the defences that are likely to hold and leave the
// attacker few moves. It reports true if the table already knows one that holds.
func (s *Searcher) rankDefences(p *rules.Position, n int) bool {
	l := &s.levels[n]
	l.ranked = l.ranked[:0]
	checking := checkingSquares(p)
	for _, m := range l.defences {
		rank := worth[p.RoleAt(m.To())] + worth[m.Placed()] - worth[m.Role()]
		switch m {
		case l.killers[0]:
			rank += rankKiller
		case l.killers[1]:
			rank += rankOldKiller
		}
		if m.Role() == rules.King {
			rank += rankKingMove
		} else if checking[m.Placed()].Has(m.To()) {
			rank += rankCheck
		}
		l.ranked = append(l.ranked, rankedMove{m, rank})
	}
	if n < 3 {
		return false
	}
	// Far from the leaves a better choice saves much, so the likeliest few get a closer look.
	var next rules.Position
	for i := range min(len(l.ranked), 4*(n-1)) {
		best := bringBest(l.ranked[i:])
		p.After(best.move, &next)
		if mates, known := s.table.look(next.Hash(), n); known && !mates {
			l.remember(best.move)
			return true
		}
		tries, _ := next.CountMoves()
		best.rank += rankCloserLook + rankPerTry*tries + rankCheckInHand*menWithChecks(next.Passed())
	}
	return false
}

// bringBest swaps the highest ranked move to the front.
func bringBest(ranked []rankedMove) *rankedMove {
	best := 0
	for i := range ranked {
		if ranked[i].rank > ranked[best].rank {
			best = i
		}
	}
	ranked[0], ranked[best] = ranked[best], ranked[0]
	return &ranked[0]
}

// menWithChecks counts the pieces of the side to move that have a check in hand.
func menWithChecks(p rules.Position) (count int) {
	checking := checkingSquares(&p)
	for role := rules.Knight; role <= rules.Queen; role++ {
		for men := p.All(role) & p.Us(); men != 0; men = men.Rest() {
			if p.Reach(role, men.First())&checking[role] != 0 {
				count++
			}
		}
	}
	return count
}
