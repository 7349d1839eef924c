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

// Mate returns the shortest mate of a playable subject, of 1 to most moves.
func (a *Analysis) Mate(most int) mate.Result {
	m := &a.mates
	if int(a.known.provedTo) != most {
		m.proof = a.NewSearch().Solve(&a.Position, most)
		m.keys = append(m.keys[:0], m.proof.Keys...)
		m.proof.Keys, a.known.provedTo, a.known.lined = m.keys, int32(most), false
	}
	return m.proof
}

// MateLine returns the line of the mate that Mate has just found, or nil if a second budget is not enough for it.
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
