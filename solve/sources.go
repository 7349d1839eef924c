package solve

import (
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/column"
)

// A SourceFlag is how a run is given something outside the record that answers, other than an engine.
type SourceFlag struct {
	Name string // its key in Options.SourceFlags
	Help string // with the name of its value in back quotes
}

// SourceFlags returns all that there are.
func SourceFlags() (flags []SourceFlag) {
	for _, o := range column.SourceFlags() {
		flags = append(flags, SourceFlag{o.Flag, o.Help})
	}
	return flags
}

// MayBeSlow reports whether one record may take long, as under a search, or may start another program.
func (o Options) MayBeSlow() bool {
	run := o.forAnalysis()
	searches := run.Mate+run.Perft > 0 || o.Goal != "" || run.Judges || run.Mines
	return searches || slices.ContainsFunc(column.SourcesOf(run), func(s *column.Source) bool { return s.Cost >= column.Search })
}

// MayAskAboutRows reports whether a slow source may be asked about rows once they are found, so that it pays to choose them first.
// That is not so for a source that mining needs to find them at all.
func (o Options) MayAskAboutRows() bool {
	run := o.forAnalysis()
	return slices.ContainsFunc(column.SourcesOf(run), func(s *column.Source) bool {
		findsRows := run.Mines && s.Option != nil && s.Option.ServesMiner
		return s.Cost == column.Asking && !findsRows
	})
}
