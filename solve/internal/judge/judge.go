// Package judge owns the testing of claims. A Check is one kind of claim, and verify and compare are lists of checks.
package judge

import (
	"slices"
	"strings"
	"sync"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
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
	run.IsClaim = isClaim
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
	return analysis.Wording{
		Field: field, Answers: answers,
		Columns: namesOfColumns(func(c *column.Column) (string, bool) { return strings.ReplaceAll(c.Name, "_", ""), true }),
		Tasks:   namesOfColumns(func(c *column.Column) (string, bool) { return c.Name, c.Grade.IsAskable() }),
	}
}

func namesOfColumns(nameOf func(*column.Column) (name string, isMember bool)) analysis.Names {
	return sync.OnceValue(func() map[string]bool {
		names := map[string]bool{}
		for c := range column.All {
			name, isMember := nameOf(c)
			names[name] = isMember
		}
		return names
	})
}

// Reads reports whether a check, or the baseline, may look at one of the input's own fields.
func (p *Plan) Reads(field string) bool {
	return p.options.Baseline != nil && p.options.Baseline.reads(field) || slices.ContainsFunc(p.checks, func(c *Check) bool {
		return column.AnyReaches(c.Reads, field) || c.ReadsAny != nil && c.ReadsAny(p, field)
	})
}

// undecided returns a Check that gives up, for a reason, on every subject that it is for and applies to.
func undecided(kinds subject.Kinds, applies func(*trial) bool, finding, reason string) *Check {
	return &Check{For: kinds, Applies: applies, Final: true, Findings: []string{finding}, Test: func(t *trial) error {
		t.Find(analysis.Unknown, finding, "%s", reason)
		return nil
	}}
}
