package judge

import (
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// A goalProof is a position in the solution of a composed problem.
type goalProof struct {
	trial    *trial
	position rules.Position
	whole    stipulation.Task
	played   int
}

// mostMended is the most solutions that are written into a book.
const mostMended = 20

var errUnsound = errors.New("it has a shorter solution, or too many, so the position or the stipulation must change")

// solveGoal takes the task that the record states, if that is no direct mate.
func (t *trial) solveGoal() (solution, error) {
	task, _ := t.Stated()
	if task.Goal == nil || task.Goal.ForcesMate || task.IsTooLong() {
		return solution{}, errNoSolution
	}
	switch found := t.Solve(task); {
	case found.Outcome == mate.Unknown:
		return solution{}, errUnsettled
	case found.Outcome == mate.None:
		return solution{}, errNoSolution
	case found.Shortest < task.Plies || len(found.Lines) > mostMended:
		return solution{}, errUnsound
	}
	t.NewSearch()
	return solution{proof: goalProof{t, t.Position, task, 0}, claimsAll: true, isAllMain: task.Goal.Helps}, nil
}

func (p goalProof) solverMoves() bool { return p.whole.Goal.Helps || p.played%2 == 0 }

func (p goalProof) goal() string { return "the " + p.whole.Words() }

func (p goalProof) best() (moves []rules.Move, err error) {
	left := p.whole.After(p.played)
	if left.IsDone(&p.position) {
		return nil, nil
	}
	if !p.solverMoves() {
		defence, ok := left.LongestDefence(p.trial.MoreSearch(), &p.position)
		if !ok {
			return nil, errUnsettled
		}
		return []rules.Move{defence}, nil
	}
	found := left.Solve(p.trial.MoreSearch(), &p.position)
	if found.Outcome == mate.Unknown {
		return nil, errUnsettled
	}
	for _, line := range found.Lines {
		moves = append(moves, line[0])
	}
	return slices.Compact(moves), nil
}

func (p goalProof) after(m rules.Move) (proof, error) {
	if p.solverMoves() {
		best, err := p.best()
		if !slices.Contains(best, m) {
			return nil, err
		}
	}
	p.position.Play(m)
	p.played++
	return p, nil
}
