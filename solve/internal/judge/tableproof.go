package judge

import (
	"cmp"
	"errors"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/tablebase"
)

// A tableProof is a position in which the solver keeps a result. It offers no defence, so a line that is mended ends with the right move.
type tableProof struct {
	trial    *trial
	position rules.Position
	solver   rules.Color
	wanted   tablebase.Result
}

var (
	errNotInTables = errors.New("the tables do not settle every move of the line")
	errLineIsCut   = errors.New("the tables cannot say how the main line was meant to go on")
)

// solveEndgame takes the result that the tables give the side to move, unless the record states another.
func (t *trial) solveEndgame() (solution, error) {
	if t.Tables() == nil || !t.isPlainPuzzle() {
		return solution{}, errNoSolution
	}
	if t.Illegal != nil {
		return solution{}, errLineIsCut
	}
	turn := t.Position.Turn()
	now := t.outlook(&t.Position, turn)
	for _, s := range t.Statements() {
		if s.IsResult() && (!s.IsFor(turn) || wantedBy(s) != now.InPlay()) {
			return solution{}, errNoSolution
		}
	}
	if !now.isKnown || !now.isSure || now.InPlay() == tablebase.Loss {
		return solution{}, errNoSolution
	}
	return solution{proof: tableProof{t, t.Position, turn, now.InPlay()}}, nil
}

func (p tableProof) solverMoves() bool { return p.position.Turn() == p.solver }

func (p tableProof) goal() string { return outlook{Result: p.wanted}.String() }

// best puts first the move that makes the most headway.
func (p tableProof) best() ([]rules.Move, error) {
	if !p.solverMoves() || p.position.Status() >= rules.Stalemate {
		return nil, nil
	}
	moves := p.trial.keepingMoves(&p.position, p.wanted)
	if len(moves) == 0 {
		return nil, errNotInTables
	}
	p.position.SortAsText(moves)
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return cmp.Compare(p.pliesToHeadway(a), p.pliesToHeadway(b)) })
	return moves, nil
}

// pliesToHeadway is 0 for mate, and else counts up to the next capture or pawn move. All drawing moves are alike.
func (p tableProof) pliesToHeadway(m rules.Move) int {
	p.position.Play(m)
	switch {
	case p.wanted != tablebase.Win || p.position.Status() == rules.Checkmate:
		return 0
	case p.position.HalfmoveClock() == 0:
		return 1
	}
	dtz, _ := p.trial.Tables().DTZ(&p.position) // any move that keeps the win will do, if the file of distances is missing
	return 1 - dtz
}

func (p tableProof) after(m rules.Move) (proof, error) {
	p.position.Play(m)
	switch after := p.trial.outlook(&p.position, p.solver); {
	case after.isKnown && after.atWorst() >= p.wanted:
		return p, nil
	case after.isKnown && after.atBest() < p.wanted:
		return nil, nil
	}
	return nil, errNotInTables
}
