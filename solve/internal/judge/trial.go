package judge

import (
	"errors"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
)

// A trial is what a check works with.
type trial struct {
	*analysis.Analysis
	*analysis.Report
	plan    *Plan
	program *Program
	client  *analysis.Program // its process
	known   known

	retrial *trial // of mended records
	grown   tree   // whose memory serves one record after another
}

// known is what the checks share of the present subject.
type known struct {
	tree       *tree
	operations reader.Fields
	movesFirst string // the solver, if the line is taken to start with a setup move
	mater      string // the side that is proved to force mate, if any
	statesMate bool   // and does not only show one
	// hasFlawedMate says that the line's mate is not forced, the fastest and the only one, so that it proves no stated win.
	hasFlawedMate bool
	endsInNoWin   bool // the line is found to end in another way than a stated win
	// hasTestedResult says that a stated win or draw has had its verdict.
	hasTestedResult bool
	hasCounted      bool // the solutions are held to their stated number
}

// Attach makes a ask the plan's checks for its reports. Its Sources must be open.
func (p *Plan) Attach(a *analysis.Analysis) {
	t := &trial{Analysis: a, plan: p, program: p.options.Program}
	switch {
	case t.program == nil:
	case t.program.Engine != "":
		t.client = a.Engine().Program
	default:
		t.client = analysis.SourceOf[*analysis.Program](a)
	}
	a.Judge = t.judge
}

func (t *trial) judge(r *analysis.Report) {
	t.Report, t.known = r, known{}
	if t.Err == nil {
		t.runChecks()
		t.noteGuesses()
	}
	if t.plan.options.Mend != nil && t.Refusal() == nil {
		r.Mending = t.mend()
	}
	if err := t.Refusal(); err != nil {
		*r = analysis.Report{}
		t.Fail(err)
	}
	if baseline := t.plan.options.Baseline; baseline != nil {
		baseline.compare(t)
	}
}

func (t *trial) runChecks() {
	if t.program != nil {
		t.Slow()
	}
	for _, check := range t.plan.checks {
		if !check.For[t.Kind] || check.Applies != nil && !check.Applies(t) {
			continue
		}
		if err := check.Test(t); err != nil {
			t.blame(err)
		}
		if check.Final {
			return
		}
	}
}

// blame makes a finding of the other program's failure on one record. Any other failure ends the run.
func (t *trial) blame(err error) {
	if t.program.Engine != "" && analysis.IsDeclined(t.Start(), err) {
		t.Find(analysis.Unknown, "unsupported", "the engine has ended on a position with more promoted men than missing pawns")
	} else if failure, ok := errors.AsType[*engine.Failure](err); ok {
		t.Find(analysis.Wrong, failure.Code, "%s", failure.Reason)
	} else if errors.Is(err, engine.ErrNoChess960) {
		t.Find(analysis.Unknown, "unsupported", "%v", err)
	} else {
		t.client.Fatal = err
	}
}

// refuseIfForeign makes the record a bad one, whatever is found, if a move that p has refused may only be in another language.
func (t *trial) refuseIfForeign(p *rules.Position, refused []byte) {
	if err := t.OtherLanguage(p, refused); err != nil {
		t.Refuse(err)
	}
}
