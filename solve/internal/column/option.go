package column

import "github.com/puzzlemill/puzzlemill/solve/internal/analysis"

// An Option is something that a run must be given before a column has a meaning.
type Option uint8

// The options, in the order in which they add their columns.
const (
	NoOption Option = iota
	EachPly
	Mate
	AnyMate
	Engine
	EngineLines
	Split
	Perft
	Mining
	Ask
	Judging
)

var options = [...]struct {
	usage string
	isSet func(*analysis.Options) bool
	// servesJudge and servesMiner say that there it only tells how to work, and adds no columns.
	servesJudge, servesMiner bool
	// isReadBack says that a run without it takes those columns from the input, as they tell of an earlier run.
	isReadBack bool
}{
	NoOption:    {"nothing", func(*analysis.Options) bool { return true }, false, false, false},
	EachPly:     {"--each-ply", func(o *analysis.Options) bool { return o.EachPly || o.Mines }, false, true, true},
	Mate:        {"--mate N", func(o *analysis.Options) bool { return o.Mate > 0 }, true, true, false},
	AnyMate:     {"--mate N --any-mate", func(o *analysis.Options) bool { return o.Mate > 0 && o.AnyMate }, true, true, false},
	Engine:      {"--engine CMD", func(o *analysis.Options) bool { return o.Engine != nil || o.JudgesEngine }, true, true, true},
	EngineLines: {"--engine CMD --engine-lines N", func(o *analysis.Options) bool { return o.EngineLines > 0 }, false, false, true},
	Split:       {"--split", func(o *analysis.Options) bool { return len(o.Split) > 0 }, false, false, false},
	Perft:       {"--perft N", func(o *analysis.Options) bool { return o.Perft > 0 }, true, false, false},
	Mining:      {"the command mine", func(o *analysis.Options) bool { return o.Mines }, false, false, true},
	Ask:         {"--ask COLUMN", func(o *analysis.Options) bool { return o.Ask != "" }, true, false, false},
	Judging:     {"the command verify or compare", func(o *analysis.Options) bool { return o.Judges }, false, false, true},
}

// String says how a user gives the option.
func (o Option) String() string { return options[o].usage }

// IsSet reports whether a run has the option.
func (o Option) IsSet(run *analysis.Options) bool { return options[o].isSet(run) }

// AddedBy returns the names of the columns that a run's options bring with them.
func AddedBy(run *analysis.Options) (names []string) {
	for i, option := range options {
		onlyServes := option.servesJudge && run.Judges || option.servesMiner && run.Mines
		for c := range All {
			if (c.Added && c.Requires == Option(i) || c.AddedBy != NoOption && c.AddedBy == Option(i)) && option.isSet(run) && !onlyServes {
				names = append(names, c.Name)
			}
		}
	}
	return names
}
