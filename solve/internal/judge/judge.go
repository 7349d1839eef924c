// Package judge owns the testing of claims. A Check is one kind of claim, and verify and compare are lists of checks.
package judge

import (
	"errors"
	"slices"
	"strings"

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
	// Tests names the opcodes and tags that make its claim. They say nothing of a later ply, and one that is given twice is owned up to.
	Tests []string
	// Test adds to the report. An error is a failure of the other program.
	Test func(*trial) error
	// Solves, if set, hands over the proved solution of a wrong record, or errNoSolution.
	Solves func(*trial) (solution, error)
}

// verifyChecks test what a record says of itself. What it says is not about each of its plies.
var verifyChecks = []*Check{
	modelsReply, illegalMove, givenAnswers, namedMoves, perftCounts, writtenMoves, lineEnding,
	forcedMates, statedGoals, solutionText, statedTwins, repeatedClaims,
	tableResults, oppositeResult, engineOpinion,
	untestedGoals, onlyLegal, noClaim,
}

// compareChecks test another program. The first that applies is the only one.
var compareChecks = []*Check{
	programAnswers, notForEngines, enginePerft, noMoveToFind, engineMate, engineLine, engineBestMove, engineEndgame, nothingToScore,
}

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
	// Stipulation is the one field that is read for one, or analysis.NoStipulations. Without it, all likely fields are.
	Stipulation string
	Mend        *reader.Options // if set, wrong games are mended, and read again with these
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
}

// NewPlan checks the options against those of the run, and tells the run how records are read for their claims.
func NewPlan(options Options, run *analysis.Options) (p *Plan, err error) {
	p = &Plan{options: options, answers: map[string]bool{}}
	for _, field := range options.Claims {
		p.answers[field] = true
	}
	run.Wording = wordingOf(options.Stipulation, p.answers)
	run.IsClaim = IsClaim
	switch {
	case options.Program != nil:
		p.checks = compareChecks
		err = options.Program.check(run)
	case options.Verify:
		p.checks = verifyChecks
	}
	if err == nil && p.checks != nil {
		p.claims, err = claimsOf(options.Claims, options.Fields)
	}
	p.findReplies(run)
	return p, err
}

func wordingOf(field string, answers map[string]bool) analysis.Wording {
	w := analysis.Wording{Field: field, Answers: answers, Columns: map[string]bool{}, Tasks: map[string]bool{}}
	for c := range column.All {
		w.Columns[strings.ReplaceAll(c.Name, "_", "")], w.Tasks[c.Name] = true, c.Grade.IsAskable()
	}
	return w
}

// Reads reports whether a check, or the baseline, may look at one of the input's own fields.
func (p *Plan) Reads(field string) bool {
	return p.options.Baseline != nil && p.options.Baseline.reads(field) || slices.ContainsFunc(p.checks, func(c *Check) bool {
		return column.AnyReaches(c.Reads, field) || c.ReadsAny != nil && c.ReadsAny(p, field)
	})
}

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

// undecided returns a Check that gives up, for a reason, on every subject that it is for and applies to.
func undecided(kinds subject.Kinds, applies func(*trial) bool, finding, reason string) *Check {
	return &Check{For: kinds, Applies: applies, Final: true, Findings: []string{finding}, Test: func(t *trial) error {
		t.Find(analysis.Unknown, finding, "%s", reason)
		return nil
	}}
}

// field is short for OwnField.
func (t *trial) field(name string) []byte { return t.OwnField(name) }

// moves is field for one that holds moves, which it gives in English.
func (t *trial) moves(name string) []byte { return t.Record.Letters().InEnglish(t.field(name)) }

// refuseIfForeign makes the record a bad one, whatever is found, if a move that p has refused may only be in another language.
func (t *trial) refuseIfForeign(p *rules.Position, refused []byte) {
	if err := t.OtherLanguage(p, refused); err != nil {
		t.Refuse(err)
	}
}

// sanSeries names moves as "Ra8# (a1a8) or Rb8# (b1b8)".
func sanSeries(p *rules.Position, moves []rules.Move, conjunction string) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.SAN(m)+" ("+p.UCI(m)+")")
	}
	return list.Series(names, conjunction)
}
