// Package mate owns the searches for forced mates: the exact one for the shortest, and one
// for any mate (find.go). It also solves the other tasks of composed problems (task.go).
// As in chess problems, the fifty-move rule and repetition do not count.
//
// Nearly all the work of the exact search is proving that a move does not mate, which takes
// one good defence to each of the attacker's tries. So it lives by its order of defences
// (defend.go), and by how cheaply it settles the last two moves (lastmove.go, hopeless.go).
package mate

import (
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// MaxMoves is the longest mate that can be asked for.
const MaxMoves = 100

// An Outcome is what a search has proved.
type Outcome uint8

// The outcomes.
const (
	Unknown Outcome = iota // the budget ran out
	None
	Mate  // and none is shorter
	Found // a mate, which may not be the shortest
)

func (o Outcome) String() string { return [...]string{"unknown", "none", "mate", "found"}[o] }

// A Result is what is known of a position's mate.
type Result struct {
	Outcome Outcome
	Moves   int
	Keys    []rules.Move // every first move that mates so fast, sorted as text; valid until the next Solve
	Cleared int          // if Solve leaves it Unknown, there is no mate of so many moves or fewer
}

// A Searcher is for one goroutine. What it finds depends on nothing that it did before Begin.
type Searcher struct {
	// Poll, if set, is called now and then during a long search, which ends as Unknown if it returns false.
	Poll func() bool

	budget      int // nodes, beyond those in untilPoll
	untilPoll   int
	spent       bool
	stopped     bool // by Poll
	task        Task
	weaver      weaver
	table       table
	proofs      proofTable
	levels      [MaxMoves + 1]level // by the moves that the attacker has left
	keys        []rules.Move
	lastMoves   []rules.Move
	refutations []rules.Move // of the tries that appendHopefulTries has last left out
}

// A level is the scratch space and the memory of one depth.
type level struct {
	tries           []rules.Move
	defences        []rules.Move
	ranked          []rankedMove
	tried, defended []branch
	winner          rules.Move    // the last try that mated
	killers         [2]rules.Move // the last defences that held
}

const pollEvery = 2048

// NewSearcher returns a Searcher whose two tables each grow to at most tableBytes.
func NewSearcher(tableBytes int) *Searcher { return &Searcher{table: table{mostBytes: tableBytes}} }

// Begin forgets all earlier work, and allows the calls that follow nodes positions in all.
func (s *Searcher) Begin(nodes int) {
	s.table.forget()
	s.proofs.size, s.proofs.ready, s.stopped = ProofTableBytes(s.table.mostBytes, nodes)/bucketBytes, false, false
	for i := range s.levels {
		s.levels[i].winner, s.levels[i].killers = 0, [2]rules.Move{}
	}
	s.Allow(nodes)
}

// Allow renews the budget, and keeps what has been proved.
func (s *Searcher) Allow(nodes int) {
	s.untilPoll = min(nodes, pollEvery)
	s.budget, s.spent = nodes-s.untilPoll, false
}

// visit counts a node, and reports whether the search may go on.
func (s *Searcher) visit() bool {
	s.untilPoll--
	return s.untilPoll >= 0 || s.poll()
}

func (s *Searcher) nodesLeft() int { return s.budget + s.untilPoll }

func (s *Searcher) poll() bool {
	s.spent = s.spent || s.budget == 0
	if !s.spent && s.Poll != nil && !s.Poll() {
		s.spent, s.stopped = true, true
	}
	if !s.spent {
		s.Allow(s.budget)
	}
	return !s.spent
}

// Solve finds the shortest mate by the side to move, of at most the given moves, and all its keys.
func (s *Searcher) Solve(p *rules.Position, most int) Result {
	if p.All(rules.King)&p.Them() == 0 {
		return Result{Outcome: None}
	}
	var next rules.Position
	for n := 1; n <= most; n++ {
		s.table.sizeFor(n)
		s.keys = s.keys[:0]
		if n > 1 || s.visit() && s.matesAtOnce(p) {
			l := &s.levels[n]
			l.tries = s.appendTries(l.tries[:0], p, n)
			for _, m := range l.tries {
				p.After(m, &next)
				if s.loses(&next, n-1) {
					s.keys = append(s.keys, m)
				}
			}
		}
		if s.spent {
			return Result{Cleared: n - 1}
		}
		if len(s.keys) > 0 {
			p.SortAsText(s.keys)
			return Result{Outcome: Mate, Moves: n, Keys: s.keys}
		}
	}
	return Result{Outcome: None}
}

// Resist finds how long the side to move can put off being mated, if that is at
// most the given moves: 0 if it is mated now. The one key is the first defence, as
// text, that holds out longest. With None there is no key if it is stalemate.
func (s *Searcher) Resist(p *rules.Position, most int) Result {
	defences := p.AppendMoves(nil)
	p.SortAsText(defences)
	switch {
	case len(defences) == 0 && p.Checkers() != 0:
		return Result{Outcome: Mate}
	case len(defences) == 0 || p.All(rules.King)&p.Us() == 0:
		return Result{Outcome: None, Keys: defences[:min(1, len(defences))]}
	}
	longest := Result{Outcome: Mate}
	var next rules.Position
	for i, m := range defences {
		p.After(m, &next)
		n := 1
		for ; n <= most && !s.spent; n++ {
			s.table.sizeFor(n)
			if s.mates(&next, n) {
				break
			}
		}
		switch {
		case s.spent:
			return Result{}
		case n > most:
			return Result{Outcome: None, Keys: defences[i : i+1]}
		case n > longest.Moves:
			longest.Moves, longest.Keys = n, defences[i:i+1]
		}
	}
	return longest
}

// AppendLine appends the line of a mate that Solve has found against the longest
// defence, ties going to the first move as text. It reports false if the budget ran out.
func (s *Searcher) AppendLine(dst []rules.Move, p rules.Position, key rules.Move, moves int) ([]rules.Move, bool) {
	var next rules.Position
	// first returns the first move, as text, after which holds is true.
	first := func(holds func() bool) rules.Move {
		l := &s.levels[0]
		l.tries = p.AppendMoves(l.tries[:0])
		p.SortAsText(l.tries)
		for _, m := range l.tries {
			p.After(m, &next)
			if holds() || s.spent {
				return m
			}
		}
		panic("mate: a proved mate has no line")
	}
	for n := moves - 1; ; n-- {
		dst = append(dst, key)
		p.Play(key)
		if n == 0 || s.spent {
			return dst, !s.spent
		}
		defence := first(func() bool { return n == 1 || !s.mates(&next, n-1) })
		dst = append(dst, defence)
		p.Play(defence)
		if s.spent {
			return dst, false
		}
		key = first(func() bool { return s.loses(&next, n-1) })
	}
}
