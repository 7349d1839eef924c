package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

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
