package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/tablebase"
)

// tableResults holds a stated win or draw, and the solver's moves, to the endgame tables.
var tableResults = &Check{
	For: wholePlayable, Findings: []string{"wrong_result", "throws_result", "fifty_moves", "untested"},
	Reads: []string{"bm", "Result"}, ReadsAny: (*Plan).readsStipulation,
	Solves: (*trial).solveEndgame,
	Applies: func(t *trial) bool {
		if t.Tables() == nil {
			return false
		}
		asksOtherwise := slices.ContainsFunc(t.Statements(), func(s analysis.Statement) bool { return s.IsOtherGoal() && !s.IsResult() })
		isProved := t.isSettledByMate() && !t.known.hasFlawedMate
		isRefuted := t.known.statesMate && t.Verdict == analysis.Wrong
		return !asksOtherwise && !isProved && !isRefuted
	},
	Test: func(t *trial) error {
		e := endgame{trial: t, solver: t.Position.Turn()}
		if t.known.movesFirst != "" {
			e.solver = e.solver.Other()
		}
		for _, s := range t.Statements() {
			if s.IsResult() {
				e.testStatement(s)
			}
		}
		if !e.hasFailed && !t.IsGame() {
			e.testResultTag()
			e.testSolution()
		}
		return nil
	},
}

// An outlook is what the tables say of a position for one side, with the halfmove clock that it has.
type outlook struct {
	tablebase.Result
	isKnown bool
	isSure  bool // and else a win or a loss may yet be drawn by the fifty-move rule
}

func (t *trial) outlook(p *rules.Position, side rules.Color) outlook {
	result, isSure, err := t.Tables().ByClock(p)
	if p.Turn() != side {
		result = -result
	}
	return outlook{result, t.TablesAnswer(err), isSure}
}

// String takes the side's point of view.
func (o outlook) String() string {
	return map[tablebase.Result]string{
		tablebase.Win: "a win", tablebase.Draw: "a draw", tablebase.Loss: "a loss",
		tablebase.CursedWin:   "a win that the fifty-move rule spoils",
		tablebase.BlessedLoss: "a draw only by the fifty-move rule",
	}[o.Result]
}

// atWorst and atBest bound the result in play. They differ only if it is not sure.
func (o outlook) atWorst() tablebase.Result { return min(o.InPlay(), o.ifClockRunsOut()) }
func (o outlook) atBest() tablebase.Result  { return max(o.InPlay(), o.ifClockRunsOut()) }

func (o outlook) ifClockRunsOut() tablebase.Result {
	if o.isSure {
		return o.InPlay()
	}
	return tablebase.Draw
}

// An endgame is the testing of one record.
type endgame struct {
	*trial
	solver rules.Color
	stated *analysis.Statement // a win or a draw for the solver, if there is one
	// The rest is what has been found.
	hasFailed bool
	hasGap    bool // some move of the solver is not tested
	tested    int  // moves of the solver
}

func (e *endgame) testStatement(s analysis.Statement) {
	side := e.solver
	if s.Solver == side.Other().String() {
		side = side.Other()
	}
	e.solver, e.stated = side, &s
	now := e.outlook(&e.Position, side)
	if !now.isKnown {
		return
	}
	e.known.hasTestedResult = true
	wanted := wantedBy(s)
	switch {
	case now.isSure && now.InPlay() == wanted:
		e.Pass()
		e.Note("the tables give %s %s", side, now)
		return
	case now.atWorst() <= wanted && wanted <= now.atBest():
		e.Find(analysis.Unknown, "fifty_moves", "%s, and the tables give %s %s, but leave open whether the fifty-move rule comes first",
			s, side, now)
		return
	case now.Result == tablebase.CursedWin: // a study need not heed that rule
		e.Find(analysis.Doubtful, "fifty_moves", "%s, but the tables give %s %s", s, side, now)
	default:
		e.Find(s.Failure(), "wrong_result", "%s, but the tables give %s %s", s, side, now)
	}
	e.hasFailed = true
}

func wantedBy(s analysis.Statement) tablebase.Result {
	if s.Goal == stipulation.Win {
		return tablebase.Win
	}
	return tablebase.Draw
}

// testResultTag only doubts, as the tag may tell of the game that the position is from.
func (e *endgame) testResultTag() {
	given := e.Record.Result()
	wanted, isDecided := map[string]tablebase.Result{"1-0": tablebase.Win, drawn: tablebase.Draw, "0-1": tablebase.Loss}[given]
	if !isDecided || e.stated != nil {
		return
	}
	switch now := e.outlook(&e.Position, rules.White); {
	case !now.isKnown:
	case wanted < now.atWorst() || wanted > now.atBest():
		e.Find(analysis.Doubtful, "wrong_result", "the result is %s, but the tables give white %s", given, now)
	case now.isSure:
		e.Pass()
		e.Note("the tables give white %s", now)
	}
}

func (e *endgame) testSolution() {
	if e.HasLine() {
		e.follow(e.tree().first)
	} else if e.solver == e.Position.Turn() {
		for _, m := range e.bestMoves() {
			e.testMove(e.firstStep(m))
		}
	}
	switch {
	case e.hasFailed || e.tested == 0:
	case !e.hasGap:
		if e.stated != nil || e.outlook(&e.Position, e.solver).atWorst() == tablebase.Win { // to keep a draw may be to miss the point
			e.Pass()
		}
		e.Note("each of %s's moves keeps the result", e.solver)
	default:
		e.Note("where the tables have the position, %s's moves keep the result", e.solver)
	}
}

// follow takes the moves that the record shows in one position. It follows every defence, and only the solver's chosen move.
func (e *endgame) follow(steps []*step) {
	for _, s := range steps {
		isSolvers := s.before.Turn() == e.solver
		if s.move.IsNull() || isSolvers && s != chosen(steps) {
			continue
		}
		if isSolvers && s.isFailure && e.stated == nil { // a lesson in what goes wrong
			e.hasGap = true
			continue
		}
		test := e.testDefence
		if isSolvers {
			test = e.testMove
		}
		if test(s) {
			e.follow(s.next)
		}
	}
}

// testDefence finds a line that ends with a move into the tables which the stated result does not survive. It reports whether to go on.
func (e *endgame) testDefence(s *step) bool {
	if e.stated == nil || len(s.next) > 0 || e.outlook(&s.before, e.solver).isKnown {
		return true
	}
	after := e.outlook(&s.after, e.solver)
	if after.isKnown && after.atBest() < wantedBy(*e.stated) && after.Result != tablebase.CursedWin {
		e.missResult(s, after)
	}
	return false
}

func (e *endgame) missResult(s *step, after outlook) {
	e.Find(e.stated.Failure(), "wrong_result", "%s: %s, but after %s the tables give %s %s", s.place(), e.stated, s, e.solver, after)
	e.hasFailed, e.known.hasTestedResult = true, true
}

// testMove reports whether the line is worth following after a move of the solver.
func (e *endgame) testMove(s *step) bool {
	before, after := e.outlook(&s.before, e.solver), e.outlook(&s.after, e.solver)
	wanted, failure := before.InPlay(), analysis.Wrong
	switch {
	case e.stated != nil:
		wanted, failure = wantedBy(*e.stated), e.stated.Failure()
	case !before.isKnown || wanted == tablebase.Loss: // he has nothing to keep
		e.hasGap = true
		return true
	}
	switch {
	case !after.isKnown || after.atWorst() < wanted && wanted <= after.atBest():
		e.leaveUntested(s)
		return true
	case after.atWorst() >= wanted:
		e.tested++
		return true
	case after.Result == tablebase.CursedWin:
		e.Find(analysis.Doubtful, "fifty_moves", "%s: %s leaves %s %s", s.place(), s, e.solver, after)
	case e.stated != nil && (!before.isKnown || before.InPlay() < wanted):
		e.missResult(s, after)
	default:
		e.Find(failure, "throws_result", "%s: %s turns %s into %s%s", s.place(), s, before, after, e.betterMoves(&s.before, wanted))
	}
	e.hasFailed = true
	return false
}

// leaveUntested owns up to a move, if the record would otherwise pass as proved.
func (e *endgame) leaveUntested(s *step) {
	if e.known.hasTestedResult && !e.hasGap {
		e.Find(analysis.Unknown, "untested", "%s: the tables do not settle whether %s keeps the result", s.place(), s)
	}
	e.hasGap = true
}

// betterMoves names a few that surely keep a result, as the end of a sentence.
func (t *trial) betterMoves(p *rules.Position, wanted tablebase.Result) string {
	const mostNamed = 3
	moves := t.keepingMoves(p, wanted)
	if len(moves) == 0 {
		return ""
	}
	return "; " + sanSeries(p, moves[:min(len(moves), mostNamed)]) + " keeps it"
}

func (t *trial) keepingMoves(p *rules.Position, wanted tablebase.Result) []rules.Move {
	return slices.DeleteFunc(p.AppendMoves(nil), func(m rules.Move) bool {
		next := *p
		next.Play(m)
		after := t.outlook(&next, p.Turn())
		return !after.isKnown || after.atWorst() < wanted
	})
}
