package mate

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/motif"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// SoleLine returns a line of the shortest mate, of at most so many moves, in which every move of the attacker but the
// last is the only one that mates as fast. Of the longest defences and the last moves, it takes those of played where it can,
// and else the most natural defence.
// It returns nil if there is no such line, and then reports whether that is proved.
func (s *Searcher) SoleLine(p *rules.Position, most int, played []rules.Move) (line []rules.Move, settled bool) {
	if p.All(rules.King)&p.Them() == 0 {
		return nil, true
	}
	// Few positions of a game have a mate, so the deepest search goes first where that is cheap.
	s.table.sizeFor(min(most, exactFrom))
	if most > exactFrom || s.mates(p, most) {
		line = s.soleLineOf(p, s.Solve(p, most), played)
	}
	return line, line != nil || !s.spent
}

func (s *Searcher) soleLineOf(p *rules.Position, proof Result, played []rules.Move) []rules.Move {
	if proof.Outcome != Mate || proof.Moves > 1 && len(proof.Keys) > 1 {
		return nil
	}
	key, played := bringPlayed(slices.Clone(proof.Keys), played)
	if proof.Moves == 1 {
		return []rules.Move{key}
	}
	var after, next rules.Position
	p.After(key, &after)
	defences := after.AppendMoves(nil)
	sortByNature(&after, defences)
	_, played = bringPlayed(defences, played)
	for _, defence := range defences {
		after.After(defence, &next)
		if rest := s.Solve(&next, proof.Moves-1); rest.Moves == proof.Moves-1 {
			if line := s.soleLineOf(&next, rest, played); line != nil {
				return append([]rules.Move{key, defence}, line...)
			}
		}
		played = nil
	}
	return nil
}

// sortByNature puts first what a person would try: the greatest capture, then a move of the king, of a piece, and last of a pawn.
func sortByNature(p *rules.Position, defences []rules.Move) {
	appeal := func(m rules.Move) int {
		switch {
		case p.Captures(m):
			return 2 + max(motif.ValueAt(p, m.To()), 1) // en passant lands on an empty square
		case m.Role() == rules.King:
			return 2
		case m.Placed() != rules.Pawn:
			return 1
		}
		return 0
	}
	p.SortAsText(defences)
	slices.SortStableFunc(defences, func(a, b rules.Move) int { return appeal(b) - appeal(a) })
}

// bringPlayed moves the first of played to the front, if it is among the moves. It returns that front, and what was played after it.
func bringPlayed(moves, played []rules.Move) (first rules.Move, rest []rules.Move) {
	if len(played) == 0 || !slices.Contains(moves, played[0]) {
		return moves[0], nil
	}
	copy(moves[1:], moves[:slices.Index(moves, played[0])])
	moves[0] = played[0]
	return moves[0], played[1:]
}
