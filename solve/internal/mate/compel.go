package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// Selfmates, and stalemates of either side, against any defence. As for the direct mate,
// nearly all the work is finding one defence to each try.

// compels reports whether the solver, who is to move, forces the task's end within so many plies.
// Once the budget is spent it says no, and that is never stored.
func (s *Searcher) compels(p *rules.Position, plies int) bool {
	if plies == 0 {
		return s.hasEnded(p)
	}
	if !s.visit() {
		return false
	}
	n := (plies + 1) / 2
	if n == 1 {
		return s.tryToCompel(p, plies)
	}
	key := p.Hash()
	if forced, known := s.table.look(key, n); known {
		return forced
	}
	forced := s.tryToCompel(p, plies)
	if !s.spent {
		s.table.store(key, n, forced)
	}
	return forced
}

func (s *Searcher) tryToCompel(p *rules.Position, plies int) bool {
	l := &s.levels[(plies+1)/2]
	l.tries = p.AppendMoves(l.tries[:0])
	if len(l.tries) == 0 {
		return s.task.Play == Self && s.hasEnded(p)
	}
	for i, m := range l.tries {
		if m == l.winner {
			l.tries[0], l.tries[i] = m, l.tries[0]
		}
	}
	var next rules.Position
	for _, m := range l.tries {
		p.After(m, &next)
		if s.cannotEscape(&next, plies-1) {
			l.winner = m
			return true
		}
		if s.spent {
			break
		}
	}
	return false
}

// hasEnded reports whether the side to move has met the task's end.
func (s *Searcher) hasEnded(p *rules.Position) bool {
	if s.task.End == rules.Checkmate {
		return isMated(p)
	}
	return p.Status() == rules.Stalemate
}

// isCompelled reports whether the defender, who is to move, cannot put off the task's end beyond so many plies.
func (s *Searcher) isCompelled(p *rules.Position, plies int) bool {
	if plies == 0 {
		return s.hasEnded(p)
	}
	if !s.visit() {
		return false
	}
	l := &s.levels[plies/2]
	var next rules.Position
	var tried [2]rules.Move
	for i, m := range l.killers {
		if plies > 3 || m == 0 || !p.Allows(m) {
			continue
		}
		tried[i] = m
		p.After(m, &next)
		if !s.compels(&next, plies-1) {
			l.remember(m)
			return false
		}
	}
	l.defences = p.AppendMoves(l.defences[:0])
	if len(l.defences) == 0 {
		return s.task.Play == Direct && s.hasEnded(p)
	}
	s.rankEscapes(p, plies)
	for ranked := l.ranked; len(ranked) > 0; ranked = ranked[1:] {
		m := bringBest(ranked).move
		if m == tried[0] || m == tried[1] {
			continue
		}
		p.After(m, &next)
		if !s.compels(&next, plies-1) {
			l.remember(m)
			return false
		}
	}
	return true
}

func (s *Searcher) rankEscapes(p *rules.Position, plies int) {
	l := &s.levels[plies/2]
	l.ranked = l.ranked[:0]
	var next rules.Position
	for _, m := range l.defences {
		rank := 0
		if plies > 3 {
			p.After(m, &next)
			tries, _ := next.CountMoves()
			rank = -tries
			switch m {
			case l.killers[0]:
				rank += rankKiller
			case l.killers[1]:
				rank += rankOldKiller
			}
		}
		l.ranked = append(l.ranked, rankedMove{m, rank})
	}
}
