package solve

import (
	"slices"
	"strconv"

	"github.com/puzzlemill/puzzlemill/internal/base/code"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// verifyOperations tests the claims of EPD.
func (s *Solver) verifyOperations() {
	claim, best := s.epdClaims()
	keys, illegal := s.parseMoves(best)
	if illegal == nil {
		_, illegal = s.parseMoves(s.field("am"))
	}
	if illegal != nil {
		s.find(Wrong, string(code.IllegalMove), "%s is not one legal move", code.Quote(illegal))
	}
	if len(claim) == 0 {
		return
	}
	switch moves, err := strconv.Atoi(string(claim)); {
	case err != nil:
		s.find(Wrong, "wrong_answer", "the length of the mate is %s, not a number", code.Quote(claim))
	case moves > mate.MaxMoves || moves < -mate.MaxMoves:
		s.find(Unknown, "out_of_budget", "a mate in %d is too long to search", moves)
	case moves > 0:
		s.verifyMateIn(moves, keys)
	default:
		s.verifyMatedIn(-moves)
	}
}

func (s *Solver) verifyMateIn(moves int, claimedKeys []rules.Move) {
	switch proof := s.prove(moves); {
	case proof.Outcome == mate.Unknown:
		s.find(Unknown, "out_of_budget", "the mate in %d is not settled within --nodes", moves)
	case proof.Outcome == mate.None:
		s.find(Wrong, "not_forced", "there is no mate in %d", moves)
	case proof.Moves < moves:
		s.find(Wrong, "shorter_mate", "%s mates in %d, not %d", sanSeries(&s.position, proof.Keys, "or"), proof.Moves, moves)
	default:
		s.find(OK, "", "mate in %d by %s", moves, sanSeries(&s.position, proof.Keys, "or"))
		for _, m := range claimedKeys {
			if !slices.Contains(proof.Keys, m) {
				s.find(Wrong, "wrong_answer", "bm %s is no key", s.position.SAN(m))
			}
		}
	}
}

func (s *Solver) verifyMatedIn(moves int) {
	switch proof := s.beginSearch().Resist(&s.position, moves); {
	case proof.Outcome == mate.Unknown:
		s.find(Unknown, "out_of_budget", "being mated in %d is not settled within --nodes", moves)
	case proof.Outcome == mate.None && len(proof.Keys) == 0:
		s.find(Wrong, "not_forced", "it is stalemate")
	case proof.Outcome == mate.None:
		s.find(Wrong, "not_forced", "the defence %s is not mated in %d", sanSeries(&s.position, proof.Keys, "or"), moves)
	case proof.Moves < moves:
		s.find(Wrong, "shorter_mate", "every defence is mated in %d, not %d", proof.Moves, moves)
	default:
		s.find(OK, "", "mated in %d", moves)
	}
}
