package column

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzlemill/puzzlemill/solve/internal/analysis"
	"github.com/puzzlemill/puzzlemill/solve/internal/option"
)

// A Source is something outside the record that answers, such as an engine.
type Source struct {
	Option *option.Option // how a run is given it; if nil, every run has it
	Cost   Cost           // of an answer
	// Prepare checks it, once for a run that has it. It gets the values of an option.Flag.
	Prepare func(run *analysis.Options, values []string) (Opener, error)

	// Columns get its Cost, and require its Option unless they name another.
	Columns []*Column
	Group   string // their section of the reference
}

// An Opener gives one goroutine its own hold on a source, which analysis.SourceOf then finds by its type.
// It leaves slow work to the first question, as a run may have none.
type Opener func(context.Context) analysis.Source

var sources = []*Source{engineSource, programSource, tableSource}

// programSource is what compare judges, if that is no engine.
var programSource = &Source{
	Option: option.Program, Cost: Asking,
	Prepare: func(run *analysis.Options, _ []string) (Opener, error) {
		open, err := run.Program.Find(run)
		return func(ctx context.Context) analysis.Source { return open(ctx) }, err
	},
}

// sourceGroups returns the columns of the sources, and gives them what their source says.
func sourceGroups() (groups []group) {
	for _, s := range sources {
		for _, c := range s.Columns {
			c.Requires, c.Cost = cmp.Or(c.Requires, s.Option), s.Cost
		}
		groups = append(groups, group{s.Group, s.Columns})
	}
	return groups
}

// sourceOptions returns those that the columns of the sources require.
func sourceOptions() (options []*option.Option) {
	for _, s := range sources {
		for _, c := range s.Columns {
			if o := cmp.Or(c.Requires, s.Option); o != nil && !slices.Contains(options, o) {
				options = append(options, o)
			}
		}
	}
	return options
}

// SourceFlags returns the options of sources that are an option.Flag.
func SourceFlags() (flags []*option.Option) {
	for _, s := range sources {
		if s.Option != nil && s.Option.Flag != "" {
			flags = append(flags, s.Option)
		}
	}
	return flags
}

// SourcesOf returns those that a run has.
func SourcesOf(run *analysis.Options) []*Source {
	return slices.DeleteFunc(slices.Clone(sources), func(s *Source) bool { return !s.Option.IsSet(run) })
}

// Openers are those of all the sources of a run. Goroutines may share them.
type Openers []Opener

// PrepareSources checks the sources of a run.
func PrepareSources(run *analysis.Options) (openers Openers, err error) {
	for _, name := range slices.Sorted(maps.Keys(run.SourceFlags)) {
		if !slices.ContainsFunc(SourceFlags(), func(o *option.Option) bool { return o.Flag == name }) {
			return nil, fmt.Errorf("no source has the flag %q", name)
		}
	}
	for _, s := range SourcesOf(run) {
		open, err := s.Prepare(run, s.Option.Values(run))
		if err != nil {
			return nil, err
		}
		openers = append(openers, open)
	}
	return openers, nil
}

// Open returns the sources of one goroutine, which must close them.
func (openers Openers) Open(ctx context.Context) (opened analysis.Sources) {
	for _, open := range openers {
		opened = append(opened, open(ctx))
	}
	return opened
}
