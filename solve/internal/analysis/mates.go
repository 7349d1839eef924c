package analysis

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

type mates struct {
	searcher *mate.Searcher
	proof    mate.Result
	keys     []rules.Move
	line     []rules.Move
}

// NewSearch returns the searcher, which remembers nothing and has a whole budget.
func (a *Analysis) NewSearch() *mate.Searcher {
	m := &a.mates
	if m.searcher == nil {
		m.searcher = mate.NewSearcher(a.Options.HashBytes)
		m.searcher.Poll = func() bool {
			a.Slow()
			return a.Context.Err() == nil
		}
	}
	m.searcher.Begin(a.Options.Nodes)
	a.known.provedTo = 0 // MateLine needs what the searcher has just forgotten
	return m.searcher
}

// MoreSearch returns the searcher of the last NewSearch or Mate, which keeps what it has proved and has a whole budget.
func (a *Analysis) MoreSearch() *mate.Searcher {
	a.mates.searcher.Allow(a.Options.Nodes)
	return a.mates.searcher
}

// BriefSearch is MoreSearch with a tenth of the budget, for what would only add to an answer.
func (a *Analysis) BriefSearch() *mate.Searcher {
	a.mates.searcher.Allow(a.Options.Nodes / 10)
	return a.mates.searcher
}

// AskedMate returns the mate that the run's options ask for. With AnyMate, it may be only Found.
func (a *Analysis) AskedMate() mate.Result {
	if a.Options.AnyMate {
		return a.AnyMate(a.Options.Mate)
	}
	return a.Mate(a.Options.Mate)
}

// AnyMate is Mate for a caller who takes any mate over none. One that is Found has the length of its MateLine.
func (a *Analysis) AnyMate(most int) mate.Result {
	m := &a.mates
	if int(a.known.provedTo) == -most {
		return m.proof
	}
	a.keepProof(a.NewSearch().SolveAny(&a.Position, most, a.Options.Nodes), -most)
	if m.proof.Outcome == mate.Found {
		m.line, a.known.lined = a.MoreSearch().FoundLine(a.Position, m.proof.Moves), true
		if m.line != nil {
			m.proof.Moves, m.proof.Keys[0] = (len(m.line)+1)/2, m.line[0]
		}
	}
	return m.proof
}

func (a *Analysis) keepProof(proof mate.Result, provedTo int) {
	m := &a.mates
	m.proof, m.keys = proof, append(m.keys[:0], proof.Keys...)
	m.proof.Keys, a.known.provedTo, a.known.lined = m.keys, int32(provedTo), false
}

// Mate returns the shortest mate of a playable subject, of 1 to most moves.
func (a *Analysis) Mate(most int) mate.Result {
	if int(a.known.provedTo) != most {
		a.keepProof(a.NewSearch().Solve(&a.Position, most), most)
	}
	return a.mates.proof
}

// MateLine returns the line of the mate that has just been returned, or nil if a second budget is not enough for it.
func (a *Analysis) MateLine() []rules.Move {
	m := &a.mates
	if !a.known.lined {
		m.line, a.known.lined = a.MoreSearch().AppendLine(m.line[:0], a.Position, m.proof.Keys[0], m.proof.Moves)
	}
	if !a.known.lined {
		return nil
	}
	return m.line
}
