// Package judge owns the testing of claims. A Check is one kind of claim, and verify and compare are lists of checks.
package judge

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/puzzlemill/puzzlemill/internal/base/list"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// A Check is one kind of claim, and how it is tested.
type Check struct {
	For      subject.Kinds
	Applies  func(*trial) bool // if set, whether the subject makes the claim
	Final    bool              // where it applies, no later check does
	Findings []string          // the codes that it may report
	// Reads names the input's fields that it looks at, and ReadsAny knows those that no list can name.
	Reads    []string
	ReadsAny func(p *Plan, field string) bool
	// Test adds to the report. An error is a failure of the other program.
	Test func(*trial) error
}

// verifyChecks test what a record says of itself. What it says is not about each of its plies.
var verifyChecks = []*Check{
	modelsReply, illegalMove, givenAnswers, namedMoves, perftCounts, writtenMoves, lineEnding, forcedMates, otherStipulations, repeatedClaims, engineOpinion, onlyLegal, noClaim,
}

// compareChecks test another program. The first that applies is the only one.
var compareChecks = []*Check{programAnswers, notForEngines, enginePerft, noMoveToFind, engineMate, engineLine, engineBestMove, nothingToScore}

// wholePlayable is the subjects that are a record on the 8x8 board, and not one ply of it.
var wholePlayable = subject.Kinds{subject.Position: true, subject.Puzzle: true}

// Options say what is judged.
type Options struct {
	Verify   bool
	Program  *Program          // is judged instead of the records
	Claims   map[string]string // our column, and the input's field that answers it
	Fields   []string          // of the input, if they are known
	MaxNodes int64             // the largest perft count that is tested
	Baseline *Baseline
	// Stipulation is the one field that is read for one, or NoStipulations. Without it, all likely fields are.
	Stipulation string
}

// A Plan is checked Options. Goroutines may share it.
type Plan struct {
	Warnings []string

	options        Options
	checks         []*Check
	claims         []claim
	answers        map[string]bool // the fields that Options.Claims names
	replyFields    []string        // those that may hold a model's reply
	expectsReplies bool            // the input's first records have one of them
	// mayHavePrompts says that the input has replies, whose prompt may be in any field.
	mayHavePrompts bool
	words          []string // the Program's command
}

// NewPlan checks the options against those of the run.
func NewPlan(options Options, run *analysis.Options) (p *Plan, err error) {
	p = &Plan{options: options, answers: map[string]bool{}}
	for _, field := range options.Claims {
		p.answers[field] = true
	}
	switch {
	case options.Program != nil:
		p.checks = compareChecks
		p.words, err = options.Program.command(run)
	case options.Verify:
		p.checks = verifyChecks
	}
	if err == nil && p.checks != nil {
		p.claims, err = claimsOf(options.Claims, options.Fields)
	}
	p.findReplies(run)
	return p, err
}

// Reads reports whether a check, or the baseline, may look at one of the input's own fields.
func (p *Plan) Reads(field string) bool {
	return p.options.Baseline != nil && p.options.Baseline.reads(field) || slices.ContainsFunc(p.checks, func(c *Check) bool {
		return column.AnyReaches(c.Reads, field) || c.ReadsAny != nil && c.ReadsAny(p, field)
	})
}

// A Judge reports on the subjects of one Analysis.
type Judge struct {
	trial trial
	fatal error
}

// A trial is what a check works with.
type trial struct {
	*analysis.Analysis
	*analysis.Report
	plan    *Plan
	program *Program
	client  *engine.Client
	known   known

	grown    tree           // whose memory serves one record after another
	wordings []namedWording // of the last record's fields
}

// known is what the checks share of the present subject.
type known struct {
	tree       *tree
	operations reader.Fields
	statements []statement
	stipulated bool   // statements has been read
	movesFirst string // the solver, if the line is taken to start with a setup move
	mater      string // the side that is proved to force mate, if any
	// hasFlawedMate says that the line's mate is not forced, the fastest and the only one, so that it proves no stated win.
	hasFlawedMate bool
	endsInNoWin   bool // the line is found to end in another way than a stated win
}

// NewJudge returns a Judge, which a then asks for its reports.
func (p *Plan) NewJudge(a *analysis.Analysis) *Judge {
	j := &Judge{trial: trial{Analysis: a, plan: p, program: p.options.Program}}
	if program := p.options.Program; program != nil {
		timeout := cmp.Or(program.Timeout, time.Minute+program.MoveTime)
		j.trial.client = &engine.Client{Context: a.Context, Words: p.words, Options: program.UCIOptions, Timeout: timeout, Remarks: &a.Options.Remarks}
		a.AskComparedEngine = j.askForView
	}
	a.Judge = j.judge
	return j
}

// Err reports that the other program cannot be run at all, after which no verdict is to be trusted.
func (j *Judge) Err() error { return j.fatal }

// Close ends the other program's process, if there is one.
func (j *Judge) Close() {
	if j.trial.client != nil {
		j.trial.client.Close()
	}
}

func (j *Judge) judge(r *analysis.Report) {
	t := &j.trial
	t.Report, t.known = r, known{}
	if t.Err == nil {
		j.runChecks(t)
	}
	if err := t.Refusal(); err != nil {
		*r = analysis.Report{}
		t.Fail(err)
	}
	if baseline := t.plan.options.Baseline; baseline != nil {
		baseline.compare(t)
	}
}

func (j *Judge) runChecks(t *trial) {
	if t.program != nil {
		t.Slow()
	}
	for _, check := range t.plan.checks {
		if !check.For[t.Kind] || check.Applies != nil && !check.Applies(t) {
			continue
		}
		if err := check.Test(t); err != nil {
			j.blame(t, err)
		}
		if check.Final {
			return
		}
	}
}

// askForView gives the engine's view of a position on which it has not been judged. A failure leaves it without one.
func (j *Judge) askForView() {
	t := &j.trial
	var opinion engine.Opinion
	if t.Kind.Playable() && analysis.CanAsk(&t.Position) {
		var err error
		opinion, err = t.search(t.enginePosition(), t.program.limits())
		if engine.IsFatal(err) {
			j.fatal = err
		}
	}
	t.KeepView(opinion)
}

// blame makes a finding of the other program's failure on one record. Any other failure ends the run.
func (j *Judge) blame(t *trial, err error) {
	if t.program.Engine != "" && analysis.IsDeclined(t.Start(), err) {
		t.Find(analysis.Unknown, "unsupported", "the engine has ended on a position with more promoted men than missing pawns")
	} else if failure, ok := errors.AsType[*engine.Failure](err); ok {
		t.Find(analysis.Wrong, failure.Code, "%s", failure.Reason)
	} else if errors.Is(err, engine.ErrNoChess960) {
		t.Find(analysis.Unknown, "unsupported", "%v", err)
	} else {
		j.fatal = err
	}
}

// undecided returns a Check that gives up, for a reason, on every subject that it is for and applies to.
func undecided(kinds subject.Kinds, applies func(*trial) bool, finding, reason string) *Check {
	return &Check{For: kinds, Applies: applies, Final: true, Findings: []string{finding}, Test: func(t *trial) error {
		t.Find(analysis.Unknown, finding, "%s", reason)
		return nil
	}}
}

// field returns the value of one of the record's own fields.
func (t *trial) field(name string) []byte {
	field, _ := t.Record.Field(name)
	return bytes.TrimSpace(field.Given())
}

// sanSeries names moves as "Ra8# (a1a8) or Rb8# (b1b8)".
func sanSeries(p *rules.Position, moves []rules.Move, conjunction string) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.SAN(m)+" ("+p.UCI(m)+")")
	}
	return list.Series(names, conjunction)
}
