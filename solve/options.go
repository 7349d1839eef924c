package solve

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/column"
	"github.com/puzzlemill/puzzlemill/solve/internal/judge"
	"github.com/puzzlemill/puzzlemill/solve/internal/mate"
	"github.com/puzzlemill/puzzlemill/solve/internal/perft"
	"github.com/puzzlemill/puzzlemill/solve/internal/stipulation"
	"github.com/puzzlemill/puzzlemill/solve/internal/subject"
)

// Options say how records are answered. The zero value gives the program's defaults.
type Options struct {
	// Input describes the first input.
	Input reader.Outline
	// Sources are the names that src.* stands for in a table: see reader.Reader.AllSources. If nil, they are the fields of Input.
	Sources []string
	// OpenFields leaves src.* as one column, for formats in which each row names its own fields.
	OpenFields bool

	Filter   Filter
	Symmetry Symmetry // for Filter.Match, Split and Row.Key
	Split    []Share  // for the column split
	// SplitByRecord keeps all the plies and mined puzzles of a game in the part of the game itself.
	SplitByRecord bool
	Lets          []Let
	Keys          []string // columns that rows are sorted or grouped by, whether or not they are written: see Row.Keys

	CrossCheck string  // "sample" (or ""), "all" or "off"
	Strict     bool    // a position with faults is an error
	EachPly    bool    // a line of moves gives a row for each ply: see Solver.NextPly
	Plies      *[2]int // EachPly for these, from the first to the last; 0 is the start
	Mining     *Mining
	Ask        string // the column that prompt and answer are about, and that replies are graded as
	WholeLine  bool   // a puzzle's solution is asked for, and right, only with all the solver's moves

	Engine      *Engine
	SourceFlags map[string][]string // the values of each of the SourceFlags that is given

	Mate    int    // the longest mate that the mate columns look for
	AnyMate bool   // they also take a mate that is not known to be the shortest
	Goal    string // what the goal columns solve for: such as "h#2", or "stated"
	Perft   int    // the depth of the perft columns
	Cores   int    // how many goroutines may count leaves at once; 0 is one for each core
	Nodes   int    // the budget of one search; 0 is DefaultNodes
	HashMiB int    // for each of a Solver's two searches for mates, and for perft; 0 is DefaultHashMiB, and less is none

	Verify bool              // the verdict columns test what records claim
	Claims map[string]string // for Verify: our column, and the input's field that answers it
	// AnswerPattern, for Verify, finds the answer in a reply: the first group of its last match.
	AnswerPattern *regexp.Regexp
	MaxNodes      int // for Verify: the largest perft count that is tested; 0 is DefaultMaxNodes
	// Stipulation, for Verify, is the one field that has a record's stipulation, or "none".
	// Without it, tags, captions and opening comments are read.
	Stipulation string
	// Mend, for Verify, gives wrong games of PGN their proved solutions: see Row.Mending. It holds the options that they were read with.
	Mend     *reader.Options
	Compared *Program  // the verdict columns judge this program instead
	Baseline *Baseline // verdicts are set against these
}

// The defaults of Options.
const (
	DefaultNodes    = 10_000_000
	DefaultMaxNodes = 10_000_000
	DefaultHashMiB  = 64
)

// A Filter says which records are wanted. Themes and ratings are looked at before any chess is done.
type Filter struct {
	AllThemes, AnyThemes, WithoutThemes []string // in any letter case
	Rating                              *[2]int  // the lowest and highest
	Match                               []string // patterns that the line must meet, in this order
	MatchInPlace                        bool     // the one pattern is about the position in question, and no other of the line
	Where                               string   // an expression over columns
}

// A Let is a column of the user's own, from an expression over other columns.
type Let struct{ Name, Expression string }

// A Share is one part of a split, such as 90 for "train". Only the ratios count.
type Share struct {
	Name   string
	Weight float64
}

// AddedColumns returns the columns that the options are for, which the program adds to a command's own.
func (o Options) AddedColumns() []string {
	names := column.AddedBy(o.forAnalysis())
	for _, let := range o.Lets {
		names = append(names, let.Name)
	}
	return names
}

// MayDropRows reports whether some record may give no row.
func (o Options) MayDropRows() bool {
	f := o.Filter
	filters := len(f.AllThemes)+len(f.AnyThemes)+len(f.WithoutThemes)+len(f.Match) > 0 || f.Rating != nil || f.Where != ""
	return filters || o.Plies != nil || o.Mining != nil
}

// Asked returns reader.Options.Asked, as far as Ask and Claims say it. A claim of a column's own name says nothing.
func (o Options) Asked() (about string) {
	for c := range column.All {
		theirs := o.Claims[c.Name]
		switch isClaimed := theirs != "" && theirs != "none" && theirs != c.Name; {
		case o.WholeLine || c.Name == o.Ask && c.For == subject.Puzzles:
			return "line"
		case isClaimed && c.For[subject.Position]:
			about = "position"
		}
	}
	return about
}

// Searches reports whether each position in question is searched, by us or by an engine.
func (o Options) Searches() bool {
	return o.Mining == nil && (o.Mate+o.Perft > 0 || o.Goal != "" || o.Engine != nil && !o.Verify)
}

func (o Options) sourceNames() (names []string) {
	if o.Sources != nil {
		return o.Sources
	}
	isCopied := map[string]bool{}
	for _, field := range o.Input.Fields {
		if name, isCopy := strings.CutPrefix(field, column.SourcePrefix); isCopy {
			isCopied[name] = true
		}
	}
	for _, field := range o.Input.Fields {
		if !isCopied[field] {
			names = append(names, strings.TrimPrefix(field, column.SourcePrefix))
		}
	}
	return names
}

// TableBytes returns the most that the tables of so many Solvers take for the depths of Mate and Perft, and for mates of any depth.
func (o Options) TableBytes(solvers int) (asked, possible int64) {
	if o.Mining != nil {
		o.Mate = cmp.Or(o.Mate, DefaultMinedMate)
	}
	run := o.forAnalysis()
	hash := int64(run.HashBytes)
	proofs := int64(0)
	if o.AnyMate || o.Verify {
		proofs = int64(solvers) * int64(mate.ProofTableBytes(run.HashBytes, run.Nodes))
	}
	if o.Mate > 0 {
		asked = int64(solvers) * int64(mate.TableBytes(run.HashBytes, o.Mate))
	}
	if o.AnyMate {
		asked += proofs
	}
	if o.Perft >= perft.DeepFrom {
		asked += hash
	}
	if run.Judges || o.Mate > 0 || o.Goal != "" {
		return asked, max(asked, int64(solvers)*hash+proofs)
	}
	return asked, asked
}

func checkSplit(shares []Share) error {
	for _, share := range shares {
		if share.Name == "" || !(share.Weight > 0 && share.Weight < 1e15) {
			return errors.New("each part of a split needs a name and a share above 0")
		}
	}
	return nil
}

// A Program is another program, whose answers the verdict columns judge. Exactly one
// of the three commands is set. A command is split into words, and never given to a shell.
type Program struct {
	Engine   string // speaks UCI
	Perftree string // is run as "COMMAND DEPTH FEN [MOVES]"
	Program  string // reads a record a line, and prints a JSON object a line

	UCIOptions   []string // each as Name=Value, or Name for a button
	Nodes, Depth int      // limits on the engine's search; 0 is none
	MoveTime     time.Duration
	Timeout      time.Duration // for one answer; 0 is a minute beyond MoveTime
	Lines        int           // how many moves engine_moves has
}

func (o Options) goal() (goal analysis.Goal, err error) {
	switch {
	case o.Goal == "":
	case o.Mining != nil || o.Compared != nil && o.Compared.Program == "":
		err = errors.New("--goal is not for mine, nor for comparing an engine, as those play only to win")
	case strings.EqualFold(o.Goal, "stated"):
		goal.IsStated = true
	default:
		goal.Task, err = stipulation.ParseTask(o.Goal)
		if err != nil {
			err = fmt.Errorf("--goal: %w; or give stated, for each record's own", err)
		}
	}
	return goal, err
}

func (o Options) forAnalysis() *analysis.Options {
	run := &analysis.Options{
		Mate: o.Mate, AnyMate: o.AnyMate, Perft: o.Perft, Nodes: cmp.Or(o.Nodes, DefaultNodes),
		HashBytes: max(cmp.Or(o.HashMiB, DefaultHashMiB), 0) << 20,
		EachPly:   o.EachPly || o.Plies != nil, Mines: o.Mining != nil, Judges: o.Verify || o.Compared != nil,
		HasPatterns: len(o.Filter.Match) > 0, WholeLine: o.WholeLine, AnswerPattern: o.AnswerPattern,
		SplitByRecord: o.SplitByRecord, Ask: o.Ask, SourceFlags: o.SourceFlags, FractionalRatings: o.Input.FractionalRatings,
	}
	run.Goal, _ = o.goal() // NewPlan reports the error
	if o.Engine != nil {
		run.Engine, run.EngineLines = o.Engine.forAnalysis(), o.Engine.Lines
	}
	if o.Compared != nil {
		(*judge.Program)(o.Compared).Enter(run)
	}
	for _, share := range o.Split {
		run.Split = append(run.Split, analysis.Share(share))
	}
	return run
}

func (o Options) forJudge() judge.Options {
	judging := judge.Options{
		Verify: o.Verify, Program: (*judge.Program)(o.Compared), Claims: o.Claims, Fields: o.Input.Fields,
		MaxNodes: int64(cmp.Or(o.MaxNodes, DefaultMaxNodes)), Stipulation: o.Stipulation, Mend: o.Mend,
	}
	if o.Baseline != nil {
		judging.Baseline = o.Baseline.rows
	}
	return judging
}
