package mate

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Helpmates and helpstalemates. No move refutes another, so all that can be left out is
// a position that was met before, and one from which no net can be woven in time (net.go).

func (s *Searcher) sizeForHelp(plies int) { s.table.sizeFor(plies/2 + 2) }

// listHelpLines adds the solutions that go on from line, which has led to p.
func (s *Searcher) listHelpLines(p *rules.Position, plies int, line []rules.Move, found *Solutions) {
	s.sizeForHelp(plies)
	moves := p.AppendMoves(nil)
	if plies == 0 || len(moves) == 0 {
		if len(line) == 0 {
			return
		}
		if found.Shortest == 0 || len(line) < found.Shortest {
			found.Shortest, found.Fastest = len(line), len(found.Lines)
		}
		found.Lines = append(found.Lines, slices.Clone(line))
		return
	}
	p.SortAsText(moves)
	var next rules.Position
	for _, m := range moves {
		p.After(m, &next)
		if len(found.Lines) < MaxSolutions && s.helps(&next, plies-1, rules.Everywhere) {
			s.listHelpLines(&next, plies-1, append(line, m), found)
		}
	}
}

// helps reports whether some play ends the task within so many plies. The loser's king can end only on the graves.
// Once the budget is spent it says no, and that is never stored.
func (s *Searcher) helps(p *rules.Position, plies int, graves rules.Bitboard) bool {
	switch {
	case plies == 0:
		return s.hasEnded(p)
	case !s.visit():
		return false
	case plies == 1:
		return s.endsAtOnce(p)
	}
	var key rules.Hash
	if plies > 2 {
		key = p.Hash()
		if reached, known := s.table.look(key, plies); known {
			return reached
		}
	}
	reached := s.tryToHelp(p, plies, graves)
	if plies > 2 && !s.spent {
		s.table.store(key, plies, reached)
	}
	return reached
}

func (s *Searcher) tryToHelp(p *rules.Position, plies int, graves rules.Bitboard) bool {
	l, isLoser := &s.levels[plies/2], plies&1 == 0
	w := s.weave(p, plies, graves)
	if w.graves == 0 { // a net is for a check that is yet to be given, so it may miss a mate that stands
		return isLoser && s.task.End == rules.Checkmate && isMated(p)
	}
	moves := &l.tries
	if isLoser {
		moves = &l.defences
	}
	*moves = p.AppendMoves((*moves)[:0])
	if len(*moves) == 0 {
		return isLoser && s.hasEnded(p)
	}
	var next rules.Position
	for _, m := range *moves {
		if isLoser && !w.allows(m) {
			continue
		}
		p.After(m, &next)
		if s.helps(&next, plies-1, w.graves) {
			return true
		}
	}
	return false
}

// endsAtOnce reports whether the side to move can end the task with one move.
func (s *Searcher) endsAtOnce(p *rules.Position) bool {
	if s.task.End == rules.Checkmate {
		return s.matesAtOnce(p)
	}
	s.lastMoves = p.AppendMoves(s.lastMoves[:0])
	var next rules.Position
	for _, m := range s.lastMoves {
		p.After(m, &next)
		if s.hasEnded(&next) {
			return true
		}
	}
	return false
}
