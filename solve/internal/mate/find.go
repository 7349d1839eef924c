package mate

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// Find looks for any mate by the side to move, of at most the given moves, that starts with none of
// the excepted ones. What is Found has one key, and a length that the key is proved to keep within.
func (s *Searcher) Find(p *rules.Position, most int, except []rules.Move) Result {
	if most < 1 || p.All(rules.King)&p.Them() == 0 {
		return Result{Outcome: None}
	}
	s.prepareProofs()
	return resultOf(s.searchTries(p, s.listTries(p, most, except), most, noLimits))
}

// FindAgainst is Find for a position in which the defender is to move. With None, the one key is a defence that holds, if he has a move.
func (s *Searcher) FindAgainst(p *rules.Position, most int) Result {
	if most < 1 || p.Status() >= rules.Stalemate || p.All(rules.King)&p.Us() == 0 {
		if held := s.Resist(p, 0); held.Outcome != Mate {
			return held
		}
		return Result{Outcome: Found}
	}
	s.prepareProofs()
	return resultOf(s.searchDefences(p, s.listDefences(p, most), most, noLimits))
}

func (s *Searcher) prepareProofs() {
	s.proofs.prepare()
	s.table.sizeFor(exactFrom + 1)
}

func resultOf(got numbers, key rules.Move) (r Result) {
	switch {
	case got.proof == 0:
		r = Result{Outcome: Found, Moves: int(got.within)}
	case got.disproof == 0:
		r = Result{Outcome: None}
	}
	if key != 0 {
		r.Keys = []rules.Move{key}
	}
	return r
}

// SolveAny is Solve for a caller who takes any mate over none. It runs both searches in turns, and gives each at most
// about so many nodes. Once a mate is found, it spends a fraction of what that took on a shorter one, and on settling the shortest.
func (s *Searcher) SolveAny(p *rules.Position, most, nodes int) Result {
	const firstShare, exactPart = 800_000, 8
	found, used := Result{}, 0
	for share := firstShare; found.Outcome == Unknown && used < nodes && !s.stopped; share = min(share, nodes/2) * 2 {
		s.Allow(min(share/exactPart, nodes))
		if exact := s.Solve(p, most); exact.Outcome != Unknown {
			return exact
		}
		share = min(share, nodes-used)
		s.Allow(share)
		found = s.Find(p, most, nil)
		used += share - max(s.nodesLeft(), 0)
	}
	switch found.Outcome {
	case None:
		return found
	case Unknown:
		s.Allow(nodes)
		return s.Solve(p, most)
	}
	spare := min(max(used, firstShare)/exactPart, nodes)
	s.Allow(spare)
	for shorter := found; shorter.Outcome == Found; shorter = s.Find(p, found.Moves-1, nil) {
		found = shorter
	}
	s.Allow(spare)
	if exact := s.Solve(p, found.Moves); exact.Outcome == Mate {
		return exact
	}
	return found
}

// FoundLine returns a line of a mate within so many moves, which has been Found, or nil if the budget runs out.
// It has the defence whose proof is the longest, so its own length is proved too, and may be less.
func (s *Searcher) FoundLine(p rules.Position, most int) []rules.Move {
	if most <= exactFrom {
		exact := s.Solve(&p, most)
		if exact.Outcome != Mate {
			return nil
		}
		if line, whole := s.AppendLine(nil, p, exact.Keys[0], exact.Moves); whole {
			return line
		}
		return nil
	}
	found, hash := s.Find(&p, most, nil), p.Hash()
	if found.Outcome != Found {
		return nil
	}
	p.Play(found.Keys[0])
	if found.Moves == 1 {
		return found.Keys
	}
	line := s.longestDefence(&p, found.Moves-1)
	if line == nil {
		return nil
	}
	s.proofs.store(p.Hash(), found.Moves-1, proved(len(line)/2), 0)
	s.proofs.store(hash, most, proved(len(line)/2+1), 0)
	return append(found.Keys, line...)
}

// longestDefence follows the defence with the highest bound, and the next if that bound proves loose.
func (s *Searcher) longestDefence(p *rules.Position, most int) []rules.Move {
	type candidate struct {
		move  rules.Move
		after rules.Position
		bound int
		line  []rules.Move
	}
	moves := p.AppendMoves(nil)
	p.SortAsText(moves)
	candidates := make([]candidate, len(moves))
	for i, m := range moves {
		c := &candidates[i]
		p.After(m, &c.after)
		found := s.Find(&c.after, most, nil)
		if found.Outcome != Found {
			return nil
		}
		c.move, c.bound = m, found.Moves
	}
	for {
		highest := slices.MaxFunc(candidates, func(a, b candidate) int { return a.bound - b.bound })
		if highest.line != nil {
			return append([]rules.Move{highest.move}, highest.line...)
		}
		line := s.FoundLine(highest.after, highest.bound)
		if line == nil {
			return nil
		}
		c := &candidates[slices.Index(moves, highest.move)]
		c.line, c.bound = line, (len(line)+1)/2
	}
}
