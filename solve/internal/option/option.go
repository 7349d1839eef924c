// Package option owns what a run must be given before a column has a meaning.
package option

import (
	"strings"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
)

// An Option is one such thing. Every run has the nil Option.
type Option struct {
	Usage string // how a user gives it
	isSet func(*analysis.Options) bool
	// Flag and Help are set if the command line is to define it from them.
	Flag, Help string
	// ServesJudge and ServesMiner say that there it only tells how to work, and adds no columns.
	ServesJudge, ServesMiner bool
	// IsReadBack says that a run without it takes its columns from the input, as they tell of an earlier run.
	IsReadBack bool
}

// The options.
var (
	EachPly = &Option{
		Usage: "--each-ply", ServesMiner: true, IsReadBack: true,
		isSet: func(o *analysis.Options) bool { return o.EachPly || o.Mines },
	}
	Mate = &Option{
		Usage: "--mate N", ServesJudge: true, ServesMiner: true,
		isSet: func(o *analysis.Options) bool { return o.Mate > 0 },
	}
	AnyMate = &Option{
		Usage: "--mate N --any-mate", ServesJudge: true, ServesMiner: true,
		isSet: func(o *analysis.Options) bool { return o.Mate > 0 && o.AnyMate },
	}
	Goal       = &Option{Usage: "--goal GOAL", ServesJudge: true, isSet: func(o *analysis.Options) bool { return o.Goal != analysis.Goal{} }}
	StatedGoal = &Option{Usage: "--goal stated", ServesJudge: true, isSet: func(o *analysis.Options) bool { return o.Goal.IsStated }}
	Match      = &Option{Usage: "--match PATTERN", IsReadBack: true, isSet: func(o *analysis.Options) bool { return o.HasPatterns }}
	Engine     = &Option{
		Usage: "--engine CMD", ServesJudge: true, ServesMiner: true, IsReadBack: true,
		isSet: func(o *analysis.Options) bool { return o.Engine != nil },
	}
	EngineLines = &Option{
		Usage: "--engine CMD --engine-lines N", IsReadBack: true,
		isSet: func(o *analysis.Options) bool { return o.EngineLines > 0 },
	}
	Program = &Option{Usage: "compare --program or --perftree", isSet: func(o *analysis.Options) bool { return o.Program != nil }}
	Split   = &Option{Usage: "--split", isSet: func(o *analysis.Options) bool { return len(o.Split) > 0 }}
	Perft   = &Option{Usage: "--perft N", ServesJudge: true, isSet: func(o *analysis.Options) bool { return o.Perft > 0 }}
	Mining  = &Option{Usage: "the command mine", IsReadBack: true, isSet: func(o *analysis.Options) bool { return o.Mines }}
	Ask     = &Option{Usage: "--ask COLUMN", ServesJudge: true, isSet: func(o *analysis.Options) bool { return o.Ask != "" }}

	AnswerPattern = &Option{Usage: "--answer-pattern REGEX", isSet: func(o *analysis.Options) bool { return o.AnswerPattern != nil }}

	Judging = &Option{Usage: "the command verify or compare", IsReadBack: true, isSet: func(o *analysis.Options) bool { return o.Judges }}
)

// Flag returns the option of a source that is given as --name VALUE, which may repeat. Its help has the VALUE in back quotes.
// A run that judges or mines gets its columns only by naming them.
func Flag(name, help string) *Option {
	return &Option{
		Usage: "--" + name + " " + strings.Split(help, "`")[1], Flag: name, Help: help,
		ServesJudge: true, ServesMiner: true, IsReadBack: true,
		isSet: func(o *analysis.Options) bool { return len(o.SourceFlags[name]) > 0 },
	}
}

// Values returns what a run was given for a Flag, and nil for any other option.
func (o *Option) Values(run *analysis.Options) []string {
	if o == nil {
		return nil
	}
	return run.SourceFlags[o.Flag]
}

// IsSet reports whether a run has the option.
func (o *Option) IsSet(run *analysis.Options) bool { return o == nil || o.isSet(run) }

// AddsColumns reports whether a run has the option, and has it for the sake of its columns.
func (o *Option) AddsColumns(run *analysis.Options) bool {
	onlyServes := o.ServesJudge && run.Judges || o.ServesMiner && run.Mines
	return o.isSet(run) && !onlyServes
}
