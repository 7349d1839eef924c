// Package analysis owns what has been worked out about a subject. Each part is computed
// at first use, and all are forgotten in one step. A new part keeps its flag in known.
package analysis

import (
	"context"
	"regexp"
	"sync/atomic"

	"github.com/puzzlemill/puzzlemill/internal/base/seen"
	"github.com/puzzlemill/puzzlemill/solve/internal/difficulty"
	"github.com/puzzlemill/puzzlemill/solve/internal/engine"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/rules"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Options are what a whole run asks. Goroutines share them.
type Options struct {
	Mate, Perft   int  // the depths of those columns; 0 is none
	Nodes         int  // the budget of one search
	AnyMate       bool // the mate columns take one that may not be the shortest
	Goal          Goal
	Wording       Wording
	HashBytes     int
	Counter       *perft.Counter
	Split         []Share
	SplitByRecord bool
	EachPly       bool
	Judges, Mines bool
	HasPatterns   bool
	Ask           string         // the column that prompts are about, or ""
	WholeLine     bool           // a solution is asked for with all the solver's moves
	AnswerPattern *regexp.Regexp // if set, its first group is a reply's answer
	// IsClaim reports whether some check takes a field of that name to say something of a record's own position.
	IsClaim func(field string) bool

	Engine      *EngineOptions      // nil if there is none
	EngineLines int                 // of engine_moves; 0 is none
	Program     *ProgramOptions     // what compare judges, if that is no engine
	SourceFlags map[string][]string // the values that give the other sources
	Remarks     engine.Remarks
	// SourceWarnings say, once the rows are done, what those sources have noticed.
	SourceWarnings []func() []string

	// FractionalRatings makes the column of ratings one of floats. MetFraction says that some row has needed a rating such as 1512.7.
	FractionalRatings bool
	MetFraction       atomic.Bool
}

// A Share is one part of a split. Only the ratios count.
type Share struct {
	Name   string
	Weight float64
}

// An Analysis is for one goroutine, and reuses its memory. Whoever changes its Subject must call Forget.
type Analysis struct {
	subject.Subject
	Options *Options
	Context context.Context // once it is done, long work stops and its results are not to be trusted
	Judge   func(*Report)   // fills in the report, if there is a judge
	Sources Sources
	Game    *Analysis // if the subject is a mined puzzle, the Ply that it was found at
	Stakes  Stakes    // if it is such a Ply

	// Matches are the plies of the record at which the run's patterns are met, or only the first. Forget keeps them.
	Matches []int
	// RecordKey is the StableKey of the whole record, if the run splits by that.
	RecordKey seen.Key

	// Text is what the row's cells point into. It only grows until Forget.
	Text []byte

	known      known
	moves      moves
	paths      paths
	mates      mates
	solved     solved
	posed      challenge
	choices    []Choice
	statements []Statement
	wordings   []namedWording // of the last record's fields
	describer  *difficulty.Describer
	header     titledHeader
	leaves     []perft.Branch
	report     Report
	view       []EngineLine
	sequel     sequel
	refusal    error
}

// known says which parts hold for the present subject.
type known struct {
	fen, line              span
	provedTo, dividedTo    int32 // the depths that were asked for; that of AnyMate is negative
	final                  rules.Status
	counted, listed        bool
	finalKnown             bool
	stipulated, solved     bool
	challenged, chosen     bool
	searched, lined        bool
	continued              bool
	judged, refused, asked bool
}

// Forget drops all that was worked out.
func (a *Analysis) Forget() {
	a.known = known{}
	a.Text = a.Text[:0]
}

// Keep takes extended, which is Text with something appended, for Text. It returns what was appended.
func (a *Analysis) Keep(extended []byte) []byte {
	added := extended[len(a.Text):]
	a.Text = extended
	return added
}

// Refusal returns why something that has been asked of the subject has no answer, or nil. All that was made of it is then void.
func (a *Analysis) Refusal() error {
	if a.known.refused {
		return a.refusal
	}
	return nil
}

// Refuse gives the reason for Refusal.
func (a *Analysis) Refuse(err error) { a.refusal, a.known.refused = err, true }
