package analysis

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/movetext"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// A challenge is what a playable subject asks of a person.
type challenge struct {
	goal   *stipulation.Goal // NoGoal if none is stated or shown, or a search has refuted it
	proved stipulation.Task  // the goal with its length, if a search has found that
	faster []rules.Move      // the keys of the shortest mate, if the line is a slower one; proved then has the line's length
}

// Caption returns the task of a playable subject in words, or "" if it is a game or has no move.
// A length is given only where a search has proved it.
func (a *Analysis) Caption() string {
	if a.Status() >= rules.Stalemate || a.IsGame() {
		return ""
	}
	lead, c := [2]string{"White", "Black"}[a.Position.Turn()]+" to play", a.challenge()
	task := c.goal.Name
	if isSlowLine := c.faster != nil; c.proved.Goal == c.goal && !isSlowLine {
		task = c.proved.Words()
	}
	switch {
	case c.goal.ChangesRules:
		return lead
	case c.goal.ChangesPlay:
		return lead + ": " + task
	case c.goal != stipulation.NoGoal:
		return lead + " and " + task
	case a.HasLine() && a.Result() == "1/2-1/2":
		return lead + " and draw"
	case a.HasLine() && a.Result() == "" && a.winsMaterial():
		return lead + " and win material"
	case a.HasLine() && !a.endsMated() || len(a.bestMoves()) > 0:
		return lead + " and find the best move"
	}
	return lead
}

// winsMaterial takes in the continuation, unless that ends the game.
func (a *Analysis) winsMaterial() bool {
	moves, shows := a.Continuation()
	end := a.Final
	for _, m := range moves {
		end.Play(m)
	}
	return shows && end.Status() < rules.Stalemate
}

// IsPuzzle reports whether a subject sets a task: by its line, its bm, its words, or a goal that the run has solved.
func (a *Analysis) IsPuzzle() bool {
	if !a.Kind.Playable() || a.Status() >= rules.Stalemate || a.IsGame() {
		return false
	}
	_, result := a.Stated()
	isSet := a.HasLine() || len(a.bestMoves()) > 0 || result != nil || a.AskedTask().Goal != nil
	return isSet || a.hasAskedMate()
}

func (a *Analysis) hasAskedMate() bool {
	return a.Options.Mate > 0 && a.AskedMate().Outcome >= mate.Mate
}

func (a *Analysis) challenge() challenge {
	if !a.known.challenged {
		a.posed, a.known.challenged = a.pose(), true
	}
	return a.posed
}

func (a *Analysis) pose() challenge {
	task := a.AskedTask()
	if task.Goal != nil && task.Goal.ChangesPlay {
		return a.poseProblem(task)
	}
	statements := a.Statements()
	if i := slices.IndexFunc(statements, func(s Statement) bool { return s.Goal.ChangesRules }); i >= 0 {
		return challenge{goal: statements[i].Goal}
	}
	changesPlay := func(s Statement) bool { return s.Goal.ChangesPlay && !s.IsLoose }
	if i := slices.IndexFunc(statements, changesPlay); i >= 0 && task.Goal == nil {
		return challenge{goal: statements[i].Goal}
	}
	c := a.poseMate(max(task.Plies, a.matePlies()))
	if _, result := a.Stated(); result != nil {
		c.goal = result
	}
	return c
}

// poseProblem takes a task in which the sides do not play to win.
func (a *Analysis) poseProblem(task stipulation.Task) challenge {
	if !task.IsTooLong() && a.Solve(task).Outcome == mate.Mate {
		return challenge{goal: task.Goal, proved: task}
	}
	return challenge{goal: task.Goal}
}

// poseMate takes the plies of the mate that the record states or shows, or 0.
func (a *Analysis) poseMate(plies int) challenge {
	proof, moves := mate.Result{Outcome: mate.None}, (plies+1)/2
	switch {
	case a.hasAskedMate():
		proof = a.AskedMate()
	case moves > mate.MaxMoves:
		proof.Outcome = mate.Unknown
	case moves > 0:
		proof = a.Mate(moves)
	}
	switch proof.Outcome {
	case mate.None:
		return challenge{goal: stipulation.NoGoal}
	case mate.Mate:
		if shown := (a.matePlies() + 1) / 2; shown > proof.Moves {
			return challenge{stipulation.Mate, stipulation.Mate.In(min(shown, mate.MaxMoves)), slices.Clone(proof.Keys)}
		}
		return challenge{goal: stipulation.Mate, proved: stipulation.Mate.In(proof.Moves)}
	}
	return challenge{goal: stipulation.Mate}
}

// matePlies returns the length of a line in which the solver mates, and else 0.
func (a *Analysis) matePlies() int {
	if a.HasLine() && len(a.Line())%2 == 1 && a.FinalStatus() == rules.Checkmate {
		return len(a.Line())
	}
	return 0
}

// endsMated reports whether the solver is mated in the line, which then is the other side's puzzle or a problem.
func (a *Analysis) endsMated() bool {
	return a.HasLine() && len(a.Line())%2 == 0 && a.FinalStatus() == rules.Checkmate
}

// bestMoves returns the legal moves of the record's bm.
func (a *Analysis) bestMoves() (moves []rules.Move) {
	if a.IsLaterPly() {
		return nil
	}
	for _, node := range movetext.Cell.Parse(a.Record.Letters().InEnglish(a.OwnField("bm"))).Nodes {
		if m, refusal := a.Position.ParseMove(node.Move); refusal == nil {
			moves = append(moves, m)
		}
	}
	return moves
}
