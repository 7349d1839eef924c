package analysis

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// A Choice is one right move of the solver, and how play goes on.
type Choice struct {
	Move  rules.Move
	Reply rules.Move // 0 if the solution ends, or the solver moves for both sides
	Next  []Choice
}

const (
	// mostSearches bounds the choices of a mate with many duals. Past it, a right move that the record does not give ends the solution.
	mostSearches = 128
	mostPlies    = 2 * mate.MaxMoves
)

// Choices returns the right first moves of a playable subject: those of the record first,
// then every mate, and all others that reach a proved goal in time. A game has none.
func (a *Analysis) Choices() []Choice {
	if !a.known.chosen {
		a.choices, a.known.chosen = a.choose(), true
	}
	return a.choices
}

// HasSolution reports whether there are Choices.
func (a *Analysis) HasSolution() bool { return len(a.Choices()) > 0 }

func (a *Analysis) choose() []Choice {
	if !a.IsPuzzle() {
		return nil
	}
	c := chooser{challenge: a.challenge()}
	given := a.givenMoves(c.challenge)
	if c.proved.Goal != nil {
		c.searcher = a.NewSearch()
	}
	return c.choices(a.Position, given, c.proved)
}

// givenMoves returns the root of the record's line and variations, its bm, a faster mate, and the mate that the run has asked for.
func (a *Analysis) givenMoves(c challenge) *branch {
	root := new(branch)
	if a.HasLine() {
		nodes := a.Nodes()
		root.addLine(a.Position, nodes[min(a.Shown, len(nodes)):], mostPlies)
	}
	if a.endsMated() && !c.goal.ChangesPlay {
		root.add(a.Line()[0]).isOffered = false
	}
	for _, m := range slices.Concat(a.bestMoves(), c.faster) {
		root.add(m).isOffered = true
	}
	if c.goal.ChangesPlay || !a.hasAskedMate() {
		return root
	}
	last := root
	for _, m := range a.MateLine() {
		last = last.add(m)
		last.isOffered = true
	}
	for _, key := range a.AskedMate().Keys {
		root.add(key).isOffered = true
	}
	return root
}

// A branch is a move with those that may follow it, each once.
type branch struct {
	move      rules.Move
	isOffered bool // it is not only there as a try, marked with ? or ??
	next      []*branch
}

func (b *branch) add(m rules.Move) *branch {
	if i := slices.IndexFunc(b.next, func(next *branch) bool { return next.move == m }); i >= 0 {
		return b.next[i]
	}
	b.next = append(b.next, &branch{move: m})
	return b.next[len(b.next)-1]
}

// addLine stops at a null move, and at one that cannot be played.
func (b *branch) addLine(p rules.Position, nodes []movetext.Node, plies int) {
	if len(nodes) == 0 || plies == 0 {
		return
	}
	if m, refusal := p.ParseMove(nodes[0].Move); refusal == nil {
		next := b.add(m)
		next.isOffered = next.isOffered || !nodes[0].IsFailure()
		next.addLine(after(p, m), nodes[1:], plies-1)
	}
	for _, variation := range nodes[0].Variations {
		b.addLine(p, variation.Nodes, plies)
	}
}

func after(p rules.Position, m rules.Move) rules.Position {
	p.Play(m)
	return p
}

// A chooser joins what a record gives with what a search proves. Its searches share one budget.
type chooser struct {
	challenge
	searcher *mate.Searcher
	searches int
}

// choices takes what is left of the proved task, or none if the solver has strayed from that.
func (c *chooser) choices(p rules.Position, given *branch, left stipulation.Task) (choices []Choice) {
	keys := c.keys(&p, left)
	for _, m := range slices.Concat(keys, c.mates(&p)) {
		given.add(m).isOffered = true
	}
	for _, b := range given.next {
		switch {
		case slices.Contains(keys, b.move):
			choices = append(choices, c.follow(after(p, b.move), b, left.After(1)))
		case b.isOffered:
			choices = append(choices, c.follow(after(p, b.move), b, stipulation.Task{}))
		}
	}
	return choices
}

// follow goes on from the position after a right move.
func (c *chooser) follow(p rules.Position, played *branch, left stipulation.Task) Choice {
	choice := Choice{Move: played.move}
	if c.goal.Helps {
		choice.Next = c.choices(p, played, left)
		return choice
	}
	if len(played.next) == 0 && c.maySearch(&p, left) {
		if defence, ok := left.LongestDefence(c.searcher, &p); ok {
			played.add(defence)
		}
	}
	if len(played.next) > 0 {
		reply := played.next[0]
		choice.Reply, choice.Next = reply.move, c.choices(after(p, reply.move), reply, left.After(1))
	}
	return choice
}

func (c *chooser) maySearch(p *rules.Position, left stipulation.Task) bool {
	return left.Plies > 0 && !left.IsDone(p) && c.searches < mostSearches
}

// keys returns the moves that reach a task's goal in time.
func (c *chooser) keys(p *rules.Position, left stipulation.Task) (keys []rules.Move) {
	if !c.maySearch(p, left) {
		return nil
	}
	c.searches++
	if found := left.Solve(c.searcher, p); found.Outcome == mate.Mate {
		for _, line := range found.Lines {
			keys = append(keys, line[0])
		}
	}
	return keys
}

// mates returns the moves that mate at once, unless that is not what the solver plays for.
func (c *chooser) mates(p *rules.Position) []rules.Move {
	if c.goal.ChangesPlay {
		return nil
	}
	mates := slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool { return new(after(*p, m)).Status() != rules.Checkmate })
	p.SortAsText(mates)
	return mates
}
