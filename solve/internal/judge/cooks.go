package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
)

// A composed problem is sound if it has just the solutions that its record shows or counts, and none is shorter than stated.

// proveGoal tests the stipulation, and then each line that the record gives as a solution.
func (t *trial) proveGoal(s analysis.Statement, given [][]*step) {
	task := s.Task()
	if task.IsTooLong() {
		t.Find(analysis.Unknown, "out_of_budget", "%s, which is too long to search", s)
		return
	}
	found, isAnswered := t.Solve(task), t.hasAnsweredGoal()
	switch {
	case found.Outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "%s, which is not settled within --nodes", s)
		return
	case found.Outcome == mate.None && (!isAnswered || t.HasLine()):
		t.Find(s.Failure(), "not_forced", "%s, but there is no %s with %s to move", s, task.Words(), t.Position.Turn())
		t.noteHelpersTurn()
		return
	}
	t.NewSearch()
	for _, line := range given {
		if !t.followsGoal(s, line) {
			return
		}
	}
	switch {
	case isAnswered:
	case found.Shortest < task.Plies:
		shorter := stipulation.Task{Goal: task.Goal, Plies: found.Shortest}
		fastest := found.Lines[found.Fastest:][:1]
		t.Find(s.Failure(), "shorter_mate", "%s, but %s is a %s", s, t.solutionSeries(fastest), shorter.Words())
		t.pointOut(&t.Position, 0, fastest)
	case t.hasStatedCount(s, found, given):
		t.Pass()
		t.Note("%s by %s", task.Words(), t.solutionSeries(found.Lines))
	}
}

// givenSolutions returns those of the record's line, or else those that its field "solutions" lists.
func (t *trial) givenSolutions(task stipulation.Task) [][]*step {
	if !t.HasLine() && !t.hasAnsweredGoal() {
		return listedLines(&t.Position, t.moves("solutions"))
	}
	return offeredLines(nil, t.tree().first, nil, task)
}

// noteHelpersTurn is for a diagram that was saved with White to move, as most programs do.
func (t *trial) noteHelpersTurn() {
	startsWithBlack := func(s analysis.Statement) bool { return s.Goal.Helps && !s.HasHalf }
	if t.Position.Turn() == rules.White && slices.ContainsFunc(t.Statements(), startsWithBlack) {
		t.Note("in help play Black usually starts: if so, set Black to move in the FEN")
	}
}

// hasAnsweredGoal reports whether a graded column says what the solutions are. The stipulation is then only its question.
func (t *trial) hasAnsweredGoal() bool {
	return slices.ContainsFunc(t.Grades, func(graded analysis.Grade) bool { return t.plan.claims[graded.Claim].IsOfGoal() })
}

// offeredLines appends the lines that go on from line by the steps, but for tries and threats. A defence may have any mark.
func offeredLines(dst [][]*step, steps []*step, line []*step, task stipulation.Task) [][]*step {
	start, isDefence := len(dst), !task.Goal.Helps && len(line)%2 == 1
	for _, s := range steps {
		isOffered := isDefence || !s.isFailure || s == chosen(steps)
		if isOffered && !s.move.IsNull() {
			dst = offeredLines(dst, s.next, append(line, s), task)
		}
	}
	if len(dst) == start && len(line) > 0 {
		dst = append(dst, slices.Clone(line))
	}
	return dst
}

func (t *trial) followsGoal(s analysis.Statement, line []*step) bool {
	task := s.Task()
	outcome, flaw := task.Follow(t.MoreSearch(), t.Position, movesOf(line))
	at := line[flaw.Ply]
	switch {
	case outcome == mate.Mate:
		return true
	case outcome == mate.Unknown:
		t.Find(analysis.Unknown, "out_of_budget", "whether %s solves it is not settled within --nodes", line[len(line)-1].path())
		return false
	case task.Goal.Helps:
		t.Find(s.Failure(), "wrong_answer", "%s: after %s there is no %s", at.place(), at, task.Words())
	case flaw.Defence != 0:
		t.Find(s.Failure(), "not_forced", "%s: %s does not force the %s, as the defence %s holds",
			at.place(), at, task.Words(), numberedSeries(&at.after, []rules.Move{flaw.Defence}))
	default:
		t.Find(s.Failure(), "not_forced", "%s: %s does not force the %s", at.place(), at, task.Words())
	}
	if right := flaw.Right.Lines; len(right) > 0 {
		t.Note("it is solved by %s", solutionsFrom(&at.before, right))
		t.pointOut(&at.before, at.move, right)
	}
	return false
}

// hasStatedCount reports a cook, or a solution that is counted and missing.
func (t *trial) hasStatedCount(s analysis.Statement, found *mate.Solutions, given [][]*step) bool {
	t.known.hasCounted = true
	others, shown := slices.Clone(found.Lines), 0
	for _, line := range given {
		moves := movesOf(line)
		agrees := func(solution []rules.Move) bool {
			plies := min(len(solution), len(moves))
			return slices.Equal(solution[:plies], moves[:plies])
		}
		if i := slices.IndexFunc(others, agrees); i >= 0 {
			others, shown = slices.Delete(others, i, i+1), shown+1
		}
	}
	stated, count := t.statedSolutions(), number.Spoken(len(found.Lines), "solution")
	if len(found.Lines) == mate.MaxSolutions {
		count = "at least " + count
	}
	switch {
	case len(found.Lines) < stated:
		t.Find(s.Failure(), "contradiction", "%d solutions are stated, but the %s has %s", stated, s.Task().Words(), count)
	case len(found.Lines) <= max(stated, shown, 1) || stated == 0 && len(found.Lines) <= t.solutionsInProse():
		return true
	case shown > 0:
		t.Find(s.Failure(), "second_solution", "the %s is also solved by %s", s.Task().Words(), t.solutionSeries(others))
		t.pointOutCook(movesOf(given[0]), others[0])
	default:
		t.Find(s.Failure(), "second_solution", "the %s has %s: %s", s.Task().Words(), count, t.solutionSeries(others))
		t.pointOut(&t.Position, 0, others)
	}
	return false
}

// pointOutCook shows where a cook leaves the record's line.
func (t *trial) pointOutCook(given, cook []rules.Move) {
	p := t.Position
	for len(given) > 1 && len(cook) > 1 && given[0] == cook[0] {
		p.Play(given[0])
		given, cook = given[1:], cook[1:]
	}
	t.pointOut(&p, given[0], [][]rules.Move{cook})
}

func (t *trial) pointOut(p *rules.Position, given rules.Move, solutions [][]rules.Move) {
	var first []rules.Move
	for _, line := range solutions {
		first = append(first, line[0])
	}
	t.Point(analysis.Fork{Position: *p, Given: given, Found: slices.Compact(first), FoundDo: "solves it"})
}

// countKeys holds a direct mate that is proved to its stated number of solutions.
func (t *trial) countKeys(s analysis.Statement) {
	if found := t.Solve(s.Task()); found.Outcome == mate.Unknown {
		t.Find(analysis.Unknown, "out_of_budget", "the number of solutions is not settled within --nodes")
	} else {
		t.hasStatedCount(s, found, nil)
	}
}
