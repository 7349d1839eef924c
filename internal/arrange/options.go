package arrange

import (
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

// Options are the steps, in the order in which they apply.
type Options struct {
	Shard, Shards int // the Shard-th of every Shards records, from 1; 0 for all
	OnError       ErrorPolicy
	Exclude       *solve.Exclusion
	Dedupe        bool
	Sample        int // 0 for all
	Seed          uint64
	ProblemsOnly  bool // rows whose verdict is ok are not written
	Sort          []SortKey
	Limit         int      // of rows written; negative for none
	Per           []string // Sample and Limit count within the groups of these columns
	Count         *Count   // if set, rows are counted and not written
	FileColumns   []string // if set, a row goes to a file for each of their values
	Drawn         int      // if set, only so many rows of each of those files get a board

	Format      report.Format
	HasBaseline bool
	// ErrorsInRows says that the output shows why a record is bad, so no note need.
	ErrorsInRows bool
}

// Keys returns the columns for solve.Options.Keys: those of Sort, and then those that have labels.
func (o *Options) Keys() (names []string) {
	for _, key := range o.Sort {
		names = append(names, key.Column)
	}
	return append(names, o.labelled()...)
}

func (o *Options) labelled() (names []string) {
	all := slices.Concat(o.Per, o.FileColumns)
	if o.Count != nil {
		all = append(all, o.Count.By...)
		for _, m := range o.Count.Measures {
			all = append(all, m.Column)
		}
	}
	for _, name := range all {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// placesOf returns where some columns stand among those that have labels, each once.
func (o *Options) placesOf(columns []string) (places []int) {
	for _, name := range columns {
		if place := slices.Index(o.labelled(), name); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// MayDropRows reports whether Limit may take other rows than the first.
func (o *Options) MayDropRows() bool {
	picks := o.Shards > 1 || o.Exclude != nil || o.Dedupe || o.ProblemsOnly
	return picks || o.OnError == ErrorSkip || o.HoldsRows() || len(o.Keys()) > 0
}

// HoldsRows reports whether none is written before the last has been read.
func (o *Options) HoldsRows() bool { return o.Sample > 0 || len(o.Sort) > 0 || o.Count != nil }

// SortsAll reports whether every row is sorted, on disk if need be, and not only the best so far in memory.
func (o *Options) SortsAll() bool {
	const mostHeld = 100_000
	return len(o.Sort) > 0 && o.Sample == 0 && (o.Limit < 0 || o.Limit > mostHeld)
}
