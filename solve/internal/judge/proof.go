package judge

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A proof is a proved solution, as a tree of moves that is grown only where it is asked for. Each value is one position of the tree.
// An error says that the budget has run out, or that there is nothing to prove.
type proof interface {
	// solverMoves reports whether the side to move must choose among best. The other side may play anything.
	solverMoves() bool
	// best returns all the solver's best moves, or the defence that holds out longest. There are none where the solution ends.
	best() ([]rules.Move, error)
	// after returns the tree below a move, or nil if the move throws the goal away.
	after(m rules.Move) (proof, error)
	// goal words what is left to do, as "mate in 2".
	goal() string
}

// A solution is what a check hands over for mending. Without a proof, no move is replaced.
type solution struct {
	proof
	moves int // the true length, where a record may state a greater one; else 0
	// ofKey, if set, is the position of a stated mate's key, in which each move that is no try is offered as one.
	ofKey proof
	// claimsAll says that each move which is no try is offered as right, and that a second last move is a second solution too.
	// isAllMain says that each line is a solution of its own, as in a helpmate.
	claimsAll, isAllMain bool
}

var (
	errUnsettled  = errors.New("the solution is not settled within --nodes")
	errNoSolution = errors.New("no solution is proved")
)

// A setupProof is the position before the opponent's move that sets the puzzle. Nothing is claimed of his other moves.
type setupProof struct {
	move rules.Move
	proof
}

func (p setupProof) solverMoves() bool { return false }

func (p setupProof) best() ([]rules.Move, error) { return []rules.Move{p.move}, nil }

func (p setupProof) after(m rules.Move) (proof, error) {
	if m != p.move {
		return nil, nil
	}
	return p.proof, nil
}
