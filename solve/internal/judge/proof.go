package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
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

// A mateProof is a position in which the solver has so many moves left to mate.
type mateProof struct {
	trial    *trial
	position rules.Position
	solver   rules.Color
	left     int
}

// solveMate takes the mate that the record states, or else the one that its line ends in.
func (t *trial) solveMate() (solution, error) {
	claims, together := t.reconcile(t.mateClaims())
	turn := t.Position.Turn()
	root := mateProof{trial: t, position: t.Position, solver: together.solverOr(turn), left: min(together.most, mate.MaxMoves)}
	if t.known.movesFirst != "" {
		root.solver = turn.Other()
		root.position.Play(t.Line()[0])
	}
	if len(claims) == 0 {
		root.left = t.shownMate()
	}
	if root.left == 0 || t.statesOtherPlay() || t.mayNotBeMeant(claims) {
		return solution{}, errNoSolution
	}
	t.NewSearch()
	if !root.solverMoves() {
		return solution{proof: root}, nil
	}
	shortest, err := root.search()
	root.left = shortest.Moves
	proved := solution{proof: root, moves: shortest.Moves}
	if len(claims) > 0 {
		proved.ofKey = root
	}
	if t.known.movesFirst != "" {
		proved.proof = setupProof{t.Line()[0], root}
	}
	return proved, err
}

// shownMate returns the length of a puzzle's main line if the solver's last move is mate, or is written so. Else it returns 0.
func (t *trial) shownMate() int {
	nodes := t.Record.Tree().Nodes
	if t.hasSetupMove() {
		nodes = nodes[1:]
	}
	isPuzzle := !t.IsGame() && !t.WasPlayed() && !t.IsInitial()
	if !isPuzzle || t.statesOtherGoal() || len(nodes)%2 == 0 {
		return 0
	}
	if !t.endsInMate() && !nodes[len(nodes)-1].ClaimsMate() {
		return 0
	}
	return min((len(nodes)+1)/2, mate.MaxMoves)
}

func (p mateProof) solverMoves() bool { return p.position.Turn() == p.solver }

func (p mateProof) goal() string { return fmt.Sprint("mate in ", p.left) }

func (p mateProof) search() (result mate.Result, err error) {
	if p.solverMoves() {
		result = p.trial.MoreSearch().Solve(&p.position, p.left)
	} else {
		result = p.trial.MoreSearch().Resist(&p.position, p.left)
	}
	switch result.Outcome {
	case mate.Unknown:
		return result, errUnsettled
	case mate.None:
		return result, errNoSolution
	}
	return result, nil
}

func (p mateProof) best() ([]rules.Move, error) {
	result, err := p.search()
	return slices.Clone(result.Keys), err
}

func (p mateProof) after(m rules.Move) (proof, error) {
	wasSolvers := p.solverMoves()
	p.position.Play(m)
	if wasSolvers {
		p.left--
	}
	_, err := p.search()
	if errors.Is(err, errNoSolution) {
		return nil, nil
	}
	return p, err
}
