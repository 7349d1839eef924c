package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A step is one move that a record shows, with those that it shows after it.
type step struct {
	before, after rules.Position
	move          rules.Move
	previous      *step
	next          []*step // the one of its own line comes first
	ply           int     // from the record's first move, which is 1

	isMain      bool
	isFailure   bool // it is marked with ?, ?? or ?!
	claimsMate  bool
	mates       bool
	leadsToMate bool // its side mates against some defence that is shown
	// If the side of this move is shown to go on and mate, lineLength is how many moves that takes
	// in its own line, this one included, and longest is the most that it takes against any defence that is shown.
	lineLength, longest int
}

// A tree is all the moves that a record shows.
type tree struct {
	first   []*step // from the subject's position
	steps   []*step // those before that position too, in the order of the text
	refused []refusal
}

// A refusal is a move of a variation that cannot be played. Its step has no move.
type refusal struct {
	*step
	*rules.MoveError
	text []byte
}

// tree plays the record's moves and variations, once.
func (t *trial) tree() *tree {
	if t.known.tree != nil {
		return t.known.tree
	}
	grown := &t.grown
	grown.steps, grown.refused = grown.steps[:0], nil
	root := &step{after: *t.Start()}
	grown.addLine(root, t.Nodes(), t.Played)
	for _, s := range slices.Backward(grown.steps) {
		s.measure()
	}
	for root.ply < t.Shown && len(root.next) > 0 {
		root = root.next[0]
	}
	grown.first, t.known.tree = root.next, grown
	return grown
}

// spareStep returns one that an earlier record has left in the next place of steps, or else a new one.
func (t *tree) spareStep() *step {
	if spare := t.steps[len(t.steps):cap(t.steps)]; len(spare) > 0 && spare[0] != nil {
		return spare[0]
	}
	return new(step)
}

// addLine adds the nodes after a step. For the main line, played has their moves.
func (t *tree) addLine(last *step, nodes []movetext.Node, played []rules.Move) {
	for i, node := range nodes {
		s := t.spareStep()
		*s = step{
			before: last.after, previous: last, next: s.next[:0], ply: last.ply + 1,
			isMain: played != nil, isFailure: node.IsFailure(), claimsMate: node.ClaimsMate(),
		}
		var refused *rules.MoveError
		if s.isMain {
			s.move = played[i]
		} else {
			s.move, refused = s.before.ParseWritten(node.Move)
		}
		if refused != nil {
			own := *s // the next step takes the place of s
			t.refused = append(t.refused, refusal{&own, refused, node.Move})
			return
		}
		s.before.After(s.move, &s.after)
		s.mates = s.after.Status() == rules.Checkmate
		last.next, t.steps = append(last.next, s), append(t.steps, s)
		for _, variation := range node.Variations {
			t.addLine(last, variation.Nodes, nil)
		}
		last = s
	}
}

// measure needs the later steps measured.
func (s *step) measure() {
	if s.mates {
		s.lineLength, s.longest, s.leadsToMate = 1, 1, true
		return
	}
	for i, defence := range s.next {
		reply := chosen(defence.next)
		if reply == nil || s.move.IsNull() {
			continue
		}
		s.leadsToMate = s.leadsToMate || reply.leadsToMate && !defence.move.IsNull()
		switch {
		case reply.lineLength > 0 && i == 0:
			s.lineLength, s.longest = reply.lineLength+1, reply.longest+1
		case s.lineLength > 0:
			s.longest = max(s.longest, reply.longest+1)
		}
	}
}

// chosen returns which of the solver's moves in one position is the record's answer: the first
// that is not marked as a failure, or else that of the main line. There may be none.
func chosen(steps []*step) *step {
	if i := slices.IndexFunc(steps, func(s *step) bool { return !s.isFailure && !s.move.IsNull() }); i >= 0 {
		return steps[i]
	}
	if len(steps) > 0 && steps[0].isMain {
		return steps[0]
	}
	return nil
}

// hasBetter reports whether the record gives another move in its place as the answer.
func (s *step) hasBetter() bool { return chosen(s.previous.next) != s }

// mainLineFails reports whether the record marks a move of one side in its main line as a failure, and that move counts.
func (t *trial) mainLineFails(side rules.Color, counts func(*step) bool) bool {
	return slices.ContainsFunc(t.tree().steps, func(s *step) bool { return s.isMain && s.isFailure && s.before.Turn() == side && counts(s) })
}

// solverGoesWrong reports whether the side to move has such a failure after the subject's position.
func (t *trial) solverGoesWrong() bool {
	return t.mainLineFails(t.Position.Turn(), func(s *step) bool { return s.ply > t.Shown })
}

// String spells the move as a book does.
func (s *step) String() string { return s.before.NumberedSAN(s.move) }

// place says where to find the move.
func (s *step) place() string {
	if s.isMain {
		return fmt.Sprintf("ply %d", s.ply)
	}
	if s.previous.previous == nil {
		return "in a variation"
	}
	return "in a variation after " + s.previous.path()
}

// path spells the last few moves up to this one.
func (s *step) path() string {
	const mostPlies = 6
	var moves []string
	for ; s.previous != nil; s = s.previous {
		if s.before.Turn() == rules.White || s.previous.previous == nil || len(moves) == mostPlies-1 {
			moves = append(moves, s.String())
		} else {
			moves = append(moves, s.before.SAN(s.move))
		}
		if len(moves) == mostPlies {
			break
		}
	}
	slices.Reverse(moves)
	return strings.Join(moves, " ")
}

// firstStep returns one from the subject's position that is no part of its tree.
func (t *trial) firstStep(m rules.Move) *step {
	s := &step{before: t.Position, move: m, isMain: true, ply: t.Shown + 1}
	t.Position.After(m, &s.after)
	s.mates = s.after.Status() == rules.Checkmate
	return s
}

func movesOf(line []*step) (moves []rules.Move) {
	for _, s := range line {
		moves = append(moves, s.move)
	}
	return moves
}
