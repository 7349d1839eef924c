package solve

import (
	"cmp"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/themes"
)

// A prover holds the search for the row's own mate.
type prover struct {
	searcher *mate.Searcher
	provedTo int // the depth that proof was asked for; 0 if there is none yet
	proof    mate.Result
	mateKeys []rules.Move
	mateLine []rules.Move
	found    []string // themes; scratch
}

// beginSearch returns a searcher that remembers nothing, with a whole budget.
func (s *Solver) beginSearch() *mate.Searcher {
	if s.searcher == nil {
		s.searcher = mate.NewSearcher(s.plan.hashBytes)
		s.searcher.Poll = func() bool {
			s.slow()
			return s.ctx.Err() == nil
		}
	}
	s.searcher.Begin(s.nodes())
	s.provedTo = 0
	return s.searcher
}

func (s *Solver) nodes() int { return cmp.Or(s.plan.options.Nodes, DefaultNodes) }

// prove returns the row's shortest mate of at most the given moves.
func (s *Solver) prove(most int) mate.Result {
	if s.provedTo != most {
		s.proof = s.beginSearch().Solve(&s.position, most)
		s.mateKeys = append(s.mateKeys[:0], s.proof.Keys...)
		s.proof.Keys, s.provedTo, s.mateLine = s.mateKeys, most, s.mateLine[:0]
	}
	return s.proof
}

// provedLine returns the line of the mate that prove has just found, or nil if a second budget is not enough for it.
func (s *Solver) provedLine() []rules.Move {
	if len(s.mateLine) == 0 {
		s.searcher.Allow(s.nodes())
		line, whole := s.searcher.AppendLine(s.mateLine, s.position, s.proof.Keys[0], s.proof.Moves)
		if !whole {
			return nil
		}
		s.mateLine = line
	}
	return s.mateLine
}

func (s *Solver) fillMateResult(c *Cell) { s.setWord(c, s.prove(s.plan.options.Mate).Outcome.String()) }

func (s *Solver) fillMateIn(c *Cell) {
	if proof := s.prove(s.plan.options.Mate); proof.Outcome == mate.Mate {
		c.setInt(proof.Moves)
	}
}

func (s *Solver) fillMateKeys(c *Cell) {
	if proof := s.prove(s.plan.options.Mate); proof.Outcome == mate.Mate {
		s.setPlain(c, List, s.position.AppendUCIList(s.text, proof.Keys))
	}
}

func (s *Solver) fillMateLine(c *Cell) {
	if s.prove(s.plan.options.Mate).Outcome == mate.Mate && s.provedLine() != nil {
		s.setPlain(c, List, s.position.AppendUCIList(s.text, s.mateLine))
	}
}

func (s *Solver) fillFoundThemes(c *Cell) {
	s.found = themes.Append(s.found[:0], &s.position, s.solution())
	s.setWords(c, s.found)
}
