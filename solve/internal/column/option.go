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
	Split
	Perft
	Judging
)

var options = [...]struct {
	usage string
	isSet func(*analysis.Options) bool
	// servesJudge says that under a judge it only tells how deep to test, and adds no columns.
	servesJudge bool
}{
	NoOption: {"nothing", func(*analysis.Options) bool { return true }, false},
	EachPly:  {"--each-ply", func(o *analysis.Options) bool { return o.EachPly }, false},
	Mate:     {"--mate N", func(o *analysis.Options) bool { return o.Mate > 0 }, true},
	AnyMate:  {"--mate N --any-mate", func(o *analysis.Options) bool { return o.Mate > 0 && o.AnyMate }, true},
	Split:    {"--split", func(o *analysis.Options) bool { return len(o.Split) > 0 }, false},
	Perft:    {"--perft N", func(o *analysis.Options) bool { return o.Perft > 0 }, true},
	Judging:  {"the command verify or compare", func(o *analysis.Options) bool { return o.Judges }, false},
}

// String says how a user gives the option.
func (o Option) String() string { return options[o].usage }

// IsSet reports whether a run has the option.
func (o Option) IsSet(run *analysis.Options) bool { return options[o].isSet(run) }

// AddedBy returns the names of the columns that a run's options bring with them.
func AddedBy(run *analysis.Options) (names []string) {
	for i, option := range options {
		for c := range All {
			if c.Added && c.Requires == Option(i) && option.isSet(run) && (!option.servesJudge || !run.Judges) {
				names = append(names, c.Name)
			}
		}
	}
	return names
}
