package arrange

import (
	"cmp"
	"slices"

	"github.com/puzzlemill/puzzlemill/report"
	"github.com/puzzlemill/puzzlemill/solve"
)

// An ErrorPolicy says what becomes of a bad record.
type ErrorPolicy string

// The policies of --on-error.
const (
	ErrorRow  ErrorPolicy = "row"
	ErrorSkip ErrorPolicy = "skip"
	ErrorStop ErrorPolicy = "stop"
)

// NoLimit is the Limit that keeps all rows.
const NoLimit = -1

// Options are the settings that steps share, with one another or with the command line.
// All that their methods say is derived from the steps that are on.
type Options struct {
	OnError       ErrorPolicy
	Filter        solve.Filter
	ExcludedFiles []string
	Exclusion     *Exclusion // what those hold
	Sample        int        // 0 for all
	Seed          int
	ProblemsOnly  bool // rows whose verdict is ok are not written
	Sort          []SortKey
	Limit         int      // of rows written
	Per           []string // Sample and Limit count within the groups of these columns
	FileColumns   []string // if set, a row goes to a file for each of their values
	Boards        int      // how many rows of each of those files get a board, if Format draws only the first

	Format      report.Format
	HasBaseline bool
	// ErrorsInRows says that the output shows why a record is bad, so no note need.
	ErrorsInRows bool

	count       *Count
	definitions []definition // allSteps, or a scout's first few
}

func (o *Options) everyStep() []step {
	if o.definitions == nil {
		o.definitions = allSteps()
	}
	all := make([]step, len(o.definitions))
	for i, define := range o.definitions {
		all[i] = define(o)
	}
	return all
}

// steps returns those that are on.
func (o *Options) steps() steps {
	return slices.DeleteFunc(o.everyStep(), func(s step) bool { return !s.isOn })
}

// Flags returns those of all the steps, which store their values in o.
func (o *Options) Flags() (flags []Flag) {
	for _, s := range o.everyStep() {
		flags = append(flags, s.flags...)
	}
	return flags
}

// Check refuses a flag that has nothing to act on.
func (o *Options) Check() (err error) {
	for _, s := range o.steps() {
		err = cmp.Or(err, s.refusal)
	}
	return err
}

// Keys returns the columns for solve.Options.Keys: those that are sorted by, and then those that have labels.
func (o *Options) Keys() (names []string) {
	on := o.steps()
	for _, key := range on.sortKeys() {
		names = append(names, key.Column)
	}
	return append(names, on.labelled()...)
}

// ObstacleToResume returns the reason why a run cannot be resumed, or "". It is given the output's own, if there is one.
func (o *Options) ObstacleToResume(ofOutput string) string {
	var first, last string
	for _, s := range slices.Backward(o.steps()) {
		if s.isToldLast {
			last = cmp.Or(last, s.whyNoResume)
		} else {
			first = cmp.Or(first, s.whyNoResume)
		}
	}
	return cmp.Or(first, ofOutput, last)
}

// MostRows returns after how many rows the run is sure to end, or NoLimit if it may drop some on the way.
func (o *Options) MostRows() int {
	most, dropsBad := NoLimit, o.OnError == ErrorSkip || o.Format.OnlyPositions
	for _, s := range o.steps() {
		if dropsBad || !s.dropsNoRows {
			return NoLimit
		}
		if s.mostRows != nil {
			most = *s.mostRows
		}
	}
	return most
}

// steps are some, in order.
type steps []step

func (on steps) sortKeys() (keys []SortKey) {
	for _, s := range on {
		keys = append(keys, s.sortsBy...)
	}
	return keys
}

// labelled returns the columns that have labels, each once.
func (on steps) labelled() (names []string) {
	for _, s := range on {
		for _, name := range s.groupsBy {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (on steps) pickAmongRows() bool {
	return slices.ContainsFunc(on, func(s step) bool { return s.picksAmong != "" })
}
