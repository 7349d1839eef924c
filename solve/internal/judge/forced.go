package judge

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// forcedMates tests every mate that a record states or shows.
var forcedMates = &Check{
	For: wholePlayable,
	Findings: []string{
		"contradiction", "wrong_answer", "wrong_length", "not_mate", "solver_mated", "not_forced",
		"shorter_mate", "second_solution", "out_of_budget", "untested",
	},
	Reads: mateFields, ReadsAny: (*Plan).readsStipulation,
	Tests: []string{"dm", "ce", "pv"}, Solves: (*trial).solveMate,
	Test: func(t *trial) error {
		claims := t.mateClaims()
		mayShowMate := t.HasLine() && (t.endsInMate() || t.Record.MayHaveVariations()) && !t.IsGame()
		if (len(claims) > 0 || mayShowMate) && !t.statesOtherPlay() {
			wasWrong := t.Verdict == analysis.Wrong
			t.verifyMates(claims)
			if t.Verdict == analysis.Wrong && !wasWrong && t.mayNotBeMeant(claims) {
				t.Verdict = analysis.Doubtful
			}
		}
		return nil
	},
}

// mateFields are those that verifyMates looks at, besides any that may hold a stipulation.
var mateFields = slices.Concat([]string{"bm", "am", "dm", "Result"}, engineFields)

// mayNotBeMeant reports whether all that claims a mate is loose, or a "#2" that may be the record's serial number.
func (t *trial) mayNotBeMeant(claims []mateClaim) bool {
	return len(claims) > 0 && !slices.ContainsFunc(claims, func(c mateClaim) bool { return !c.mayBeNumber && !c.isLoose })
}

// An audit is the test of one record's mates.
type audit struct {
	*trial
	claims   []mateClaim
	isStated bool // the record states a mate, and does not only show one
	together mateClaim
	solver   rules.Color
	setup    *step // the opponent's first move, if the claims are about the position after it
	// unsettled has the searches that ran out of budget, so that none is paid for twice.
	unsettled map[problem]mate.Result
	keyFailed bool
	provedKey *step
}

func (t *trial) verifyMates(claims []mateClaim) {
	a := audit{trial: t, isStated: len(claims) > 0}
	t.known.statesMate = a.isStated
	a.claims, a.together = t.reconcile(claims)
	if a.together.least > mate.MaxMoves {
		t.Find(analysis.Unknown, "out_of_budget", "a mate in %d is too long to search", a.together.least)
		return
	}
	if !a.findSolver() {
		return
	}
	t.NewSearch()
	if t.HasLine() && !a.verifyLine() {
		return
	}
	// A line that shows a tagged mate has proved all that the tag says.
	isShown := t.HasLine() && !a.statesLength()
	switch {
	case a.keyFailed:
	case len(a.claims) > 0 && !isShown:
		a.verifyLength()
	case a.provedKey != nil && a.solver == a.Position.Turn():
		moves := max(a.provedKey.longest, a.together.least)
		a.verifyBestMoves(mate.Result{Outcome: mate.Found, Moves: moves, Keys: []rules.Move{a.provedKey.move}})
	}
}

// statesLength reports whether words or an opcode claim the mate, so that verifyLength tests it apart from any line.
func (a *audit) statesLength() bool {
	return hasKind(a.claims, byWords) || hasKind(a.claims, byOperation)
}

// engineFields are what an engine's analysis has beside its line, in which the side to move may well be mated.
var engineFields = []string{"pv", "ce", "cp", "mate", "eval", "evals", "score", "depth"}

// findSolver settles who is to mate. That is the side to move, unless the record says otherwise.
func (a *audit) findSolver() bool {
	turn := a.Position.Turn()
	a.solver = a.together.solverOr(turn)
	matesSolver := a.HasLine() && a.endsInMate() && a.Final.Turn() == a.solver
	if !matesSolver || a.mainLineFails(a.solver, (*step).hasBetter) {
		a.findSetupMove(a.saysToMove(a.solver))
		return true
	}
	claimsNothing := len(a.claims)+len(a.Statements()) == 0
	isAnalysis := claimsNothing && slices.ContainsFunc(engineFields, func(name string) bool { return len(a.field(name)) > 0 })
	isMeantToLose := isAnalysis || a.IsGame() || a.Record.Result() == a.Result()
	if a.together.solver == "" && isMeantToLose {
		a.solver = turn.Other()
		a.findSetupMove(true)
		return true
	}
	if len(a.claims) == 0 && a.solverGoesWrong() { // a lesson in what goes wrong
		return false
	}
	hint := ""
	if !a.Record.SetupMove && !a.Record.FromPGN() && a.together.solver == "" {
		hint = " (if a table's lines start with the opponent's move, give --setup-move yes)"
	}
	a.Find(analysis.Wrong, "solver_mated", "the line ends in %s, which mates %s, the solver%s", a.lastMove(), a.solver, hint)
	if len(a.claims) > 0 && a.solver == turn && a.together.most < mate.MaxMoves {
		a.noteKeys(&a.Position, a.together.most)
	}
	return false
}

// findSetupMove takes the line's first move for the one that sets the puzzle, if it is the opponent's and nothing says that he is to move.
func (a *audit) findSetupMove(isLikely bool) {
	turn := a.Position.Turn()
	opponentStarts := a.solver != turn && a.HasLine()
	mayBeAboutLater := len(a.claims) > 0 && !hasKind(a.claims, byOperation) // an opcode is about the position itself
	if !isLikely || !opponentStarts || !mayBeAboutLater {
		return
	}
	if !a.saysToMove(turn) && !a.IsInitial() {
		a.setup, a.known.movesFirst = a.tree().first[0], a.solver.String()
		a.Note("%s is taken for the opponent's setup move", a.setup)
	}
}

func (a *audit) lastMove() *step {
	last := a.tree().first[0]
	for len(last.next) > 0 {
		last = last.next[0]
	}
	return last
}

// verifyLine tests the solution and its variations. It reports whether the claims are left to test.
func (a *audit) verifyLine() bool {
	first := a.tree().first
	if a.solver == a.Position.Turn() {
		return a.verifySolution(first, len(a.Line()))
	}
	ok := len(first) > 0 && a.verifySolution(first[0].next, len(a.Line())-1)
	for i := 1; ok && a.setup == nil && i < len(first); i++ {
		a.walk(first[i].next, a.promised(), sideline)
	}
	return ok
}

// verifySolution takes the solver's first moves, and the plies of the main line from there.
func (a *audit) verifySolution(keys []*step, plies int) bool {
	shown, moves := 0, (plies+1)/2
	if key := chosen(keys); key != nil && key.lineLength > 0 {
		shown, moves = key.lineLength, key.lineLength
	}
	fits, promised := true, a.promised()
	for _, c := range a.claims {
		tooShort := moves < c.least && (c.kind == byTheme || c.kind == byOperation && shown > 0)
		tooLong := moves > c.most && (c.kind == byTheme || shown > 0)
		if fits && (tooShort || tooLong) {
			fits = false
			a.Find(analysis.Wrong, "wrong_length", "%s, but the line has %s", c.said, number.Spoken(moves, "move"))
			a.noteDoubt()
		}
	}
	switch {
	case shown == 0 && hasKind(a.claims, byTheme):
		a.Find(analysis.Wrong, "not_mate", "it is tagged as a mate, but ends in %s, which is %s", a.Final.FEN(), a.FinalStatus())
		if a.solver == a.Position.Turn() && a.together.most < mate.MaxMoves {
			a.noteKeys(&a.Position, a.together.most)
		}
		return false
	case shown > mate.MaxMoves:
		a.Find(analysis.Unknown, "out_of_budget", "a mate in %d is too long to search", shown)
		return false
	case !fits: // the line may be sound, and only its label wrong
		if !hasKind(a.claims, byOperation) || promised < moves {
			promised = 0
		}
		a.claims, a.together = nil, mateClaim{most: mate.MaxMoves}
	}
	if shown > 0 && promised == mate.MaxMoves {
		promised = 0
	}
	a.walk(keys, promised, keyMove)
	return true
}

// promised returns the most moves that the claims allow the solver, or 0 if there are no claims.
func (a *audit) promised() int {
	if len(a.claims) == 0 {
		return 0
	}
	return a.together.most
}

// noteKeys gives an editor the right moves, if they are quick to find.
func (t *trial) noteKeys(p *rules.Position, most int) {
	t.NewSearch()
	if proof := t.BriefSearch().Solve(p, most); proof.Outcome == mate.Mate {
		t.pointAt(p, 0, proof)
		t.Note("%s", mating(p, proof))
	}
}
