package mate

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// The first numbers of a branch, tuned on composed mates in 9 to 14 that the benchmark does not use.
const (
	proofPerReply    = 8  // to a quiet try
	proofPerEvasion  = 4  // of a check
	proofOfQuietTry  = 16 // besides
	proofPerFlight   = 16 // that a try leaves the king
	threatSixteenths = 3  // of the work remain if the try threatens mate, as most replies then lose at once
	disproofOfTry    = 2

	proofOfDefence     = 8
	proofPerFlightKept = 12 // that the king has after a defence
	disproofPerTry     = 1  // that a defence leaves the attacker
	captureDivisor     = 3  // a capture divides that by this
)

// listTries returns the attacker's moves, less those excepted, with what is known or guessed of each. A mate comes alone.
func (s *Searcher) listTries(p *rules.Position, n int, except []rules.Move) []branch {
	l := &s.levels[n]
	l.tries, l.tried = p.AppendMoves(l.tries[:0]), l.tried[:0]
	var next rules.Position
	for _, m := range l.tries {
		s.visit()
		p.After(m, &next)
		switch replies, checkers := next.CountMoves(); {
		case slices.Contains(except, m):
		case replies == 0 && checkers != 0:
			return append(l.tried[:0], branch{numbers: proved(0), move: m})
		case replies > 0 && n > 1:
			l.tried = append(l.tried, branch{s.guessTry(&next, replies, checkers != 0), m, next.Hash()})
		}
	}
	s.proofs.recall(l.tried, n-1)
	return l.tried
}

func (s *Searcher) guessTry(after *rules.Position, replies int, checks bool) numbers {
	proof := proofPerEvasion * replies
	if !checks {
		proof = proofPerReply*replies + proofOfQuietTry
		if passed := after.Passed(); s.matesAtOnce(&passed) {
			proof = proof * threatSixteenths / 16
		}
	}
	return numbers{proof: uint32(proof + proofPerFlight*after.Escapes().Count()), disproof: disproofOfTry}
}

// listDefences returns those that are not mated at once, with what is known or guessed of each.
func (s *Searcher) listDefences(p *rules.Position, n int) []branch {
	l := &s.levels[n]
	l.defences, l.defended = p.AppendMoves(l.defences[:0]), l.defended[:0]
	var next rules.Position
	for _, m := range l.defences {
		s.visit()
		p.After(m, &next)
		if s.matesAtOnce(&next) {
			continue
		}
		tries, _ := next.CountMoves()
		disproof := disproofPerTry * tries
		if p.Captures(m) || m.Promotes() {
			disproof /= captureDivisor
		}
		passed := next.Passed()
		guess := numbers{proof: uint32(proofOfDefence + proofPerFlightKept*passed.Escapes().Count()), disproof: uint32(disproof + 1)}
		l.defended = append(l.defended, branch{guess, m, next.Hash()})
	}
	s.proofs.recall(l.defended, n)
	return l.defended
}
