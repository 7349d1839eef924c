package arrange

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/internal/base/number"
	"github.com/puzzlemill/puzzlemill/reader"
	"github.com/puzzlemill/puzzlemill/solve"
)

func excludeStep(o *Options) step {
	addFile := func(path string) error {
		o.ExcludedFiles = append(o.ExcludedFiles, path)
		return nil
	}
	return step{
		flags: []Flag{{
			Name: "exclude", Text: addFile,
			Usage: "drop the positions that `FILE` holds, in any format, which it keeps in memory; may repeat",
		}},
		isOn:     o.Exclusion != nil,
		mayScout: true,
		start:    startExclude,
	}
}

func startExclude(a *Arranger) (stage, error) {
	excluded := &a.Exclusion.set
	return stage{
		leavesOut: func(row *solve.Row) flags {
			if excluded.Has(row) {
				return isExcluded
			}
			return 0
		},
		finalWarning: func() string {
			if a.Totals.Excluded > 0 {
				return ""
			}
			return "--exclude has dropped nothing, as no row has one of its positions"
		},
	}, nil
}

// An Exclusion gathers the records of Options.ExcludedFiles.
type Exclusion struct {
	set       solve.Exclusion
	good, bad int64
	firstBad  error
}

// NewExclusion returns an empty one for a run with these options.
func NewExclusion(o *solve.Options) *Exclusion {
	return &Exclusion{set: solve.Exclusion{EachPly: o.EachPly || o.Plies != nil, Symmetry: o.Symmetry}}
}

// Add adds a record, or counts it as bad.
func (e *Exclusion) Add(rec *reader.Record) {
	err := e.set.Add(rec)
	if err == nil {
		e.good++
		return
	}
	e.bad++
	if e.firstBad == nil {
		e.firstBad = fmt.Errorf("%s:%d: %w", rec.File, rec.Line, err)
	}
}

// Records returns how many it has been given.
func (e *Exclusion) Records() int64 { return e.good + e.bad }

// IsBulky reports whether it keeps many bytes in memory.
func (e *Exclusion) IsBulky() bool { return e.set.Size() >= 500_000 }

// Review follows the last Add. It tells of the records that will drop nothing, and fails if all are bad.
func (e *Exclusion) Review(note, warn func(string)) error {
	if e.bad > 0 && e.good == 0 {
		return fmt.Errorf("--exclude: no record holds a position: %w", e.firstBad)
	}
	if e.bad > 0 {
		note(fmt.Sprintf("--exclude: nothing is dropped for %s, first %v", number.Counted(e.bad, "bad record"), e.firstBad))
	}
	if e.set.HasBareStart() && !e.set.EachPly {
		warn("--exclude has the initial position without moves, which drops no game; export games in a format that holds their moves")
	}
	return nil
}
