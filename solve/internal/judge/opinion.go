package judge

import (
	"bytes"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// engineOpinion asks about a stated result and the solver's moves, where no proof has settled them.
// What it finds is never wrong, and what it passes is never proved.
var engineOpinion = &Check{
	For: wholePlayable, Findings: []string{"engine_rejects", "engine_second"}, Reads: []string{"bm"},
	Applies: func(t *trial) bool {
		isOpen := t.Options.Engine != nil && t.Verdict != analysis.Wrong && !t.known.hasTestedResult
		isPlayedToWin := func() bool { return (!t.IsGame() || t.statesOtherGoal()) && !t.statesOtherPlay() }
		return isOpen && isPlayedToWin() && !t.isSettledByMate()
	},
	Test: func(t *trial) error {
		h := hearing{Inquiry: t.Inquire(), solver: t.Position.Turn(), result: t.soleResult()}
		namesOther := h.result != nil && h.result.Solver == h.solver.Other().String()
		if namesOther || t.known.movesFirst != "" {
			h.solver = h.solver.Other()
		}
		questions := t.questions(&h)
		for _, q := range questions {
			view, isAnswered := h.settle(q, t.Options.Engine.Limits)
			if !isAnswered {
				return nil
			}
			if view.lead <= 0 {
				t.known.hasTestedResult = h.result != nil
				t.Find(analysis.Doubtful, view.finding, "%s", view.doubt())
				return nil
			}
		}
		if len(questions) > 0 {
			t.EngineOnly, t.known.hasTestedResult = true, h.result != nil
			t.Pass()
			t.Note("the engine agrees")
		}
		return nil
	},
}

// isSettledByMate reports whether a proved mate leaves an engine nothing to say.
func (t *trial) isSettledByMate() bool {
	if result := t.soleResult(); result != nil {
		return result.Goal.Wins && t.provesWin(result.Solver)
	}
	return t.known.mater != ""
}

// soleResult returns the win or draw that the record states, or nil if it states none, or several that differ.
func (t *trial) soleResult() (result *analysis.Statement) {
	for i := range t.Statements() {
		switch s := &t.Statements()[i]; {
		case !s.IsResult():
		case result == nil || result.Goal == s.Goal && result.Solver == "":
			result = s
		case result.Goal != s.Goal || s.Solver != "" && s.Solver != result.Solver:
			return nil
		}
	}
	return result
}

// A question is one position, and what the record claims of it.
type question struct {
	position *rules.Position
	given    []*step // the solver's moves that the record gives as right, if any
	isStart  bool    // a stated result is that of this position; later, the defender may have given away more
	isOnly   bool    // no other move is to be as good
}

// questions returns them in the order of the line. A move that mates needs no engine.
func (t *trial) questions(h *hearing) (questions []question) {
	turns := t.solversMoves(h.solver)
	movesAtOnce := len(turns) > 0 && h.solver == t.Position.Turn()
	if h.result != nil && !movesAtOnce {
		questions = append(questions, question{position: &t.Position, isStart: true})
	}
	for i, given := range turns {
		if !slices.ContainsFunc(given, func(s *step) bool { return s.mates }) {
			questions = append(questions, question{
				position: &given[0].before, given: given, isStart: i == 0 && movesAtOnce, isOnly: i == 0 || t.isForTrainer(),
			})
		}
	}
	return questions
}

// isForTrainer reports whether the line is one that a program holds its user to, move by move. Any other is a sample of play.
func (t *trial) isForTrainer() bool {
	isInUCI := !t.Record.FromPGN() && bytes.Contains(t.Record.Solution, []byte(t.Position.UCI(t.Line()[0])))
	return t.Record.SetupMove || isInUCI
}

// solversMoves returns, for each of his turns in the solution, the move and the others that the record gives as right.
// Without a line, they are those of bm.
func (t *trial) solversMoves(solver rules.Color) (turns [][]*step) {
	if !t.HasLine() {
		var given []*step
		for _, m := range t.bestMoves() {
			given = append(given, t.firstStep(m))
		}
		if len(given) == 0 || solver != t.Position.Turn() {
			return nil
		}
		return [][]*step{given}
	}
	steps := t.tree().first
	if solver != t.Position.Turn() {
		steps = steps[0].next
	}
	for answer := chosen(steps); answer != nil && !answer.move.IsNull(); answer = chosen(steps) {
		others := slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return s == answer || s.isFailure || s.move.IsNull() })
		turns, steps = append(turns, append([]*step{answer}, others...)), nil
		if len(answer.next) > 0 {
			steps = answer.next[0].next
		}
	}
	return turns
}

// names reports whether m is one of the given moves.
func (q question) names(m rules.Move) bool {
	return slices.ContainsFunc(q.given, func(s *step) bool { return s.move == m })
}

// gives also counts another promotion on the same square, which is no other idea.
func (q question) gives(m rules.Move) bool {
	return q.names(m) || m.Promotes() && slices.ContainsFunc(q.given, func(s *step) bool { return s.move.Promotes() && s.move.To() == m.To() })
}

// lines counts how many of the engine's lines it takes to answer.
func (q question) lines() int {
	if !q.isOnly {
		return max(len(q.given), 1)
	}
	return 1 + len(slices.DeleteFunc(q.position.AppendMoves(nil), func(m rules.Move) bool { return !q.gives(m) }))
}
