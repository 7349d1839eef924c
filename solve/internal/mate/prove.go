package mate

import "github.com/puzzlemill/puzzlemill/solve/internal/rules"

// This is depth-first proof-number search. It always works on the line that looks cheapest to settle, so
// it finds a long mate against few defences without first ruling out all short ones. No move is left
// out, and each position is taken with the moves that remain, so its "none" is a proof too.

// numbers estimate the work of proving a mate, and of proving that there is none. One that is 0 is done.
type numbers struct {
	proof, disproof uint32
	within          uint8 // once it is proved, the attacker's moves that suffice
}

const (
	endless = 1 << 30
	// exactFrom is how many moves from the end the exact search is the quicker one.
	exactFrom = 3
)

var (
	disproved = numbers{proof: endless}
	unsettled = numbers{proof: 1, disproof: 1}
	noLimits  = numbers{proof: endless - 1, disproof: endless - 1}
)

func proved(within int) numbers { return numbers{disproof: endless, within: uint8(within)} }

func (n numbers) reach(limits numbers) bool {
	return n.proof >= limits.proof || n.disproof >= limits.disproof
}

// A branch is a move, with the position after it.
type branch struct {
	numbers
	move rules.Move
	hash rules.Hash
}

// attack works on a mate in at most n by the side to move, until one of its numbers reaches the limit.
func (s *Searcher) attack(p *rules.Position, hash rules.Hash, n int, limits numbers) (got numbers) {
	before := s.nodesLeft()
	if n > exactFrom {
		got, _ = s.searchTries(p, s.listTries(p, n, nil), n, limits)
	} else {
		got = s.settle(p, n)
	}
	s.proofs.store(hash, n, got, before-s.nodesLeft())
	return got
}

func (s *Searcher) settle(p *rules.Position, n int) numbers {
	switch {
	case s.mates(p, n):
		return proved(n)
	case s.spent:
		return unsettled
	}
	return disproved
}

// searchTries also returns the try that mates, once one is proved to.
func (s *Searcher) searchTries(p *rules.Position, tries []branch, n int, limits numbers) (numbers, rules.Move) {
	var next rules.Position
	for len(tries) > 0 {
		best, second := &tries[0], uint32(endless)
		sum, most := uint64(best.disproof), best.disproof
		for i := 1; i < len(tries); i++ {
			b := &tries[i]
			sum, most, second = sum+uint64(b.disproof), max(most, b.disproof), min(second, max(b.proof, best.proof))
			if b.proof < best.proof || b.proof == 0 && b.within < best.within {
				best = b
			}
		}
		// Tries often transpose, so all but the hardest count half.
		got := numbers{proof: best.proof, disproof: uint32(min((sum+uint64(most))/2, endless-2))}
		switch {
		case best.proof == 0:
			return proved(int(best.within) + 1), best.move
		case best.disproof == 0:
			return disproved, 0
		case got.reach(limits) || s.spent:
			return got, 0
		}
		// The margin over the second best keeps the search from switching back and forth.
		own := numbers{proof: min(limits.proof, second+second/4+1), disproof: limits.disproof - got.disproof + best.disproof}
		p.After(best.move, &next)
		best.numbers = s.defend(&next, best.hash, n-1, own)
	}
	return disproved, 0
}

// defend is attack for a defender who has a move, and against whom n moves remain.
func (s *Searcher) defend(p *rules.Position, hash rules.Hash, n int, limits numbers) numbers {
	before := s.nodesLeft()
	got, _ := s.searchDefences(p, s.listDefences(p, n), n, limits)
	s.proofs.store(hash, n, got, before-s.nodesLeft())
	return got
}

// searchDefences also returns the defence that holds, once one is proved to.
func (s *Searcher) searchDefences(p *rules.Position, defences []branch, n int, limits numbers) (numbers, rules.Move) {
	var next rules.Position
	for len(defences) > 0 {
		best, second := &defences[0], uint32(endless)
		sum, longest := uint64(best.proof), best.within
		for i := 1; i < len(defences); i++ {
			b := &defences[i]
			sum, longest, second = sum+uint64(b.proof), max(longest, b.within), min(second, max(b.disproof, best.disproof))
			if b.disproof < best.disproof {
				best = b
			}
		}
		got := numbers{proof: uint32(min(sum, endless-2)), disproof: best.disproof}
		switch {
		case sum == 0:
			return proved(int(longest)), 0
		case best.disproof == 0:
			return disproved, best.move
		case got.reach(limits) || s.spent:
			return got, 0
		}
		own := numbers{proof: limits.proof - got.proof + best.proof, disproof: min(limits.disproof, 2*second+second/2+1)}
		p.After(best.move, &next)
		best.numbers = s.attack(&next, best.hash, n, own)
	}
	return proved(1), 0
}
